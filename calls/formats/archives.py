"""A ZIP of calls, unpacked within limits."""

import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from calls import limits
from calls.errors import TooLargeError, UnreadableError
from calls.formats.draft import check_call_count
from calls.formats.office import ZIP_MARKS, kind_of_package

MOST_TIMES_LARGER = 100  # text packs to a tenth
FILES_A_CALL = 3


def is_archive(file: IO[bytes]) -> bool:
    """Whether it is a ZIP of files. A Word or Excel file is a ZIP too, and is none."""
    file.seek(0)
    if not file.read(4).startswith(ZIP_MARKS) or not is_zipfile(file):
        return False
    with _opened(file) as archive:
        return not kind_of_package(archive.namelist())


@contextmanager
def unpacked(file: IO[bytes]) -> Iterator[Path]:
    """A temporary folder with its files. No name leads out of it, and a link becomes a plain file."""
    with tempfile.TemporaryDirectory(prefix="voicelens-") as folder:
        with _opened(file) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            _check(members, packed=file.seek(0, 2))
            for member in members:
                with archive.open(member) as source, _free_path(Path(folder), member).open("wb") as target:
                    shutil.copyfileobj(source, target)  # which stops at the size that the ZIP states
        yield Path(folder)


def _check(members: list[ZipInfo], packed: int) -> None:
    check_call_count(len(members) // FILES_A_CALL)
    size = sum(member.file_size for member in members)
    if size > limits.MAX_UNPACKED_BYTES:
        limit = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE
        raise TooLargeError(f"The ZIP unpacks to more than {limit} MB (VOICELENS_MAX_UNPACKED_MB).")
    if size > max(MOST_TIMES_LARGER * packed, limits.MAX_TRANSCRIPT_BYTES):
        raise TooLargeError(f"The ZIP unpacks to more than {MOST_TIMES_LARGER} times its size. Unpack it yourself.")
    if any(member.flag_bits & 1 for member in members):
        raise UnreadableError("The ZIP has a password. Unpack it, or pack it again without one.")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):  # others unpack unbounded
        raise UnreadableError("The ZIP is packed in an unusual way. Pack it again with the usual one, Deflate.")


def _free_path(folder: Path, member: ZipInfo) -> Path:
    name = "".join(filter(str.isprintable, member.filename)).replace("\\", "/")
    parts = [part for part in name.split("/") if part.strip(".")]
    path = folder.joinpath(*parts or ["file"])
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.with_stem(f"{path.stem} ({member.header_offset})") if path.exists() else path


@contextmanager
def _opened(file: IO[bytes]) -> Iterator[ZipFile]:
    try:
        with ZipFile(file) as archive:
            yield archive
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, RecursionError) as error:
        raise UnreadableError(f"The ZIP is damaged, and cannot be unpacked ({type(error).__name__}).") from None
    except OSError as error:
        raise UnreadableError(f"The ZIP cannot be unpacked: {error.strerror}.") from None
