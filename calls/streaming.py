"""Serving a call's audio in ranges. Django's FileResponse ignores Range, and a browser then cannot seek."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from django.db.models.fields.files import FieldFile
from django.http import Http404, HttpResponse, HttpResponseBase, StreamingHttpResponse

BLOCK_BYTES = 256 * 1024


def ranged_response(file: FieldFile, range_header: str, content_type: str) -> HttpResponseBase:
    return _ranged(_size(file), partial(_blocks, file), range_header, content_type)


def ranged_wav_response(playback: FieldFile, range_header: str) -> HttpResponseBase:
    from calls.audio.as_wav import wav_bytes, wav_size  # FFmpeg is loaded only in a process that needs it

    def blocks(start: int, stop: int) -> Iterator[bytes]:
        with playback.storage.open(name) as ogg:
            yield from wav_bytes(ogg, size, start, stop)

    _size(playback)
    with playback.storage.open(name := playback.name or "") as ogg:
        size = wav_size(ogg)
    return _ranged(size, blocks, range_header, "audio/wav")


def _size(file: FieldFile) -> int:
    try:
        return file.size
    except (ValueError, FileNotFoundError):
        raise Http404("This call has no recording.") from None


def _ranged(
    size: int, blocks: Callable[[int, int], Iterator[bytes]], range_header: str, content_type: str
) -> HttpResponseBase:
    first, last = 0, size - 1
    asked = re.fullmatch(r"bytes=([0-9]{1,18})-([0-9]{0,18})|bytes=-([0-9]{1,18})", range_header)
    if asked and asked[3]:
        first = max(0, size - int(asked[3]))
    elif asked:
        first, last = int(asked[1]), min(last, int(asked[2] or last))
    if first > last:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    response = StreamingHttpResponse(blocks(first, last + 1), content_type, status=206 if asked else 200)
    response["Accept-Ranges"] = "bytes"
    response["Content-Length"] = last + 1 - first
    response["Cache-Control"] = "private, no-store"
    if asked:
        response["Content-Range"] = f"bytes {first}-{last}/{size}"
    return response


def _blocks(file: FieldFile, start: int, stop: int) -> Iterator[bytes]:
    with file.open("rb") as stream:
        stream.seek(start)
        while start < stop and (block := stream.read(min(BLOCK_BYTES, stop - start))):
            start += len(block)
            yield block
