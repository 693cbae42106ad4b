"""The agent did not acknowledge a correction.

The customer put a detail right ("no, it's seven, not eleven") and the reply neither took up the new value nor plainly
accepted the correction. Carrying on with the old value is a miss even after "sorry". A reply with neither value counts
only after a short, plain correction. Not counted: "no, thanks", "no" as the answer to a question or an offer, a
disputed balance, an objection that names no detail, and an agent that acts on the correction or goes to check without
saying so. A warning.
"""

from collections.abc import Iterator, Sequence

from calls.conversation import Conversation, Role
from faults.detectors.missed_correction import evidence, exclusions
from faults.detectors.missed_correction.responses import Response
from faults.detectors.missed_correction.search import corrected
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import CALENDAR, DETAIL
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "MISSED_CORRECTION"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Missed correction")
EXCLUSIONS = Exclusions(CODE, *exclusions.RULES, *evidence.RULES)

_EARLIER_SPEECHES = 3
_LATER_SPEECHES = 8


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    for response in EXCLUSIONS.keep(_responses(conversation)):
        problem = "carried on with the old one" if _names_the_old(response) else "did not acknowledge it"
        yield Finding(
            CODE,
            Severity.WARNING,
            f"The customer corrected a detail, and the agent {problem}.",
            response.evidence,
            time=response.speech.turn_at(response.correction.new[0].start).start,
        )


def _names_the_old(response: Response) -> bool:
    """The July of an appointment is not the July of a date of birth."""
    details = {term.name for term in response.speech.terms if term.kind == DETAIL}
    is_dated = any(old.kind in CALENDAR for old in response.correction.old)
    return response.carries_on and not (is_dated and details and details.isdisjoint(response.answer.names))


def _responses(conversation: Conversation) -> Iterator[Response]:
    said = speeches(conversation)
    for at in range(1, len(said) - 1):
        speech, heard, earlier = said[at], said[at - 1], said[max(0, at - 1 - _EARLIER_SPEECHES) : at - 1]
        if speech.role is Role.CUSTOMER and (found := corrected(speech, heard, earlier)):
            part, correction = found
            replies, later = _replies(said, at, conversation), said[at + 2 : at + 2 + _LATER_SPEECHES]
            yield Response(correction, part, heard, said[at + 1], replies, earlier, speech, later)


def _replies(said: Sequence[Speech], at: int, conversation: Conversation) -> Sequence[Speech]:
    """A "got it" while the customer talked on; the agent's next speech; and the one after, if that was "one moment"."""
    speech, reply = said[at], said[at + 1]
    between = conversation.turns[speech.turns[0].index : speech.turns[-1].index]
    nods = [Speech([turn], conversation) for turn in between if turn.role is Role.AGENT]
    stalls = reply.has("holds") and not reply.content
    return [*nods, *said[at + 1 : at + (4 if stalls else 2) : 2]]
