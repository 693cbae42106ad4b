"""One reader a format, found by listing this package.

A reader has a `NAME`, `recognises(document) -> bool` and `read(document) -> Draft`. The document is a `Node`, or the
file's text for a reader that sets `READS_TEXT`. One that sets `LAST_RESORT` is asked after the others. A reader of
text in which a file can hold several calls also has `split(text) -> list[Entry]`.
"""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType

from calls.formats.node import Node


def find_reader(document: Node | str) -> ModuleType | None:
    return next((reader for reader in readers(of_text=isinstance(document, str)) if reader.recognises(document)), None)


@cache
def readers(*, of_text: bool) -> tuple[ModuleType, ...]:
    modules = (import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    fitting = (module for module in modules if getattr(module, "READS_TEXT", False) == of_text)
    return tuple(sorted(fitting, key=lambda module: getattr(module, "LAST_RESORT", False)))
