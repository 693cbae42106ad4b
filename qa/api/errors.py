"""The answers to the two refusals that only the QA actions make."""

from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import APIView

from qa.conflicts import ConflictError
from qa.editing import InvalidItemError


class QAErrors(APIView):
    # No docstring: the schema would show it for every view that has none of its own.

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, ConflictError):
            return Response({"detail": error.message}, status=409)
        if isinstance(error, InvalidItemError):
            error = exceptions.ValidationError(error.problems)
        return super().handle_exception(error)
