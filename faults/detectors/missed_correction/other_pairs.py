"""A correction that changes one part of what the agent said, and keeps the rest."""

from rapidfuzz import fuzz

from faults.detectors.missed_correction.corrections import SHORT_WORDS, SOUNDS_ALIKE, Correction
from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.terms import CALENDAR, GRAMMAR, NUMBER, UNTYPED, VAGUE, Term
from faults.dialogue.values import is_rejected, pairs, spellings

Pair = tuple[Term, Term]


def other_pair(talk: Exchange) -> Correction | None:
    """ "Two children, actually" after "two adults and one child": one word changed beside one that is kept."""
    if talk.is_asked or talk.goes_on or len(talk.speech.words) > SHORT_WORDS or not talk.restates:
        return None
    ours, theirs = pairs(talk.speech), pairs(talk.heard)
    agreed = {pair.name for pair in ours.values() if not is_rejected(pair, talk.speech)}
    fresh = agreed - {pair.name for pair in theirs.values()}
    for mine, new in ours.items():
        if new.name in fresh and (other := _replaced(mine, theirs, agreed)):
            return _correction(talk, mine, new, other, theirs[other])
    return None


def _replaced(mine: Pair, theirs: dict[Pair, Term], agreed: set[str]) -> Pair | None:
    others = (other for other, old in theirs.items() if old.name not in agreed)
    return next((other for other in others if _swaps(mine, other) or _swaps(mine[::-1], other[::-1])), None)


def _correction(talk: Exchange, mine: Pair, new: Term, other: Pair, old: Term) -> Correction:
    changed = [term for term in mine if term in talk.offered]
    wrong = [term for term in other if term in talk.dropped and term.kind != NUMBER]
    is_firm = bool(talk.denial or talk.speech.has("restatements", "protests")) and not talk.no_answers
    return Correction("other_pair", [new, *changed], wrong or [old], is_firm)


def _swaps(ours: Pair, theirs: Pair) -> bool:
    """Whether the first terms are the same, and the second ones rivals."""
    (anchor, new), (their_anchor, old) = ours, theirs
    if anchor.name != their_anchor.name or new.name == old.name:
        return False
    if len(new.name) == len(old.name) == 1:
        return new.name.isdigit() == old.name.isdigit()
    if anchor.kind in (GRAMMAR, VAGUE, NUMBER):  # says too little of what follows it
        return new.kind == old.kind not in (GRAMMAR, VAGUE, *UNTYPED)
    if new.kind in CALENDAR or old.kind in CALENDAR:
        return new.kind == old.kind
    return GRAMMAR not in (new.kind, old.kind) and (new.kind == NUMBER) == (old.kind == NUMBER)


def other_spelling(talk: Exchange) -> Correction | None:
    """ "A B D" after "A B C". The reply may take up just the letter, so only the old spelling shows a miss."""
    if talk.goes_on:
        return None
    for new in spellings(talk.speech):
        for old in spellings(talk.heard):
            is_part = old.name in new.name or new.name in old.name
            if not is_part and fuzz.ratio(new.name, old.name) >= SOUNDS_ALIKE:
                return Correction("other_spelling", [new], [old], is_firm=False)
    return None
