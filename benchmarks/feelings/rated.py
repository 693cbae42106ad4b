"""Support conversations in which three people rated the frustration of each customer turn from 0 to 4.

The file is dprocessed.txt of github.com/Lynx1981/dfrustration (Zuters and Leonova, 2020; MIT).
"""

import html
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from calls.conversation import Conversation, Role, Turn

_ROLES = {"USER": Role.CUSTOMER, "SUPP": Role.AGENT}
_LINE = re.compile(r"(USER|SUPP):(.*?)(?:\{([^{}]*)\})?\s*")
_NOT_SPEECH = re.compile(r"https?://\S+|@\w+|\^\w+|#")


class Rated(NamedTuple):
    name: str
    conversation: Conversation
    ratings: dict[int, float]  # by turn: the mean


def read_rated(path: Path) -> Iterator[Rated]:
    blocks = (list(_lines(block)) for block in re.split(r"\n-{10,}.*\n", path.read_text(encoding="utf-8")))
    for number, lines in enumerate(lines for lines in blocks if len(lines) > 1):
        ratings = {at: mean(marks) for at, (_, marks) in enumerate(lines) if marks}
        yield Rated(f"frustration-{number}", Conversation(tuple(turn for turn, _ in lines)), ratings)


def _lines(block: str) -> Iterator[tuple[Turn, list[int]]]:
    for line in filter(None, map(_LINE.fullmatch, block.splitlines())):
        if text := " ".join(_NOT_SPEECH.sub("", html.unescape(line[2])).replace("///", " ").split()):
            yield Turn(_ROLES[line[1]], text), [int(mark) for mark in re.findall(r"\d", line[3] or "")]
