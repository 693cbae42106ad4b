"""A tool was given something other than what the caller said.

An identifier, phone number, email address, name, date, time, amount or head count in a tool's arguments differs from
the one that the caller gave, is one that the caller has since corrected, or comes from nowhere. A value that is
reformatted, worked out ("next Tuesday"), agreed after the agent proposed it, or taken from the instructions or an
earlier result is no fault.
"""

from collections.abc import Iterator

from calls.conversation import Conversation
from faults.detectors.wrong_tool_input.candidates import candidates
from faults.detectors.wrong_tool_input.exclusions import RULES
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.grounding.record import record
from faults.traits import Traits

CODE = "WRONG_TOOL_INPUT"
NEEDS = {Need.TOOL_CALLS, Need.TOOL_ARGUMENTS, Need.WORD_LISTS}
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Wrong tool input", subject_field="subject")
EXCLUSIONS = Exclusions(CODE, *RULES)

_WHY = {
    "differs": "is not the one that the caller gave",
    "corrected": "is one that the caller had corrected",
    "from_nowhere": "comes neither from the caller nor from an earlier result",
}


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    """One fault a tool call, and one a wrong value however often it is passed on."""
    steps, values = set(), set()
    for candidate in EXCLUSIONS.keep(candidates(record(conversation, rules))):
        step, field = candidate.step, candidate.field
        if step.index not in steps and field.text not in values:
            message = f"The {candidate.kind} given to {step.name} {_WHY[candidate.rule]}."
            yield Finding(
                CODE, Severity.WARNING, message, candidate.evidence, candidate.record.time_of(step), step.name
            )
        steps.add(step.index)
        values.add(field.text)
