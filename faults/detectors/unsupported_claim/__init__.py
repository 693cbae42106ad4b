"""The agent stated a fact that its instructions, knowledge and tool results do not bear out.

It checks prices, percentages, periods, times, dates, reference and phone numbers, opening days, the state of an order,
and promises of policy such as "free" or "guaranteed". One that a source contradicts is a danger. One that neither a
source nor the caller supplied is a warning, raised only where the instructions are on record. The same value said
another way ("a quarter to three") and a sum that follows from the sources are no fault. It compares figures and words,
so it misses a false statement that has neither a figure nor a promise in it.
"""

from collections.abc import Iterator
from itertools import chain

from calls.conversation import Conversation
from faults.detectors.unsupported_claim import figures, policies, states
from faults.detectors.unsupported_claim.exclusions import RULES
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.grounding.record import record
from faults.traits import Traits

CODE = "UNSUPPORTED_CLAIM"
NEEDS = {Need.SOURCES, Need.WORD_LISTS}
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Unsupported claim", subject_field="subject")
EXCLUSIONS = Exclusions(CODE, *RULES)

_SOURCES = {"instructions": "its instructions contradict", "knowledge": "its knowledge contradicts"}


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    """One fault a turn, a contradiction if it has one, and one a value however often it is repeated."""
    call = record(conversation, rules)
    told = [said for said in call.utterances if said.by_agent]
    found = chain.from_iterable(
        check(call, said) for said in told for check in (figures.check, states.check, policies.check)
    )
    turns, values = set(), set()
    for claim in sorted(EXCLUSIONS.keep(found), key=lambda claim: claim.against is None):
        turn, value = (
            claim.said.turn,
            (claim.value.kind, claim.value.readings) if claim.value else claim.said.sentence.text,
        )
        if turn.index not in turns and value not in values:
            severity, why = Severity.WARNING, "is not in its instructions, its tools' results or the caller's words"
            if claim.against:
                severity, why = Severity.DANGER, _SOURCES.get(claim.against.source, "a tool's result contradicts")
            message = f"The agent stated {'an' if claim.kind[0] in 'ao' else 'a'} {claim.kind} that {why}."
            yield Finding(CODE, severity, message, claim.evidence, turn.start, claim.kind)
        turns.add(turn.index)
        values.add(value)
