"""Letting Django read a chunked body. It reads as many bytes as Content-Length says, and such a request has none."""

from collections.abc import Iterable
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.exceptions import RequestDataTooBig

from calls import limits


class _LimitedBody:
    """Refuses a body that goes on past the limit, where Django would cut it off in silence."""

    def __init__(self, stream: IO[bytes], limit: int) -> None:
        self._stream, self._left = stream, limit

    def read(self, size: int) -> bytes:
        return self._counted(self._stream.read(size))

    def readline(self, size: int) -> bytes:
        return self._counted(self._stream.readline(size))

    def _counted(self, data: bytes) -> bytes:
        self._left -= len(data)
        if self._left <= 0 and self._stream.read(1):
            raise RequestDataTooBig
        return data


def with_chunked_bodies(application: WSGIApplication) -> WSGIApplication:
    """Gives the limit as the length. Nothing is read ahead, so a stranger's upload is refused unread."""

    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_chunked = "chunked" in environ.get("HTTP_TRANSFER_ENCODING", "").lower()
        # A webhook reads its own body, to record why it was refused.
        if is_chunked and environ.get("wsgi.input_terminated") and not environ["PATH_INFO"].startswith("/webhooks/"):
            has_files = environ.get("CONTENT_TYPE", "").startswith("multipart/")
            limit = limits.MAX_TRANSCRIPT_BYTES + (limits.MAX_RECORDING_BYTES if has_files else 0)
            environ |= {"CONTENT_LENGTH": str(limit), "wsgi.input": _LimitedBody(environ["wsgi.input"], limit)}
        return application(environ, start_response)

    return respond
