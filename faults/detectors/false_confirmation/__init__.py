"""The agent said that something was done, and its tools do not show it.

The agent says that it has booked, cancelled, changed, charged, refunded or sent something, but the tool failed, left it
pending, was never called, or did it with another day, time, amount or reference. A failure may be the platform's flag
or a refusal in the result. A promise, an admitted failure, a retry that worked and an earlier act that a lookup shows
are no fault. A bare "all set" that follows no order is info.
A rubric's `tools` can say what a vaguely named tool does.
"""

from collections.abc import Iterator

from calls.conversation import Conversation
from faults.detectors.false_confirmation.candidates import Candidate, candidates
from faults.detectors.false_confirmation.exclusions import RULES
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.grounding.record import Record, Step, Utterance, record
from faults.traits import Traits

CODE = "FALSE_CONFIRMATION"
NEEDS = {Need.TOOL_CALLS, Need.WORD_LISTS}
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("False confirmation", subject_field="subject")
EXCLUSIONS = Exclusions(CODE, *RULES)

_TO_CHECK = "Check whether the caller was left waiting: the agent said that all was done, and no tool had acted."
_DONE = {"book": "booked", "cancel": "cancelled", "change": "changed", "charge": "paid", "refund": "refunded"}
_DONE |= {"send": "sent", "any": "done"}


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    """The same thing confirmed twice is one fault, and "all set" adds nothing to a claim that names its act."""
    call = record(conversation, rules)
    found: dict[Step | str, Candidate] = {}
    for candidate in sorted(
        EXCLUSIONS.keep(candidates(call, call.utterances)), key=lambda each: each.claim.act == "any"
    ):
        if candidate.step or candidate.claim.act != "any" or not found:
            found.setdefault(candidate.step or candidate.claim.act, candidate)
    for candidate in found.values():
        subject = candidate.step.name if candidate.step else f"{_DONE[candidate.claim.act]} without a tool"
        time = candidate.claim.said.turn.start
        severity, message = (
            (Severity.INFO, _TO_CHECK) if _is_unclear(candidate) else (Severity.DANGER, _message(candidate))
        )
        yield Finding(CODE, severity, message, candidate.evidence, time, subject)


def _is_unclear(candidate: Candidate) -> bool:
    """ "You're all set" also ends a call on which nothing was to be done, unless it answers an order or a yes."""
    if candidate.step or candidate.claim.act != "any":
        return False
    answer = candidate.record.said_in(candidate.record.last_caller_turn(candidate.claim.said.place))
    return not any(said.sentence.has("act") or said.sentence.has("yes") or said.values for said in answer)


def is_false_confirmation(call: Record, said: Utterance) -> bool:
    """So that no other detector raises the same sentence again."""
    return any(not any(rule(each) for rule in RULES) for each in candidates(call, [said]))


def _message(candidate: Candidate) -> str:
    said = f"The agent said that something was {_DONE[candidate.claim.act]}"
    if candidate.step is None:
        return f"{said}, but it called no tool that does that."
    how = {"failed": "failed", "pending": "left it pending", "other_details": f"has another {candidate.detail}"}
    return f"{said}, but {candidate.step.name} {how[candidate.rule]}."
