"""What every API view shares: parsing and paging."""

from typing import IO, Any

from rest_framework import exceptions, pagination, parsers, serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request


class JSONParser(parsers.JSONParser):
    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise exceptions.ParseError("The JSON is nested too deeply.") from None


class Pages(pagination.PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 500


def checked(serializer: type[serializers.Serializer], request: Request) -> dict[str, Any]:
    """The request's body, validated."""
    body = serializer(data=request.data)
    body.is_valid(raise_exception=True)
    return body.validated_data


class IgnoreAcceptHeader(DefaultContentNegotiation):
    """An audio player asks for audio; errors are JSON all the same."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type
