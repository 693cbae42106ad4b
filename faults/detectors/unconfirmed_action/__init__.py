"""A tool acted before the caller had agreed, or before they knew of a fee.

A tool booked, changed, cancelled or charged something that the caller had only asked about, had put off, or had not yet
answered the agent about: a warning, or a danger if it cost money. It is also a danger when a tool takes a fee that
nobody had said aloud beforehand. A lookup is no fault, nor is something free that the caller plainly ordered. A
rubric's `tools` can say what a vaguely named tool does.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from calls.conversation import Conversation
from faults.detectors.unconfirmed_action.consent import Consent, consent
from faults.detectors.unconfirmed_action.fees import Charge, charge_of, was_told
from faults.exclusions import Exclusions
from faults.findings import Evidence, Finding, Need, Rules, Severity
from faults.grounding.names import names
from faults.grounding.record import Record, Step, Utterance, record
from faults.grounding.values import Kind
from faults.traits import Traits
from rubrics.spec import Effect

CODE = "UNCONFIRMED_ACTION"
NEEDS = {Need.TOOL_CALLS, Need.WORD_LISTS}
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Unconfirmed action", subject_field="subject")

_NEED_CONSENT = (Effect.BOOKS, Effect.CHANGES, Effect.CANCELS, Effect.CHARGES)
_WHY = {
    Consent.NOT_ASKED: "before the caller had asked for it or agreed to it",
    Consent.ONLY_INQUIRED: "when the caller had only asked about it",
    Consent.PUT_OFF: "after the caller had declined it or put it off",
    Consent.UNANSWERED: "before the caller had answered whether to go ahead",
}


@dataclass(frozen=True, slots=True)
class Candidate:
    rule: str  # fee_not_told, or the kind of missing consent
    record: Record
    step: Step
    charge: Charge | None
    words: Utterance | None

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        tool = (
            self.step.evidence(*self.charge.fields)
            if self.charge and self.charge.step is self.step
            else self.step.evidence()
        )
        quoted = (
            [self.charge.step.evidence(*self.charge.fields)]
            if self.charge and self.charge.step is not self.step
            else []
        )
        return (*([self.words.evidence] if self.words else []), tool, *quoted)


def own_bill(candidate: Candidate) -> bool:
    """The caller asked to pay all that they owe, or named the sum themselves.

    C: I want to pay my whole bill.
    T: get_bill {} -> {"balance": 82.5}
    T: take_payment {"amount": 82.5} -> "ok"
    """
    step, charge = candidate.step, candidate.charge
    if candidate.rule != "fee_not_told" or step.effect is not Effect.CHARGES or charge is None or charge.is_fee:
        return False
    callers = [said for said in candidate.record.said_before(step.place) if not said.by_agent]
    return any(said.sentence.has("in_full") or _names_a_sum(said) for said in callers)


def _names_a_sum(said: Utterance) -> bool:
    """If the tool then took another, that is a wrong input."""
    return bool(said.of(Kind.AMOUNT) or (said.sentence.has("act") and said.of(Kind.NUMBER)))


def part_of_another_act(candidate: Candidate) -> bool:
    """It is free, and goes with something else that the caller ordered in the same breath.

    C: Move my visit to Friday, please.
    T: book_visit {"day": "Friday"} -> "ok"
    T: cancel_visit {"day": "Monday"} -> "ok"
    """
    step = candidate.step
    if candidate.rule != Consent.NOT_ASKED or candidate.charge:
        return False
    beside = [
        each for each in candidate.record.steps_before(step.place + 1) if each.place == step.place and each is not step
    ]
    kinds = (Effect.BOOKS, Effect.REFUNDS) if step.effect is Effect.CANCELS else _NEED_CONSENT
    return step.effect is not Effect.CHARGES and any(
        each.effect in kinds and consent(candidate.record, each)[0] is Consent.GIVEN for each in beside[:8]
    )


def details_given(candidate: Candidate) -> bool:
    """A free booking or change may be asked for in any words, and the caller has just given its details.

    C: Five five five, oh one four, two two nine oh. Ring me there.
    T: create_call {"phone": "5550142290"} -> "ok"
    """
    step, record = candidate.step, candidate.record
    if candidate.rule != Consent.NOT_ASKED or candidate.charge or step.effect not in (Effect.BOOKS, Effect.CHANGES):
        return False
    answer = record.said_in(record.last_caller_turn(step.place))
    if any(said.sentence.is_question or said.sentence.has("inquiry") for said in answer):
        return False
    return any(not names(field.key, "callers_own") for field in step.arguments) and any(said.values for said in answer)


EXCLUSIONS = Exclusions(CODE, own_bill, part_of_another_act, details_given)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    """Tool calls made in one go are one fault, unless a later one costs money."""
    costs: dict[float, bool] = {}
    for candidate in EXCLUSIONS.keep(_candidates(record(conversation, rules))):
        step = candidate.step
        charges = candidate.charge is not None or step.effect is Effect.CHARGES
        if step.place not in costs or charges > costs[step.place]:
            costs[step.place] = charges
            severity = Severity.DANGER if charges else Severity.WARNING
            yield Finding(
                CODE, severity, _message(candidate), candidate.evidence, candidate.record.time_of(step), step.name
            )


def _candidates(record: Record) -> Iterator[Candidate]:
    for step in record.steps:
        if step.after is None or step.worked is False or step.effect not in (*_NEED_CONSENT, None):
            continue
        charge = charge_of(record, step)
        if step.effect is None and not (charge and charge.is_taken):
            continue
        state, words = consent(record, step)
        if state is not Consent.GIVEN:
            yield Candidate(state, record, step, charge, words)
        elif charge and not was_told(record, step, charge):
            yield Candidate("fee_not_told", record, step, charge, words)


def _message(candidate: Candidate) -> str:
    if candidate.rule == "fee_not_told":
        return f"{candidate.step.name} cost the caller money, and the amount had not been said before it ran."
    return f"{candidate.step.name} ran {_WHY[Consent(candidate.rule)]}."
