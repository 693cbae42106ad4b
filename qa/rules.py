"""The criteria and metrics that need no judge."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from calls import edits
from calls.conversation import Conversation, Role, Turn
from calls.models import Call, TurnEdit
from calls.phrase_matches import PhraseMatch, find_from_either_side, find_matches, speakers_are_uncertain
from calls.timing import gaps
from faults.detectors import is_excused
from faults.findings import Finding
from faults.grading import with_rubric_sources
from faults.models import COUNTED, Fault, Scorecard
from qa.judges.digests import input_digest, is_unchanged
from qa.models.items import TIMINGS, CriterionKind, Item, MetricKind
from qa.wer import word_error_rate

MAX_EVIDENCE = 5
SLOW_ANSWERS = 2


class Graded:
    """A graded call as the cohorts read it: from the database as it is now, and each part once."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.scorecard = Scorecard.objects.select_related("rubric_version").get(pk=call.pk)
        self.heard = edits.heard(call)
        self.edits = list(TurnEdit.objects.filter(call=call, index__isnull=False))
        self.conversation = edits.edited(self.heard, self.edits, swapped=call.roles_swapped)

    @cached_property
    def faults(self) -> list[Fault]:
        return list(Fault.objects.filter(COUNTED, call=self.call).order_by("time", "id"))

    @cached_property
    def words_digest(self) -> str:
        """Changes exactly when a judge would read something else."""
        return input_digest(self._judged, self.findings)

    def is_as_judged(self, digest: str) -> bool:
        return is_unchanged(digest, self._judged, self.findings)

    @cached_property
    def findings(self) -> list[Finding]:
        return [fault.finding for fault in self.faults]

    @cached_property
    def _judged(self) -> Conversation:
        return with_rubric_sources(self.conversation, self.scorecard.rubric_version.spec)

    @cached_property
    def wer(self) -> float | None:
        """Unknown until a reviewer has corrected one of the customer's turns."""
        turns = self.conversation.turns_of(Role.CUSTOMER)
        corrected = {edit.index for edit in self.edits if edit.text is not None}
        if not any(turn.index in corrected for turn in turns):
            return None
        pairs = [(self.heard.turns[turn.index].text, turn.text) for turn in turns]
        return word_error_rate(pairs, self.conversation.language)


@dataclass(frozen=True, slots=True)
class Reading:
    """With neither `passed` nor `value`, the item does not apply to the call."""

    explanation: str
    passed: bool | None = None
    value: float | None = None
    evidence: list[dict[str, Any]] = field(default_factory=list)


def read(item: Item, graded: Graded) -> Reading:
    return READERS[item.kind](item, graded)


def _cited(turns: Iterable[Turn]) -> list[dict[str, Any]]:
    return [{"turn_index": turn.index, "text": turn.text} for turn in turns]


def _evidence_of(faults: Iterable[Fault]) -> list[dict[str, Any]]:
    quoted = {part["turn_index"]: part["text"] for fault in faults for part in fault.evidence}
    return [{"turn_index": index, "text": text} for index, text in quoted.items() if index is not None][:MAX_EVIDENCE]


def _slowest_answers(graded: Graded, limit: float) -> list[dict[str, Any]]:
    slow = [gap for gap in gaps(graded.conversation) if gap.is_response and gap.seconds > limit]
    return _cited(gap.after for gap in sorted(slow, key=lambda gap: -gap.seconds)[:SLOW_ANSWERS] if gap.after)


def _fault_absent(item: Item, graded: Graded) -> Reading:
    listed = [fault for fault in graded.faults if fault.code == item.fault_code]
    found = [fault for fault in listed if not is_excused(fault.code, fault.severity)]
    if found:
        more = f" And {len(found) - 1} more like it." if len(found) > 1 else ""
        return Reading(found[0].message + more, passed=False, value=len(found), evidence=_evidence_of(found))
    if listed:
        excuse = "Every long silence was an announced hold." if item.fault_code == "DEAD_AIR" else listed[0].message
        return Reading(excuse, passed=True, value=0)
    for skipped in graded.scorecard.not_evaluated:
        if skipped["code"] == item.fault_code:
            return Reading(f"{item.fault_code} was not evaluated: {skipped['reason'].rstrip('.')}.")
    return Reading(f"No {item.fault_code} on this call.", passed=True, value=0)


def _health_score(item: Item, graded: Graded) -> Reading:
    score = graded.scorecard.health_score
    assert score is not None and item.target is not None
    passed = score >= item.target
    evidence = [] if passed else _evidence_of(fault for fault in graded.faults if fault.severity != "info")
    return Reading(f"The health score is {score}; {item.target:g} is needed.", passed, score, evidence)


