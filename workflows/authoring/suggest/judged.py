"""The verdicts that suggestions are drawn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from django.db.models import QuerySet

from calls import edits
from calls.conversation import Conversation
from calls.models import Call
from core.jobs.scan import newest_first
from faults.detectors import DETECTORS, traits
from faults.findings import Finding, Rules
from faults.identity import match
from faults.models import Fault, Verdict
from rubrics.models import Rubric
from rubrics.spec import Detection
from workflows.authoring.stored_calls import graded_by, replayable

CODES = tuple(code for code in DETECTORS if traits(code).tunable)
MOST_CALLS = 500
LEAST_GAIN = 3  # verdicts that a suggestion must put right, net of those that it puts wrong


@dataclass(frozen=True, slots=True)
class Suggestion:
    setting: str
    value: float | str
    current: float | None  # None for a phrase
    verdicts: int  # those that bear on it
    false_positives_cured: int
    confirmed_lost: int
    missed_found: int  # confirmed faults that the draft does not raise, and then would
    false_positives_raised: int


@dataclass(frozen=True, slots=True)
class JudgedCall:
    conversation: Conversation
    faults: list[Fault]  # each has a verdict

    def findings(self, code: str, detection: Detection) -> Iterator[tuple[Finding, Fault]]:
        """What one detector finds under these settings, wherever a reviewer has judged that place."""
        judged = [fault for fault in self.faults if fault.code == code]
        if not judged:
            return
        found = list(DETECTORS[code].detect(self.conversation, Rules(detection)))
        raised = [fault for fault in judged if not fault.added]
        matched = match([fault.finding for fault in raised], found)
        yield from ((found[new], raised[old]) for new, old in matched.items())
        if traits(code).is_gap:
            yield from _added_gaps(judged, [finding for at, finding in enumerate(found) if at not in matched])


def _added_gaps(judged: list[Fault], unjudged: list[Finding]) -> Iterator[tuple[Finding, Fault]]:
    """A reviewer adds a missed fault on a turn, on either side of the gap: the longest gap there is meant."""
    for fault in judged:
        beside = [finding for finding in unjudged if set(finding.turn_indices) & set(fault.finding.turn_indices)]
        if fault.added and beside:
            meant = max(beside, key=lambda finding: finding.value or 0)
            unjudged.remove(meant)
            yield meant, fault


def is_confirmed(fault: Fault) -> bool:
    return fault.verdict == Verdict.CONFIRMED


def judged_calls(rubric: Rubric, calls: QuerySet[Call]) -> list[JudgedCall]:
    """The rubric's newest calls with a verdict that bears on a threshold, be that fault still raised or not."""
    judged = Fault.objects.filter(code__in=CODES, verdict__in=Verdict.values).values("call")
    return [
        JudgedCall(edits.current(call), [fault for fault in call.faults.all() if fault.verdict and fault.code in CODES])
        for call in islice(newest_first(replayable(graded_by(rubric, calls).filter(pk__in=judged))), MOST_CALLS)
    ]
