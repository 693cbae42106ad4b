"""Retell's `dtmf` entries: one for each key that the caller pressed, with no time."""

from collections.abc import Sequence
from itertools import groupby

from calls.conversation import Part, PartKind, Role
from calls.formats.draft import Line
from calls.formats.node import Node
from calls.formats.retell_tools import positions
from calls.limits import MOST_KEYS


def keypad_input(woven: list[Node], lines: Sequence[Line]) -> list[Part]:
    """The keys between two lines are one entry."""
    placed = zip(woven, positions(woven, lines), strict=True)
    pressed = [(position, _key(entry["digit"])) for entry, position in placed if entry["role"].keyword() == "dtmf"]
    return [
        Part(PartKind.KEYPAD, role=Role.CUSTOMER, keys="".join(key for _, key in keys)[:MOST_KEYS], after_turn=position)
        for position, keys in groupby(pressed, key=lambda press: press[0])
    ]


def _key(digit: Node) -> str:
    """Empty for one that Retell has scrubbed."""
    key = str(digit.value)
    return key if not key.strip("0123456789*#") else ""
