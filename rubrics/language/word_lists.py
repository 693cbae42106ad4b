"""The files of word lists: `data/xx.yaml`, and `data/TOPIC/xx.yaml` for lists that are kept by topic."""

import re
from functools import cache
from typing import Any

import yaml

from rubrics.language.codes import DATA

_KEY = re.compile(rb"^(\w+):", re.MULTILINE)


class UnknownListError(LookupError):
    """No language has a list of this name, so it is misspelt."""


def load_lists(code: str) -> dict[str, Any]:
    """The lists of all of a language's files, by their keys."""
    lists: dict[str, Any] = {}
    for path in sorted(DATA.rglob(f"{code}.yaml")):
        # The base loader keeps "no" and "on" as words, where YAML would otherwise make booleans of them.
        more = yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
        if twice := sorted(lists.keys() & more.keys()):
            raise ValueError(f"{path.relative_to(DATA)} has lists that another file has too: {', '.join(twice)}.")
        lists |= more
    return lists


def check_list_name(key: str) -> None:
    """One language may lack a list that another has, and any list may lack its look-alikes, `not_KEY`."""
    if key not in _list_names() and key.removeprefix("not_") not in _list_names():
        raise UnknownListError(f"No language has a word list named “{key}”.")


@cache
def _list_names() -> frozenset[str]:
    # Parsing every language would double the time that the first call takes.
    return frozenset(key.decode() for path in DATA.rglob("*.yaml") for key in _KEY.findall(path.read_bytes()))