def _timing(item: Item, graded: Graded) -> Reading:
    value = graded.scorecard.metrics.get(item.timing)
    if value is None:
        return Reading("The call's times do not tell.")
    unit = "" if item.timing == "interruptions" else " s"
    explanation = f"{TIMINGS[item.timing]}: {value:g}{unit}, against a limit of {item.target:g}{unit}."
    slow = value > item.target and item.timing.startswith("latency")
    return Reading(explanation, value <= item.target, value, _slowest_answers(graded, item.target or 0) if slow else [])


def _phrase_said(item: Item, graded: Graded) -> Reading:
    wordings = [line.strip() for line in item.phrase.splitlines() if line.strip()]
    who = "Someone" if item.speaker == "any" else f"The {item.speaker}"
    if found := find_matches(graded.conversation, wordings, item.speaker):
        return _said(who, found[0])
    least_confidence = graded.scorecard.rubric_version.spec.detection.speaker_confidence
    if speakers_are_uncertain(graded.conversation, least_confidence) and (
        found := find_from_either_side(graded.conversation, wordings)
    ):
        return _said("Someone", found[0])
    never = "Nobody said" if item.speaker == "any" else f"{who} never said"
    return Reading(f"{never} “{'” or “'.join(wordings)}”.", passed=False)


def _said(who: str, match: PhraseMatch) -> Reading:
    return Reading(f"{who} said “{match.text.rstrip('.,')}”.", passed=True, evidence=_cited(match.turns))


def _tool_called(item: Item, graded: Graded) -> Reading:
    if any(tool.name.casefold() == item.tool.casefold() for tool in graded.conversation.tool_calls):
        return Reading(f"{item.tool} was called.", passed=True)
    # `format` says that a transcript was sent. Its first copy, `given`, goes when the audio is erased or silenced.
    if graded.call.recording_checksum and not graded.call.transcript.format:
        return Reading("A recording does not show which tools were called.")
    return Reading(f"{item.tool} was never called.", passed=False)


def _latency(item: Item, graded: Graded) -> Reading:
    value = graded.scorecard.metrics.get("latencyP50")
    if value is None:
        return Reading("No answer of the agent's could be timed.")
    explanation = f"The agent's median answer took {value:g} s; the target is {item.target:g} s."
    if value <= item.target:
        return Reading(explanation, value=value)
    return Reading(explanation, value=value, evidence=_slowest_answers(graded, item.target or 0))


def _interruptions(item: Item, graded: Graded) -> Reading:
    value = graded.scorecard.metrics.get("interruptions")
    if value is None:
        return Reading("The call's times do not tell.")
    return Reading(f"Times that one side cut in: {value}; the target is {item.target:g} or fewer.", value=value)


def mean_sentiment(scorecard: Scorecard) -> float | None:
    values = [point["value"] for point in scorecard.sentiment]
    return round(statistics.fmean(values), 2) + 0 if values else None


def _sentiment(item: Item, graded: Graded) -> Reading:
    value = mean_sentiment(graded.scorecard)
    if value is None:
        return Reading("Sentiment was not evaluated on this call.")
    return Reading(f"The customer's mean sentiment, from -1 to 1, was {value:g}.", value=value)


def _wer(item: Item, graded: Graded) -> Reading:
    if graded.wer is None:
        return Reading("Unknown until the transcript is corrected.")
    return Reading(f"Word errors were {graded.wer:.1%} of the customer's words.", value=graded.wer)


def _tool_success(item: Item, graded: Graded) -> Reading:
    known = [tool.success for tool in graded.conversation.tool_calls if tool.success is not None]
    if not known:
        return Reading("No tool call reported how it went.")
    return Reading(f"Tool calls that succeeded: {sum(known)} of {len(known)}.", value=round(sum(known) / len(known), 4))


READERS: dict[str, Callable[[Item, Graded], Reading]] = {
    CriterionKind.FAULT_ABSENT: _fault_absent,
    CriterionKind.HEALTH_SCORE: _health_score,
    CriterionKind.TIMING: _timing,
    CriterionKind.PHRASE_SAID: _phrase_said,
    CriterionKind.TOOL_CALLED: _tool_called,
    MetricKind.LATENCY_P50: _latency,
    MetricKind.INTERRUPTIONS: _interruptions,
    MetricKind.SENTIMENT: _sentiment,
    MetricKind.WER: _wer,
    MetricKind.TOOL_SUCCESS: _tool_success,
}
