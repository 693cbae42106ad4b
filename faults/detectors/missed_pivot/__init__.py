"""The customer raised a second thing, and the agent never picked it up.

A house and then a flat, checking and then savings: unless the agent names the second one or asks which is meant, the
caller cannot tell what is being worked on. It takes a sign of the miss: the agent stays on the first, passes the
request over, or is asked again. Common kinds of thing are built in, and a rubric can add its own entity groups. Not
counted: a transfer from one account to the other, a thing mentioned in passing, and moving on to the second thing once
the first has been dealt with. A warning.
"""

from collections.abc import Iterator, Sequence

from calls.conversation import Conversation, Role
from faults.detectors.missed_pivot.entities import Mentions
from faults.detectors.missed_pivot.exclusions import NO_TOPIC, NOT_RAISED, PICKED_UP
from faults.detectors.missed_pivot.pivots import Mention, Pivot
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import Meaning
from faults.exclusions import Exclusions
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "MISSED_PIVOT"
NEEDS: set[Need] = set()
SETTINGS = ("entity_groups",)
TRAITS = Traits("Missed second topic")
EXCLUSIONS = Exclusions(CODE, *NO_TOPIC, *NOT_RAISED, *PICKED_UP)


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    said = speeches(conversation)
    mentions = [Mentions(speech, rules.detection.entity_groups) for speech in said]
    raised: set[Meaning] = set()  # each thing is judged once, where the customer first raises it
    for pivot in _pivots(said, mentions):
        if pivot.term.meaning in raised:
            continue
        exclusion = EXCLUSIONS.first_applying(pivot)
        if exclusion is None or exclusion in PICKED_UP:
            raised.update(term.meaning for term in mentions[pivot.at].terms if term.start == pivot.term.start)
        if exclusion is None:
            yield _finding(pivot)


def _pivots(said: Sequence[Speech], mentions: Sequence[Mentions]) -> Iterator[Pivot]:
    """Each thing that the customer names after another of its kind, with a reply still to come."""
    last_named = _last_named(mentions)
    firsts: dict[str, Mention] = {}
    for at, named in enumerate(mentions[:-1]):
        if named.speech.role is Role.AGENT:
            for term in named.unrivalled():
                firsts.setdefault(term.kind, Mention(at, term))
            continue
        for term in named.terms:
            pivot = Pivot(firsts.get(term.kind, Mention(at, term)), at, term, said, mentions, last_named)
            if pivot.first.term.name != term.name:
                yield pivot
            elif term.kind not in firsts and not any(rule(pivot) for rule in NO_TOPIC):
                firsts[term.kind] = pivot.first


def _last_named(mentions: Sequence[Mentions]) -> dict[Meaning, int]:
    return {
        term.meaning: at for at, named in enumerate(mentions) if named.speech.role is Role.AGENT for term in named.terms
    }


def _finding(pivot: Pivot) -> Finding:
    (first_at, first), second, speech = pivot.first, pivot.term, pivot.speech
    message = (
        f"The customer raised “{speech.written(second.start, second.end)}” after "
        f"“{pivot.said[first_at].written(first.start, first.end)}”, and the agent never picked it up."
    )
    return Finding(CODE, Severity.WARNING, message, pivot.evidence, time=speech.turn_at(second.start).start)
