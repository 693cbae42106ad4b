"""Reference numbers, phone numbers and spelt names, however they were said: "D X eight, W for whisky, four"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from faults.grounding.scanning import CODE
from faults.grounding.sentences import Sentence
from faults.grounding.values import Kind, Value
from rubrics.language.lexicons import STOP
from rubrics.language.spelling import fold

SHORTEST = 3
LONGEST_LINK = 4  # words between two parts, as in ", dash,"
_CAPITALS = re.compile(r"[A-Z](?<!\w.)[A-Z]{1,7}\b")
_NOT_IN_A_CODE = re.compile(r"[\W_]+")
_WORDS_IN_CAPITALS = {"id", "am", "pm", "ok", "pin", "iban", "dni", "pnr", "zip", "plz", "tc", "sms"}
_ONE_LETTER_WORDS = frozenset("aiyeou")


@lru_cache(maxsize=20_000)
def compact(text: str) -> str:
    """Only its letters and digits. A spoken O may be either, so it is always a zero."""
    bare = fold(text).replace(" ", "")
    return (bare if bare.isalnum() else _NOT_IN_A_CODE.sub("", bare)).replace("o", "0")


def codes(sentence: Sentence, taken: set[int]) -> Iterator[Value]:
    """Each run of letters and digits. At its ends, "a" and "I" are read both as letters and as words."""
    run: list[str] = []
    start = end = 0
    for at, piece, after in _pieces(sentence, taken):
        if run and not _continues(sentence, run[-1], piece, range(end, at)):
            yield from _code(run, start, end)
            run = []
        start, end = start if run else at, after
        run.append(piece)
    if run:
        yield from _code(run, start, end)


def _pieces(sentence: Sentence, taken: set[int]) -> Iterator[tuple[int, str, int]]:
    """Each letter or group of digits, with where it starts and ends."""
    capitals = {word.lower() for word in _CAPITALS.findall(sentence.text)} - _WORDS_IN_CAPITALS
    named = {mark.start: mark for mark in sentence.marks("letter")}
    done = 0
    for at, word in enumerate(sentence.words):
        if at < done or at in taken:
            continue
        if word[0] == CODE or word in capitals or (word[0].isdigit() and word.replace(".", "").isdecimal()):
            yield at, word, at + 1
        elif at in named or (len(word) == 1 and "a" <= word <= "z"):
            letter, done = (named[at].label, named[at].end) if at in named else (word, at + 1)
            example = sentence.starting("as_in", done)
            done = example.end + 1 if example and sentence.word(example.end).startswith(letter) else done
            yield at, letter, done


def _continues(sentence: Sentence, last: str, piece: str, between: range) -> bool:
    """A code that is typed whole ends by itself, and a word after a comma starts another: "1. HAT136 JFK"."""
    if len(between) > LONGEST_LINK:
        return False
    links = (
        {at for mark in sentence.marks("code_link", between) for at in range(mark.start, mark.end)} if between else ()
    )
    if any(sentence.words[at] != STOP and at not in links for at in between):
        return False
    typed = any(each[0] == CODE and len(each) > 5 for each in (last, piece))
    return bool(links) or not (typed or (between and len(piece) > 1 and not piece.isdecimal()))


def _code(run: list[str], start: int, end: int) -> Iterator[Value]:
    if len(run) > 1 or run[0] not in _ONE_LETTER_WORDS:
        readings, sure = _readings(*run)
        yield Value(Kind.CODE, readings, start, end, sure)


@lru_cache(maxsize=4096)
def _readings(*run: str) -> tuple[frozenset[str], bool]:
    """And whether it is surely a code."""
    firsts = {0, int(run[0] in _ONE_LETTER_WORDS)}
    lasts = {len(run), len(run) - (run[-1] in _ONE_LETTER_WORDS)}
    readings = {compact("".join(run[first:last])) for first in firsts for last in lasts}
    sure = min(map(len, readings)) > SHORTEST and any(letter.isdigit() for piece in run for letter in piece)
    return frozenset(filter(None, readings)), sure


@lru_cache(maxsize=4096)
def digits(code: str) -> str:
    return "".join(filter(str.isdigit, code))


def same_code(one: str, other: str) -> bool:
    """Also with a prefix that nobody says aloud, or a country's dialling code: ORD-4821 is "4821"."""
    if one == other:
        return True
    short, long = sorted((one.lstrip("0"), other.lstrip("0")), key=len)
    if len(short) < SHORTEST or not (long.endswith(short) or long.startswith(short)):
        return len(one) != len(other) and len(digits(short)) > SHORTEST and digits(short) == digits(long)
    extra = long.removesuffix(short) if long.endswith(short) else long.removeprefix(short)
    dialling_code = long.endswith(short) and len(short) >= 8 and len(extra) <= 4
    return dialling_code or not extra.isdigit() or not extra.strip("0")
