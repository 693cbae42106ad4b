"""Lists as they are typed, and as they arrive from a document or a spreadsheet."""

import re

BULLET = re.compile(r"^(?:[•◦▪‣·]\s*|(?:[-*–—]|\(?\d{1,3}\))\s+)")
NUMBER = re.compile(r"^(\d{1,3})\.\s+")
GERMAN_DATE = re.compile(
    r"\d+\.\s+(?:januar|jänner|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)\b", re.I
)
QUOTED = re.compile(r"""["“„«'‘](.*)["”“»'’][,;]?""")


def typed_lines(text: str) -> list[str]:
    """One item a line, as it stands."""
    return [line.strip() for line in text.splitlines() if line.strip()]


def typed_alternatives(text: str) -> list[list[str]]:
    """One item a line, whose wordings are divided by bars or stand in neighbouring spreadsheet cells."""
    return list(map(_cells, typed_lines(text)))


def lines(text: str) -> list[str]:
    """One item a line, without bullets, numbering or surrounding quotes."""
    return [_unquoted(line) for line in _unmarked(text)]


def alternatives(text: str) -> list[list[str]]:
    """As `typed_alternatives`, without bullets, numbering or surrounding quotes."""
    return [list(map(_unquoted, _cells(line))) for line in _unmarked(text)]


def is_numbered(items: list[str]) -> bool:
    """Whether "1." counts the items of a list. In German or Turkish it can as well be an ordinal: "1. Klasse"."""
    numbered = [item for item in items if NUMBER.match(item) and not GERMAN_DATE.match(item)]
    numbers = [int(item.partition(".")[0]) for item in numbered]
    is_list = len(numbered) > 1 or (numbers == [1] and any(map(BULLET.match, items)))
    distinct = len({NUMBER.sub("", item) for item in numbered}) == len(numbered)
    return is_list and distinct and numbers == sorted(numbers)


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"[|\t]", line) if cell.strip()]


def _unmarked(text: str) -> list[str]:
    items = typed_lines(text)
    counted = is_numbered(items)
    return [bare for item in items if (bare := _without_marker(item, counted))]


def _without_marker(item: str, counted: bool) -> str:
    if counted and NUMBER.match(item) and not GERMAN_DATE.match(item):
        return NUMBER.sub("", item)
    return BULLET.sub("", item)


def _unquoted(text: str) -> str:
    quoted = QUOTED.fullmatch(text.strip())
    return (quoted[1] if quoted else text).strip()
