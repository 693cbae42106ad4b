"""A prompt cut into sentences, whether it is laid out as Markdown, tags, JSON, lists or plain paragraphs."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

LONGEST_SENTENCE = 700  # characters
LONGEST_HEADING_WORDS = 7
WRAPPED_AT = 50  # characters: a shorter line was ended on purpose

QUOTED = re.compile(
    r"\"([^\"\n]{1,400})\"|[“„«]([^“”»\n]{1,400})[”“»]|(?<!\w)['‘]((?:[^'’\n]|['’](?=\w)){1,400})['’](?!\w)"
)
_BULLET = re.compile(r"(?:[-*•◦▪‣·–—>+✅❌] ?|\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-z])[.)] |\[[ x]\] )+")
_HEADING = re.compile(r"#+ ?(.+)|\[([^\]]+)\]:?|={2,} ?([^=]+)=*|<(\w[\w -]*)>")
_TAG = re.compile(r"(</?[A-Za-z][\w -]{0,40}>)")
_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bvs)[.!?؟]+\)? |; ")


class Statement(NamedTuple):
    text: str
    heading: str = ""
    lead_in: str = ""  # the line that opens its list, such as "You must never"
    previous: str = ""  # the sentence before it in its paragraph
    is_item: bool = False


def statements(prompt: str) -> Iterator[Statement]:
    heading = lead_in = ""
    for line, is_item in _lines(_as_text(prompt)):
        if title := _title(line, is_item):
            heading, lead_in = title.strip("/ "), ""
            continue
        lead_in = lead_in if is_item else ""
        sentences = _sentences(line)
        yield from (
            Statement(text, heading, lead_in, previous, is_item) for previous, text in pairwise(["", *sentences])
        )
        if line.endswith(":") and (not is_item or len(line.split()) <= LONGEST_HEADING_WORDS):
            lead_in = sentences[-1].rstrip(": ")


def _as_text(prompt: str) -> str:
    """A prompt in JSON becomes a heading for each key and a list item for each text."""
    with suppress(ValueError, RecursionError):
        return "\n".join(_json_lines(json.loads(prompt)))
    return _TAG.sub(lambda tag: "\n# /\n" if tag[1].startswith("</") else f"\n{tag[1]}\n", prompt)


def _json_lines(value: Any, bullet: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"# {key}"
            yield from _json_lines(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _json_lines(inner, "- ")
    elif isinstance(value, str):
        yield bullet + value


def _lines(text: str) -> list[tuple[str, bool]]:
    """Each with whether it is an item of a list. A sentence that was wrapped is one line again."""
    lines: list[tuple[list[str], bool]] = []
    previous = ""
    for written in text.splitlines():
        line = " ".join(re.sub(r"^\s*\*\*([^*:.]+)\*\*\s*$", r"# \1", written).replace("**", "").split())
        bullet = _BULLET.match(line)
        words = line[bullet.end() :] if bullet else line
        if not bullet and _continues(previous, line):
            lines[-1][0].append(line)
        elif any(map(str.isalnum, words)) or words == "# /":
            lines.append(([words], bool(bullet)))
        previous = words
    return [(" ".join(parts), is_item) for parts, is_item in lines]


def _continues(previous: str, line: str) -> bool:
    if not (line and any(map(str.isalnum, previous))) or _HEADING.fullmatch(previous):
        return False
    if previous.endswith((":", ",")) and QUOTED.match(line):
        return True
    return len(previous) > WRAPPED_AT and previous[-1] not in ".!?:" and (line[0].islower() or line[0].isdigit())


def _title(line: str, is_item: bool) -> str:
    if is_item or len(line) > LONGEST_SENTENCE:
        return ""
    if marked := _HEADING.fullmatch(line):
        return next(filter(None, marked.groups())).replace("_", " ").rstrip(":")
    in_capitals = line.isupper() and len(line.split()) <= LONGEST_HEADING_WORDS and line[-1] not in ".!:"
    return line if in_capitals and not re.match(r"(?:NEVER|ALWAYS|DO NOT|DON'T) ", line) else ""


def _sentences(line: str) -> list[str]:
    """A full stop inside a quotation ends a sentence only where it also ends the quotation."""
    masked = without_quotes(line)
    ends = {end.end() for end in _END.finditer(masked)}
    ends |= {quote.end() for quote in QUOTED.finditer(line) if re.match(r"[.!?]. [A-Z]", line[quote.end() - 2 :][:4])}
    cuts = [0, *sorted(ends), len(line)]
    return [line[start:end].strip(" ;")[:LONGEST_SENTENCE] for start, end in pairwise(cuts)]


def without_quotes(text: str) -> str:
    """As long as the text, with each quotation blanked, so that a pattern finds only the author's own words."""
    return QUOTED.sub(lambda quote: "¤" * len(quote[0]), text)
