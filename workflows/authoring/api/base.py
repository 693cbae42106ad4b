"""What the authoring endpoints share."""

from typing import IO, Any

from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.accounts.models import Privilege
from rubrics.files import MAX_FILE_BYTES, RubricError


class AuthoringView(APIView):
    read_privilege = write_privilege = Privilege.AUTHOR
    lookup_value_converter = "int"

    def handle_exception(self, exc: Exception) -> Response:
        if not isinstance(exc, RubricError):
            return super().handle_exception(exc)
        problems = [{"key": problem.key, "reason": problem.reason} for problem in exc.problems]
        return Response({"detail": str(exc), "problems": problems}, status=400)


class JSONFileParser(BaseParser):
    """Keeps a body as bytes, so that a rubric is read exactly as a file would be."""

    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> dict[str, bytes]:
        return {"file": stream.read(MAX_FILE_BYTES + 1)}


class YAMLFileParser(JSONFileParser):
    media_type = "application/yaml"


def sent_file(request: Request) -> bytes:
    """The body as one of these parsers kept it. An empty body reaches no parser."""
    return dict(request.data).get("file", b"")
