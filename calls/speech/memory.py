"""Each batch has arrays of other sizes, and glibc keeps the holes that they leave unless it is asked not to."""

import ctypes
import platform

_GLIBC = ctypes.CDLL("libc.so.6") if platform.libc_ver()[0] == "glibc" else None


def release_freed_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
