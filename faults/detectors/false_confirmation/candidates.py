"""Each claim of a completed act that no tool call bears out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from faults.detectors.false_confirmation.details import EFFECTS, SHORT_RESULT, other_detail
from faults.findings import Evidence
from faults.grounding.claims import Claim, claims
from faults.grounding.known import agree
from faults.grounding.names import any_listed, names, words_of
from faults.grounding.record import Record, Step, Utterance
from faults.grounding.sentences import stem
from rubrics.spec import Effect

# Other tools that may do the act in passing: a changed appointment is booked, and an item that is removed is cancelled.
_ALSO = {
    "book": (Effect.CHANGES, Effect.CHARGES, Effect.NOTES, Effect.TRANSFERS),
    "cancel": (Effect.CHANGES,),
    "change": (Effect.BOOKS, Effect.CANCELS, Effect.CHARGES, Effect.REFUNDS, Effect.NOTES, Effect.SENDS),
    "charge": (Effect.BOOKS, Effect.CHANGES),
    "refund": (Effect.CHANGES,),
    "send": (Effect.NOTES, Effect.TRANSFERS),
}


@dataclass(frozen=True, slots=True)
class Candidate:
    rule: str  # failed, pending, other_details or never_called
    record: Record
    claim: Claim
    step: Step | None = None
    detail: str = ""

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        if self.step:
            return self.claim.said.evidence, self.step.evidence()
        called = ", ".join(dict.fromkeys(step.name for step in steps_by(self.record, self.claim)))
        text = f"Called by then: {called}" if called else "No tool had been called."
        return self.claim.said.evidence, Evidence(None, None, None, text, "tool")


def candidates(record: Record, utterances: Iterable[Utterance]) -> Iterator[Candidate]:
    for said in utterances:
        for claim in claims(said) if said.by_agent else ():
            if candidate := _check(record, claim):
                yield candidate


def steps_by(record: Record, claim: Claim) -> list[Step]:
    return record.steps_before(record.next_caller_turn(claim.said.place))


def _check(record: Record, claim: Claim) -> Candidate | None:
    steps = _doers(claim, [step for step in steps_by(record, claim) if step.acts])
    if not steps:
        return Candidate("never_called", record, claim)
    worked = [step for step in steps if step.worked is not False]
    if not worked or (steps[-1].worked is False and _is_about(record, claim, steps[-1], worked)):
        return Candidate("failed", record, claim, steps[-1])
    if all(map(_is_pending, worked)) and claim.act != "send":
        return Candidate("pending", record, claim, worked[-1])
    detail = other_detail(record, claim, worked)
    return Candidate("other_details", record, claim, worked[-1], detail) if detail else None


def _doers(claim: Claim, steps: list[Step]) -> list[Step]:
    """The tool calls that the claim may be about: those named for its act, or else any that may have done it."""
    if claim.act == "any":
        return [step for step in steps if step.effect not in (Effect.NOTES, Effect.SENDS)] or steps
    exact = [step for step in steps if step.effect is EFFECTS[claim.act]]
    others = [step for step in steps if step not in exact and _may_do(step, claim.act)]
    return _with_stand_ins(exact, others) if exact else others


def _with_stand_ins(exact: list[Step], others: list[Step]) -> list[Step]:
    """After a failure, only a later tool may have got it done: a new booking in place of a moved one."""
    worked = [step for step in others if step.worked is not False]
    later = [step for step in worked if step.index > exact[-1].index]
    if exact[-1].worked is False:
        return exact + [step for step in later if step.effect in (None, Effect.BOOKS, Effect.CHANGES)]
    return [*worked[: len(worked) - len(later)], *exact, *later]


def _may_do(step: Step, act: str) -> bool:
    if step.effect is None or step.effect in _ALSO[act]:
        return True
    if act == "change" or (act == "book" and step.effect in (Effect.CANCELS, Effect.SENDS)):
        return False
    return any_listed((*step.result_words, *words_of(step.name)), f"shows.{act}")


def _is_about(record: Record, claim: Claim, failed: Step, worked: list[Step]) -> bool:
    """Whether the claim is about the last call, which failed, and not about an earlier one that worked."""
    ours, theirs = _likeness(claim, failed), max(_likeness(claim, step) for step in worked)
    if ours != theirs:
        return ours > theirs
    admits = any(said.sentence.has("failure") for said in record.said_in(claim.said.place))
    repeated = any(step.name == failed.name and step.arguments == failed.arguments for step in worked)
    fresh = failed.place > record.last_caller_turn(claim.said.place)
    return fresh and not admits and not repeated


def _likeness(claim: Claim, step: Step) -> int:
    language, sentence = claim.said.sentence.language, claim.said.sentence
    texts = (step.name, *(field.text[:60] for field in step.arguments))
    words = {stem(word, language) for text in texts for word in words_of(text)}
    held = [item for field in step.arguments for item in field.values]
    return len(words & sentence.topic()) + sum(agree(item, held) for item in claim.said.values if item.sure)


def _is_pending(step: Step) -> bool:
    statuses = [field.text for field in step.result if names(field.key, "status")]
    return len(step.result) <= SHORT_RESULT and any(names(status, "provisional") for status in statuses)
