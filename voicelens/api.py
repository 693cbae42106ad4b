"""The API's answers to errors, and the routes that its schema lists."""

from typing import Any

from django.core.exceptions import RequestDataTooBig, ValidationError
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from calls.errors import ErasedError, TooLargeError, UnreadableError
from calls.limits import MAX_RECORDING_BYTES, MAX_TRANSCRIPT_BYTES, MEGABYTE


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Actions refuse with Django's ValidationError and readers with UnreadableError: both are the caller's to mend."""
    if isinstance(error, RequestDataTooBig):
        text, recording = MAX_TRANSCRIPT_BYTES // MEGABYTE, MAX_RECORDING_BYTES // MEGABYTE
        detail = f"The body is larger than the limit of {text} MB for text, or {recording} MB for a recording."
        return Response({"detail": detail}, status=413)
    if isinstance(error, TooLargeError):
        return Response({"detail": str(error)}, status=413)
    if isinstance(error, ErasedError):
        return Response({"detail": str(error)}, status=410)
    if isinstance(error, UnreadableError):
        error = exceptions.ParseError(str(error))
    elif isinstance(error, ValidationError) and hasattr(error, "error_dict"):
        error = exceptions.ValidationError(serializers.as_serializer_error(error))
    elif isinstance(error, ValidationError):
        error = exceptions.ParseError(" ".join(error.messages))
    return exception_handler(error, context)


def versioned_routes(endpoints: list[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """The QA routes also answer without /api/v1; the schema lists each once."""
    return [endpoint for endpoint in endpoints if endpoint[0].startswith("/api/v1/")]
