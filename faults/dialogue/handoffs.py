"""Attempts to pass a call on, whether the source reports them as transfers or as calls of a tool."""

from dataclasses import dataclass

from calls.conversation import Conversation
from faults.findings import Evidence, Rules
from faults.grounding.record import Step, record
from rubrics.spec import Effect


@dataclass(frozen=True, slots=True)
class Attempt:
    after: int  # the turn before it; the last of the call where that is not known
    failed: bool
    evidence: tuple[Evidence, ...] = ()


def steps(conversation: Conversation, rules: Rules) -> list[Step]:
    """The tool calls in order, each with what it does and whether it worked."""
    return record(conversation, rules).steps if conversation.tool_calls else []


def attempts(conversation: Conversation, rules: Rules) -> list[Attempt]:
    """In order. A transfer is often reported both ways, and has failed if either says so."""
    last = len(conversation.turns) - 1
    found = [
        Attempt(last if step.after is None else min(step.after, last), step.worked is False, (step.evidence(),))
        for step in steps(conversation, rules)
        if step.effect is Effect.TRANSFERS
    ]
    for transfer in conversation.transfers:
        after = conversation.turn_before(transfer)
        attempt = Attempt(last if after is None else after, transfer.success is False)
        if transfer.success is not None or not any(other.after == attempt.after for other in found):
            found.append(attempt)
    return sorted(found, key=lambda attempt: attempt.after)
