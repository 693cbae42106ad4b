"""Times of day in a sentence: 14:45, "a quarter to three", "halb drei", "üçe çeyrek var"."""

from collections.abc import Iterator
from functools import lru_cache

from faults.grounding.scanning import ORDINAL
from faults.grounding.sentences import Sentence
from faults.grounding.values import Kind, Value, number, value

NOON = 12 * 60
Clock = tuple[int, int, int]  # minutes to add to the hour, and where the time starts and ends


def times(sentence: Sentence, taken: set[int]) -> Iterator[Value]:
    done = 0
    for at, word in enumerate(sentence.words):
        if word[0].isdigit() and at >= done and at not in taken and (found := _time(sentence, at, taken)):
            done = found.end
            yield found
    for mark in sentence.marks("named_time"):
        yield value(
            Kind.TIME, int(mark.label), start=mark.start, end=mark.end, sure=bool(sentence.ending("at", mark.start))
        )


def _time(sentence: Sentence, at: int, taken: set[int]) -> Value | None:
    word = sentence.words[at]
    hour, minutes = _hour(word)
    if hour is None or sentence.word(at + 1) == ORDINAL or _counts_minutes(sentence, at):
        return None
    spoken = _minutes_before(sentence, at) or _minutes_after(sentence, at, taken) if word.isdecimal() else None
    shift, start, end = spoken or (minutes, at, at + 1)
    end = sentence.skip("oclock", end)
    half = sentence.starting("half_of_day", end) or sentence.ending("half_of_day", start)
    readings = _readings(hour, shift, half.label if half else "", padded=word[0] == "0")
    if sentence.ending("range", at) and start < at and (first := sentence.whole_number(start, 1, 12)):
        readings |= _readings(hour, 0, "") | _readings(first, 0, "")  # "ten to four" may be opening hours
    sure = ":" in word or half is not None or _is_a_time(sentence, at, range(start, end))
    return value(Kind.TIME, *readings, start=start, end=max(end, half.end if half else 0), sure=sure)


def _is_a_time(sentence: Sentence, at: int, span: range) -> bool:
    """ "Half past two", "two o'clock" and "at two" are. "At 12 Elm Street" and "two, seven, one" are not."""
    if span.start < at or sentence.has("oclock", span):
        return True
    lead = sentence.ending("at", span.start)
    if lead is None or number(sentence.word(span.stop)) is not None:
        return False
    return len(span) > 1 or lead.label == "clock" or not sentence.topic(range(span.stop, span.stop + 1))


@lru_cache(maxsize=4096)
def _hour(word: str) -> tuple[int | None, int]:
    """Of 14, 14:30, 14.30 and 1430."""
    first, mark, rest = word.replace(".", ":").partition(":")
    if not mark and len(word) == 4 and word.isdecimal():
        first, rest = word[:2], word[2:]
    if not first.isdecimal() or len(first) > 2 or len(rest) > 2 or (rest and not rest.isdecimal()):
        return None, 0
    minutes = int(rest.ljust(2, "0"))
    return (int(first), minutes) if int(first) <= 24 and minutes < 60 else (None, 0)


def _readings(hour: int, shift: int, half: str, padded: bool = False) -> set[int]:
    if hour > 12 or hour == 0 or (padded and not half):
        return {(hour * 60 + shift) % (2 * NOON)}
    morning = hour % 12 * 60 + shift
    starts = [0, NOON] if not half or (hour == 12 and shift < 0) else [NOON] if half == "pm" else [0]
    return {(morning + start) % (2 * NOON) for start in starts}


def _counts_minutes(sentence: Sentence, at: int) -> bool:
    """The ten of "ten past four"."""
    side = sentence.starting("before_hour", at + 1)
    return side is not None and _is_round(sentence, at) and sentence.whole_number(side.end, 1, 12) is not None


def _is_round(sentence: Sentence, at: int) -> bool:
    return sentence.whole_number(at, 5, 25) in (5, 10, 20, 25)


def _minutes_before(sentence: Sentence, at: int) -> Clock | None:
    if fraction := sentence.ending("fraction_before", at):
        return int(fraction.label), fraction.start, at + 1
    side = sentence.ending("before_hour", at)
    if side and _counts_minutes(sentence, side.start - 1):
        return int(sentence.words[side.start - 1]) * int(side.label), side.start - 1, at + 1
    return None


def _minutes_after(sentence: Sentence, at: int, taken: set[int]) -> Clock | None:
    place = sentence.skip("case_ending", sentence.skip("oclock", at + 1))
    if fraction := sentence.starting("fraction_after", place):
        return int(fraction.label), at, fraction.end
    side = sentence.starting("after_hour", place)
    place = side.end if side else place
    if sentence.word(place) in ("0", "o", "oh") and (minutes := sentence.whole_number(place + 1, 0, 9)) is not None:
        return minutes, at, place + 2
    closing = sentence.starting("after_minutes", place + 1)
    minutes = sentence.whole_number(place, 5 if side or closing or place > at + 1 else 10, 59)
    if minutes is None or place in taken:
        return None
    sign = closing or side
    return minutes * (int(sign.label) if sign else 1), at, closing.end if closing else place + 1
