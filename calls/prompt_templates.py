"""One version of a prompt is its wording, without what was filled in for one call: a name, a number, today's date.

A template has `{{name}}` in those places. With its fills, in order, it gives the call's instructions back exactly.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta
from itertools import chain, zip_longest
from typing import Any

VARIABLE = re.compile(r"\{\{[^{}\n]{1,80}\}\}")
SHORTEST_VALUE = 3
LONGEST_GUESSED_FILL = 60
MOST_VARIABLES = 200

_MASKED = re.compile(r"\[([A-Z]+)(?:_[A-Z]+)+\]")  # its letters differ from call to call
_CALLER_NAME = re.compile(
    r"(?i:\b(?:caller|customer|user|patient|client|guest)(?:'s)? (?:first |full )?name(?: is|:) )"
    r"([A-ZÀ-Þ][\w'-]+(?: [A-ZÀ-Þ][\w'-]+){0,2})"
)
_CALENDAR_WORD = (
    r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    r"|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo|(?:lune|marte|mercole|giove|vener)d[iì]|sabato"
    r"|domenica|pazar(?:tesi)?|salı|çarşamba|perşembe|cuma(?:rtesi)?|ال(?:[اأ]حد|[اإ]ثنين|ثلاثاء|[اأ]ربعاء|خميس|جمعة|سبت)"
    r"|jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch|zo|t)?|märz|apr(?:ile?)?|ma[yi]|mayo|ju[nl](?:e|y|io?)?|aug(?:ust)?"
    r"|(?:sept?|nov|de[cz]|dic)(?:i?emb(?:er|re))?|o[ck]t(?:ober|ubre)?|enero|febrero|abril|agosto|gennaio|febbraio"
    r"|maggio|giugno|luglio|settembre|ottobre|ocak|şubat|nisan|mayıs|haziran|temmuz|ağustos|eylül|ekim|kasım|aralık"
    r"|يناير|فبراير|مارس|[اأ]بريل|مايو|يوني[وه]|يولي[وه]|[اأ]غسطس|سبتمبر|[اأ]كتوبر|نوفمبر|ديسمبر"
)
_PART = rf"(?:\d[\dT]*(?:st|nd|rd|th|z|[ap]m)?|{_CALENDAR_WORD}|[ap]m|uhr|utc|gmt|[ecmp][sd]t|ces?t|bst)\b"
_DATE = re.compile(rf"\b{_PART}(?:(?:, |[ :/.+-]|\. (?=\S+ \d{{4}}))(?:(?:at|of|de|um|alle|a las) )?{_PART})*", re.I)
_NOW = re.compile(
    r"\b(?:today|today's date|now|current(?:ly| (?:date|time|day)(?: and time)?)|heute|hoy|ahora|oggi|bugün|اليوم"
    r"|aktuelles datum|fecha actual|data attuale)(?: is| it is| ist(?: der)?| es| è| هو)?:? $",
    re.I,
)

Span = tuple[int, int, str]  # start, end, and the variable as the template writes it


def split(instructions: str, variables: Mapping[str, Any], day: date) -> tuple[str, list[str]]:
    """The template and its fills."""
    spans = chain(_written(instructions), _values(instructions, variables), _dates(instructions, day))
    parts, fills, done = [], [], 0
    for start, end, variable in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= done:
            parts += [instructions[done:start], variable]
            fills.append(instructions[start:end])
            done = end
    template = "".join([*parts, instructions[done:]])
    return (
        (template, fills) if filled(template, fills) == instructions else (instructions, VARIABLE.findall(instructions))
    )


def filled(template: str, fills: list[str]) -> str:
    return "".join(chain.from_iterable(zip_longest(VARIABLE.split(template), fills, fillvalue="")))


def fills_for(template: str, instructions: str, known: Collection[str]) -> list[str] | None:
    """What would make these instructions of a template, if anything: `known` fills, or a few words each."""
    first, *rest = VARIABLE.split(template)
    if len(rest) > MOST_VARIABLES or not instructions.startswith(first):
        return None
    fills, done = [], len(first)
    for number, wording in enumerate(rest, 1):
        if number == len(rest):
            start = len(instructions) - len(wording)
        else:
            whole = [fill for fill in known if instructions.startswith(fill + wording, done)]
            start = done + max(map(len, whole)) if whole else instructions.find(wording, done)
        fill = instructions[done:start]
        if start < done or not (fill in known or _is_a_few_words(fill)):
            return None
        fills.append(fill)
        done = start + len(wording)
    return fills if filled(template, fills) == instructions else None


def _is_a_few_words(text: str) -> bool:
    return len(text) <= LONGEST_GUESSED_FILL and not re.search(r"\n|[.!?] ", text)


def _written(text: str) -> Iterator[Span]:
    yield from ((*found.span(), found[0]) for found in VARIABLE.finditer(text))
    yield from ((*found.span(), _variable(found[1].lower())) for found in _MASKED.finditer(text))
    yield from ((*found.span(1), _variable("name")) for found in _CALLER_NAME.finditer(text))


def _values(text: str, variables: Mapping[str, Any]) -> Iterator[Span]:
    """A variable that holds most of the prompt is its wording."""
    for name, value in list(variables.items())[:MOST_VARIABLES]:
        written = str(value) if type(value) in (str, int, float) else ""
        if SHORTEST_VALUE <= len(written) <= len(text) / 2 and written in text:
            pattern = rf"(?<!\w){re.escape(written)}(?!\w)"
            yield from ((*found.span(), _variable(name)) for found in re.finditer(pattern, text))


def _dates(text: str, day: date) -> Iterator[Span]:
    """The call's own date, in any time zone, and whatever is called today. Another date is part of the wording."""
    near = [day + timedelta(days=offset) for offset in (-1, 0, 1)]
    for found in _DATE.finditer(text):
        numbers = {int(digits) for digits in re.findall(r"\d{1,4}", found[0])}
        is_near = any({one.year, one.day} <= numbers for one in near)
        if is_near or _NOW.search(text, max(found.start() - 40, 0), found.start()):
            yield *found.span(), _variable("date")


def _variable(name: str) -> str:
    return "{{" + (re.sub(r"[{}\n]", "", name)[:80] or "value") + "}}"
