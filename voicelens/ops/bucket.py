"""Recordings in an S3-compatible bucket. They reach a browser only through the app, which checks who is asking."""

import errno
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.core.files import File
from storages.backends.s3 import S3Storage

from voicelens.ops.orphan_files import TrackingStorage
from voicelens.ops.outages import StorageError

FETCH_BYTES = 1024 * 1024

CLIENT = Config(
    signature_version="s3v4",
    connect_timeout=5,
    read_timeout=30,
    retries={"mode": "standard", "total_max_attempts": 3},
    # Many compatible servers refuse the checksum trailers that Amazon's client sends by default.
    request_checksum_calculation="when_required",
    response_checksum_validation="when_required",
)


@contextmanager
def _as_os_errors() -> Iterator[None]:
    """Callers then treat a bucket as they do a folder. The reason is shown to users, so it names no address."""
    try:
        yield
    except ClientError as error:
        raise StorageError(errno.EIO, f"the object storage answered {error.response['Error'].get('Code')}") from error
    except BotoCoreError as error:
        raise StorageError(errno.EIO, f"the object storage did not answer: {type(error).__name__}") from error


class _Ranges(io.RawIOBase):
    """An object read by byte ranges. django-storages' own file downloads all of it at the first read."""

    def __init__(self, stored: Any, size: int) -> None:
        self.stored, self.size, self.position = stored, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = offset + (0, self.position, self.size)[whence]
        return self.position

    def readinto(self, buffer: Any) -> int:
        data = self._fetch(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def readall(self) -> bytes:
        return self._fetch(self.size)

    @_as_os_errors()
    def _fetch(self, most: int) -> bytes:
        last = min(self.position + most, self.size) - 1
        data = self.stored.get(Range=f"bytes={self.position}-{last}")["Body"].read() if last >= self.position else b""
        self.position += len(data)
        return data


class _Download(File):
    def __init__(self, name: str, stored: Any, size: int) -> None:
        super().__init__(None, name)
        self.stored, self.size = stored, size
        self.open()

    def open(self, mode: str | None = None, *args: Any, **kwargs: Any) -> Self:
        self.file = io.BufferedReader(_Ranges(self.stored, self.size), FETCH_BYTES)
        return self


class _S3(S3Storage):
    def __init__(self, **options: Any) -> None:
        super().__init__(client_config=CLIENT, **options)

    @_as_os_errors()
    def _open(self, name: str, mode: str = "rb") -> File:
        whole = super()._open(name, "rb")
        return _Download(name, whole.obj, whole.size)

    _save = _as_os_errors()(S3Storage._save)
    delete = _as_os_errors()(S3Storage.delete)
    exists = _as_os_errors()(S3Storage.exists)
    size = _as_os_errors()(S3Storage.size)


class Bucket(TrackingStorage, _S3):
    @_as_os_errors()
    def check(self) -> None:
        """Raises OSError unless the bucket is there and takes these keys."""
        self.connection.meta.client.head_bucket(Bucket=self.bucket_name)
