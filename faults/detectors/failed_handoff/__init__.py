"""The caller needed a person and did not get one.

The caller asked for a person and got neither a transfer nor a call back; or a transfer failed, or reached a line that
hung up, and the agent did not recover. Not counted: a caller who takes the agent's offer to help first and does not
ask again. Where the source reports neither tool calls nor the ending, an announced transfer is taken as made.
A warning, and a danger once the caller has asked three times.
"""

from collections.abc import Iterator

from calls.conversation import Conversation
from faults.detectors.failed_handoff.exclusions import NO_FAULT
from faults.detectors.failed_handoff.handoffs import Handoff, Problem, handoffs
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "FAILED_HANDOFF"
NEEDS: set[Need] = set()
SETTINGS = ()
TRAITS = Traits("Failed handoff", hears_recordings=True, once_per_call=True)
EXCLUSIONS = Exclusions(CODE, *NO_FAULT)

_DANGER_REQUESTS = 3


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    if handoff := next(EXCLUSIONS.keep(handoffs(conversation, rules)), None):
        yield Finding(
            CODE,
            Severity.DANGER if len(handoff.requests) >= _DANGER_REQUESTS else Severity.WARNING,
            _message(handoff),
            handoff.evidence,
            time=next((item.start for item in handoff.evidence if item.start is not None), None),
            subject=str(handoff.problem),
            value=len(handoff.requests),
        )


def _message(handoff: Handoff) -> str:
    if handoff.problem is Problem.LINE_HUNG_UP:
        return "The caller was transferred to a line where nobody took the call."
    if handoff.problem is Problem.TRANSFER_FAILED:
        return "A transfer failed, and the agent offered no other way forward."
    count = len(handoff.requests)
    times = "" if count == 1 else f" {count} times"
    return f"The caller asked for a person{times}, and got neither a transfer nor a call back."
