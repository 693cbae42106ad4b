"""One module or package a fault code, found by listing this package.

A detector has a docstring for the reviewer, `CODE`, `NEEDS` (what it cannot run without), `SETTINGS` (the detection
settings to change after a false alarm, the main one first), `TRAITS` and `detect(conversation, rules)`.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from faults.findings import Severity
from faults.traits import Traits
from rubrics.spec import FAULT_CODES

_MODULES = [import_module(f"{__name__}.{item.name}") for item in iter_modules(__path__) if item.name[0] != "_"]
_ORDER = {code: place for place, code in enumerate(FAULT_CODES)}

DETECTORS: dict[str, ModuleType] = {
    module.CODE: module for module in sorted(_MODULES, key=lambda module: _ORDER.get(module.CODE, len(_ORDER)))
}


def traits(code: str) -> Traits:
    """A code that declares none, or that no detector raises any more, has the usual ones."""
    return getattr(DETECTORS.get(code), "TRAITS", None) or Traits(code.replace("_", " ").capitalize())


def fault_name(code: str) -> str:
    return traits(code).name


def fault_label(code: str) -> str:
    """How a fault is shown to people: "Slow answer (AGENT_LATENCY)"."""
    return f"{fault_name(code)} ({code})"


def fault_choices() -> list[tuple[str, str]]:
    return [(code, fault_label(code)) for code in FAULT_CODES]


def is_excused(code: str, severity: str) -> bool:
    """Listed under its code but nobody's failing, as an announced hold is. It is left out of that code's counts."""
    return severity == Severity.INFO and traits(code).excused_at_info


EXCUSED_AT_INFO = tuple(code for code in DETECTORS if traits(code).excused_at_info)  # `is_excused`, for a query
