"""The agent stated a fact that its instructions, knowledge and tool results do not bear out.

It checks prices, quantities, periods, times, dates, reference and phone numbers, opening days, the state of an order,
and promises of policy such as "free" or "guaranteed". One that a source contradicts is a danger. One that neither a
source nor the caller supplied is a warning, raised only where the instructions are on record. The same value said
another way ("a quarter to three") and a sum that follows from the sources are no fault. It compares figures and words,
so it misses a false statement that has neither a figure nor a promise in it.
"""

from collections.abc import Iterator
from itertools import groupby, islice

from calls.conversation import Conversation
from faults.detectors.unsupported_claim import counts, figures, policies, states
from faults.detectors.unsupported_claim.candidate import Candidate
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

MOST_A_TURN = 40  # candidates
_CHECKS = (figures.check, counts.check, states.check, policies.check)
_CONTRADICTS = {
    "instructions": "its instructions contradict",
    "knowledge": "its knowledge contradicts",
    "tool": "a tool's result contradicts",
}


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    """One fault a turn, a contradiction if it has one, and one a value however often it is repeated."""
    call = record(conversation, rules)
    raised: set[object] = set()
    for _, turn in groupby((said for said in call.utterances if said.by_agent), key=lambda said: said.place):
        found = (claim for said in turn for check in _CHECKS for claim in check(call, said))
        new = [claim for claim in EXCLUSIONS.keep(islice(found, MOST_A_TURN)) if claim.content not in raised]
        raised.update(claim.content for claim in new)
        if new:
            yield _finding(min(new, key=lambda claim: claim.against is None))


def _finding(claim: Candidate) -> Finding:
    severity, why = Severity.WARNING, "is not in its instructions, its tools' results or the caller's words"
    if claim.against:
        severity, why = Severity.DANGER, _CONTRADICTS[claim.against.source]
    message = f"The agent stated {'an' if claim.kind[0] in 'aeiou' else 'a'} {claim.kind} that {why}."
    return Finding(CODE, severity, message, claim.evidence, claim.said.turn.start, claim.kind)
