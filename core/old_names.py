"""Makes the names of earlier releases importable, as voicelens/compat/moved.toml lists them.

Each package imports `core` for this, so an old name works whichever package a program starts from.
"""

import sys
import tomllib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

TABLE = tomllib.loads((Path(__file__).parents[1] / "voicelens" / "compat" / "moved.toml").read_text(encoding="utf-8"))
MODULES: dict[str, str] = TABLE["modules"]
PACKAGES: dict[str, str] = TABLE["packages"]
ATTRIBUTES: dict[str, dict[str, dict[str, str]]] = TABLE["attributes"]
ARGUMENTS: dict[str, dict[str, dict[str, str]]] = TABLE["arguments"]


def present_name(module: str) -> str:
    """Where a module is now. One that never moved is where it was."""
    if module in MODULES or module in PACKAGES:
        return MODULES.get(module) or PACKAGES.get(module) or module
    package, _, name = module.rpartition(".")
    return f"{present_name(package)}.{name}" if package else module


def _names_by_present_module() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for module, names in TABLE["names"].items():
        found[present_name(module)] |= names
    return dict(found)


NAMES = _names_by_present_module()


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        present = present_name(name)
        if present != name:
            spec = find_spec(present)
            return spec and ModuleSpec(name, _OldPath(), is_package=spec.submodule_search_locations is not None)
        if name in PACKAGES or name in MODULES:  # its parts went to several places
            return ModuleSpec(name, _OldPath(), is_package=name in PACKAGES)
        if (
            (name in NAMES or name in ATTRIBUTES or name in ARGUMENTS)
            and (spec := PathFinder.find_spec(name, path))
            and spec.origin
        ):
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None


class _OldPath(Loader):
    def exec_module(self, module: ModuleType) -> None:
        name, present = module.__name__, present_name(module.__name__)
        if present == name:
            _add_old_names(module)
        elif hasattr(module, "__path__"):
            # A package keeps its old name, which is the one that `from package import module` goes on from.
            vars(module)["__getattr__"] = lambda attribute: getattr(import_module(present), attribute)
        else:
            sys.modules[name] = import_module(present)


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)
        for class_name, renamed in ATTRIBUTES.get(module.__name__, {}).items():
            for old, new in renamed.items():
                setattr(getattr(module, class_name), old, _OldAttribute(new))
        for path, renamed in ARGUMENTS.get(module.__name__, {}).items():
            class_name, _, function = path.rpartition(".")
            owner = getattr(module, class_name) if class_name else module
            setattr(owner, function, _taking_old_keywords(getattr(owner, function), renamed))


class _OldAttribute:
    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(owner if instance is None else instance, self.name)


def _add_old_names(module: ModuleType) -> None:
    names = NAMES.get(module.__name__, {})

    def look_up(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return resolve_name(names[name])

    vars(module)["__getattr__"] = look_up


def _taking_old_keywords(function: Callable[..., Any], renamed: Mapping[str, str]) -> Callable[..., Any]:
    @wraps(function)
    def translated(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{renamed.get(name, name): value for name, value in keywords.items()})

    return translated
