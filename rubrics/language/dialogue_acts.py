"""What a turn does: announces a pause, acknowledges, asks, says goodbye."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from rubrics.language.negation import is_negated
from rubrics.language.patterns import Span, phrase_list
from rubrics.language.phrases import find_phrase
from rubrics.language.reading import clauses, read, tokens

_QUESTION_MARKS = ("?", "؟", "？", "¿")
_WORDS_AFTER_A_HOLD = 45
_BACKCHANNEL_WORDS = 4
_ACKNOWLEDGEMENT_WORDS = 16


def _asks(text: str) -> bool:
    return any(mark in text for mark in _QUESTION_MARKS)


def _meant(key: str, text: str, code: str) -> list[Span]:
    """Where a list's phrases are said, apart from within the look-alikes listed under `not_KEY`."""
    said = tokens(text, code)
    spans = list(phrase_list(key, code).spans(said))
    if not spans:
        return []
    breaks = read(text, code).breaks
    # Punctuation breaks a look-alike up: "a moment ago" is one, "one moment, later we can…" is not.
    others = [
        span for span in phrase_list(f"not_{key}", code).spans(said) if breaks.isdisjoint(range(span[0] + 1, span[1]))
    ]
    return _outside(spans, others)


def says(key: str, text: str, code: str) -> bool:
    return bool(_meant(key, text, code))


def _outside(spans: list[Span], others: list[Span]) -> list[Span]:
    """The spans that none of the others overlaps, unless it is only their beginning: the longer reading wins."""

    def is_overlapped(start: int, end: int) -> bool:
        overlapping = others[bisect_right(others, start, key=itemgetter(1)) : bisect_left(others, (end,))]
        return any(not (low == start and high < end) for low, high in overlapping)

    return [span for span in spans if not is_overlapped(*span)]


def announces_hold(text: str, code: str, extra: Sequence[str] = (), *, by_caller: bool = False) -> bool:
    """Whether the text tells the listener to expect a pause, and does not go on to end it."""
    if any(find_phrase(phrase, [text], code) for phrase in extra):
        return True
    said, _, breaks = read(text, code)
    holds = _meant("holds", text, code)
    if by_caller and holds:  # "I need to check my last bill" is why they rang
        holds = _outside(holds, _meant("errands", text, code))
    ends = [end for start, end in holds if not is_negated(said, start, end, breaks.__contains__, code)]
    if ends:
        talks_on = len(said) - ends[-1] > _WORDS_AFTER_A_HOLD
        return not talks_on and all(start < ends[-1] for start, _ in _meant("hold_ends", text, code))
    return _ends_on_wait(text, code)


def _ends_on_wait(text: str, code: str) -> bool:
    """A bare "wait" announces a pause only where the turn stops on it: "Wait, that is wrong" does not."""
    closing = clauses(text, code)[-1] if tokens(text, code) and not _asks(text) else ()
    bare = phrase_list("holds_alone", code).found_in(closing)
    return bare and phrase_list("holds_alone backchannels lead_ins", code).covers(closing)


def is_backchannel(text: str, code: str) -> bool:
    """Whether the words are only a listener's murmur. Whether they were an answer instead depends on their timing."""
    said = tokens(text, code)
    return len(said) <= _BACKCHANNEL_WORDS and phrase_list("backchannels", code).covers(said) and not _asks(text)


def is_acknowledgement(text: str, code: str) -> bool:
    """Whether the text only agrees or thanks: "sure, take your time"."""
    said = tokens(text, code)
    return len(said) <= _ACKNOWLEDGEMENT_WORDS and phrase_list("backchannels acknowledgements", code).covers(said)


@lru_cache(maxsize=64)  # a long turn is asked about once for each "mm-hm" within it
def is_question(text: str, code: str) -> bool:
    """By its question mark, or by its words where the recogniser wrote none."""
    if _asks(text):
        return True
    if _meant("questions", text, code):
        return True
    openers, others = phrase_list("question_openers", code), phrase_list("not_questions", code)
    lead_ins = phrase_list("backchannels lead_ins", code)
    for clause in clauses(text, code):
        at = 0
        while not openers.end(clause, at) > at and (end := lead_ins.end(clause, at)) > at:
            at = end
        if openers.end(clause, at) > at and others.end(clause, at) == at:
            return True
    return False


def is_goodbye(text: str, code: str) -> bool:
    return bool(_meant("goodbyes", text, code))


def is_voicemail(text: str, code: str) -> bool:
    """Whether this is an answering machine's or a network's greeting."""
    return bool(_meant("voicemail_greetings", text, code))
