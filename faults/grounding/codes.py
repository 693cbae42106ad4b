"""Reference numbers, phone numbers and spelt names, however they were said: "D X eight, W for whisky, four"."""

import re
from collections.abc import Iterator

from faults.grounding.scanning import CODE
from faults.grounding.sentences import Sentence
from faults.grounding.values import Kind, Value
from rubrics.language.lexicons import STOP
from rubrics.language.spelling import fold

SHORTEST = 3
_CAPITALS = re.compile(r"\b[A-Z]{2,8}\b")
_NOT_IN_A_CODE = re.compile(r"[\W_]+")
_WORDS_IN_CAPITALS = {"id", "am", "pm", "ok", "pin", "iban", "dni", "pnr", "zip", "plz", "tc", "sms"}
_ONE_LETTER_WORDS = "aiyeou"


def compact(text: str) -> str:
    """Only its letters and digits. A spoken O may be either, so it is always a zero."""
    return _NOT_IN_A_CODE.sub("", fold(text)).replace("o", "0")


def codes(sentence: Sentence, taken: set[int]) -> Iterator[Value]:
    """Each run of letters and digits. At its ends, "a" and "I" are read both as letters and as words."""
    capitals = {word.lower() for word in _CAPITALS.findall(sentence.text)} - _WORDS_IN_CAPITALS
    run: list[str] = []
    at = start = end = 0
    while at <= len(sentence.words):
        piece, after = ("", at + 1) if at in taken else _piece(sentence, at, capitals)
        if piece and run and _stands_apart(sentence, run[-1], piece, range(end, at)):
            yield from _code(run, start, end)
            run = []
        if piece:
            start, end = start if run else at, after
            run.append(piece)
        elif run and sentence.word(at) != STOP:
            after = sentence.skip("code_link", at)
            if after == at or at in taken:
                yield from _code(run, start, end)
                run, after = [], at + 1
        at = after


def _stands_apart(sentence: Sentence, last: str, piece: str, between: range) -> bool:
    """A code that is typed whole ends by itself, and a word after a comma starts another: "1. HAT136 JFK"."""
    if sentence.has("code_link", between):
        return False
    typed = any(each.startswith(CODE) and len(each) > 5 for each in (last, piece))
    return typed or (bool(between) and len(piece) > 1 and not piece.isdecimal())


def _piece(sentence: Sentence, at: int, capitals: set[str]) -> tuple[str, int]:
    word = sentence.word(at)
    if word.startswith(CODE) or word in capitals or (word.replace(".", "").isdecimal()):
        return word, at + 1
    letter = sentence.starting("letter", at)
    if not letter and not (len(word) == 1 and "a" <= word <= "z"):
        return "", at + 1
    piece, end = (letter.label, letter.end) if letter else (word, at + 1)
    example = sentence.starting("as_in", end)
    return piece, example.end + 1 if example and sentence.word(example.end).startswith(piece) else end


def _code(run: list[str], start: int, end: int) -> Iterator[Value]:
    firsts = {0, int(run[0] in _ONE_LETTER_WORDS)}
    lasts = {len(run), len(run) - (run[-1] in _ONE_LETTER_WORDS)}
    readings = {compact("".join(run[first:last])) for first in firsts for last in lasts}
    sure = min(map(len, readings)) > SHORTEST and any(letter.isdigit() for piece in run for letter in piece)
    yield Value(Kind.CODE, frozenset(filter(None, readings)), start, end, sure)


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
