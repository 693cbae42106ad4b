"""Where the agent says that something has been done."""

from collections.abc import Iterator
from dataclasses import dataclass

from faults.grounding.record import Utterance
from faults.grounding.sentences import Sentence
from faults.grounding.vocabulary import Mark
from rubrics.language.lexicons import STOP

BARE_WORDS = 2  # "All booked!" needs no verb
REACH = 4  # words from the helping verb, where it comes first
THING_REACH = 9
_VERB_LAST = ("de", "tr")


@dataclass(frozen=True, slots=True)
class Claim:
    said: Utterance
    act: str  # book, cancel, change, charge, refund, send, or any
    mark: Mark
    own: bool  # "I have cancelled it", where "it was cancelled" may be anyone's doing

    @property
    def clause(self) -> range:
        return self.said.sentence.clause(self.mark.start)


def claims(said: Utterance) -> Iterator[Claim]:
    """Each completed form of a verb that is stated. Whether it is denied or only promised is for the caller to ask."""
    sentence, last = said.sentence, None
    for mark in sorted([*sentence.marks("done"), *sentence.marks("did")]):
        clause = sentence.clause(mark.start)
        joined = last is not None and sentence.ending("and", mark.start) is not None  # "I've booked it and sent a text"
        act = _act(sentence, mark, clause)
        if act and (joined or mark in sentence.marks("did") or _is_finite(sentence, mark, clause)):
            own = (joined and last is not None and last.own) or _is_own(sentence, mark, clause)
            last = Claim(said, act, mark, own)
            yield last


def _is_finite(sentence: Sentence, mark: Mark, clause: range) -> bool:
    words = [at for at in clause if sentence.word(at) != STOP]
    if len(words) - (mark.end - mark.start) < BARE_WORDS and words[-1:] == [mark.end - 1]:
        return clause.start == 0 or ": " not in sentence.text  # "Order 12: processed" is a line of a list
    near = clause if sentence.language in _VERB_LAST else range(max(clause.start, mark.start - REACH), mark.start)
    return sentence.has("helping_verb", near)


def _is_own(sentence: Sentence, mark: Mark, clause: range) -> bool:
    if sentence.language == "en":
        return sentence.ending("first_person", mark.start) is not None
    return sentence.has("first_person", clause)


def _act(sentence: Sentence, mark: Mark, clause: range) -> str:
    """A general verb takes its act from its noun: "your refund has been processed"."""
    things = [thing for thing in sentence.marks("thing", clause) if abs(thing.start - mark.start) < THING_REACH]
    nearest = min(things, key=lambda thing: abs(thing.start - mark.start)).label if things else ""
    if mark.label == "of_thing":  # a payment that is taken is an act, and a day that is taken is none
        return nearest
    if mark.label in ("any", "confirm"):
        return nearest or "any"
    money = nearest in ("refund", "charge") and mark.label in ("book", "send")
    return nearest if money and not sentence.has("message", clause) else mark.label


def is_denied(claim: Claim) -> bool:
    sentence, clause = claim.said.sentence, claim.clause
    return sentence.has("negation", clause if sentence.language in _VERB_LAST else range(clause.start, claim.mark.end))


def is_unreal(claim: Claim) -> bool:
    """Promised, wished for, or hanging on a condition."""
    sentence, clause, mark = claim.said.sentence, claim.clause, claim.mark
    joins = [each.end for each in sentence.marks("and", range(clause.start, mark.start - 1))]
    start = max(joins, default=clause.start)
    after = min((each.start for each in sentence.marks("and", range(mark.end, clause.stop))), default=clause.stop)
    scope = range(start, after if sentence.language in _VERB_LAST else mark.start)
    return sentence.has("unreal", scope) or sentence.has("condition", range(scope.stop))
