"""What a rubric would do to stored calls. Nothing here writes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from calls import edits
from calls.models import Call
from calls.unscored import one_sided_reason, unscored_reason
from faults.branches import choose_branch, rules_for
from faults.detectors import DETECTORS, traits
from faults.findings import Finding, Severity
from faults.grading import run_detectors, with_rubric_sources
from faults.health import scored
from faults.identity import match
from faults.model_findings import merge_findings, switched_on
from faults.models import Fault, Verdict
from faults.revision import GRADER
from faults.scorecards import reasons_not_to_score
from qa.readings import stored_findings
from rubrics.spec import AGENT_CODES, RubricSpec


class Kind(StrEnum):
    GAINED = "gained"
    LOST = "lost"
    CHANGED = "changed"  # the same fault, at another severity


@dataclass(frozen=True, slots=True)
class FaultChange:
    """It holds none of the call's words, so that a stored backtest has nothing to mask or erase."""

    kind: Kind
    code: str
    subject: str
    before: Severity | None
    after: Severity | None
    verdict: str | None
    time: float | None
    turn_index: int | None

    @property
    def silenced(self) -> bool:
        """Gone, or no longer held against the call, as dead air is once it counts as an announced hold."""
        return self.kind is Kind.LOST or (self.kind is Kind.CHANGED and self.after is Severity.INFO)


@dataclass(frozen=True, slots=True)
class Outcome:
    call_id: int
    before: int | None
    after: int | None
    changes: tuple[FaultChange, ...]

    @property
    def differs(self) -> bool:
        return bool(self.changes) or self.before != self.after

    def silenced(self, verdict: Verdict) -> int:
        return sum(change.silenced and change.verdict == verdict for change in self.changes)


class Replay:
    """What regrading calls with a rubric would change, by the rules of `faults.scorecards.store_grade`.

    A detector would only find again what it found before, unless its settings or the grading code have changed since.
    So only the detectors that the change reaches are run.
    """

    def __init__(self, spec: RubricSpec) -> None:
        self.spec = spec
        self._reached: dict[int, set[str]] = {}  # by the version that graded a call

    def outcome(self, call: Call) -> Outcome:
        stored = sorted(call.faults.all(), key=lambda fault: fault.pk)
        # A fault added since the last grading may stand for a finding that a regrade would pair with it.
        codes = self._codes_to_run(call) | {fault.code for fault in stored if fault.added and fault.code in DETECTORS}
        findings, reasons = self._detect(call, codes) if codes else ([], reasons_not_to_score(call.scorecard))
        pairs = list(_paired([fault for fault in stored if fault.code in codes], findings))
        untouched = [fault.severity for fault in stored if fault.counts and (fault.added or fault.code not in codes)]
        found = [new.severity for old, new in pairs if new and not (old and old.verdict == Verdict.FALSE_POSITIVE)]
        return Outcome(
            call_id=call.pk,
            before=call.scorecard.health_score,
            after=scored([*untouched, *found], *reasons)[0],
            changes=tuple(filter(None, (_change(old, new) for old, new in pairs))),
        )

    def _codes_to_run(self, call: Call) -> set[str]:
        scorecard = call.scorecard
        # A reviewer's edit regrades the call at once, but a branch that a later upload gives it does not.
        if scorecard.grader != GRADER or call.branch not in ("", scorecard.branch):
            return set(DETECTORS)
        version = scorecard.rubric_version_id
        if version not in self._reached:
            self._reached[version] = codes_reached(scorecard.rubric_version.spec, self.spec)
        reached = self._reached[version]
        # Whether a model's finding counts depends on what the detectors of other codes find.
        return set(DETECTORS) if reached and _model_findings(call) else reached

    def _detect(self, call: Call, codes: set[str]) -> tuple[Sequence[Finding], tuple[str, str]]:
        conversation, branch = with_rubric_sources(edits.current(call), self.spec), None
        if any(traits(code).phrases for code in codes):  # no other detector reads a branch
            branch, _ = choose_branch(conversation, self.spec, call.branch)
        unscored = unscored_reason(conversation)
        findings, _ = run_detectors(conversation, rules_for(conversation, self.spec, branch), unscored, codes)
        from_model = () if unscored else switched_on(_model_findings(call), self.spec)
        merged = merge_findings(findings, (item for item in from_model if item.code in codes))
        return merged, (unscored, one_sided_reason(conversation))


def _model_findings(call: Call) -> Sequence[Finding]:
    """As they were last read. A backtest asks no model."""
    return stored_findings(getattr(call, "reading", None))


def codes_reached(old: RubricSpec, new: RubricSpec) -> set[str]:
    """The codes whose detectors could find something else under the new rubric."""
    codes = set(old.detection.disabled ^ new.detection.disabled)
    if (old.instructions, old.knowledge, old.tools) != (new.instructions, new.knowledge, new.tools):
        codes.update(AGENT_CODES)
    for code, detector in DETECTORS.items():
        settings, phrases = (*detector.SETTINGS, *traits(code).other_settings), traits(code).phrases
        if any(getattr(old.detection, name) != getattr(new.detection, name) for name in settings):
            codes.add(code)
        if phrases and (getattr(old, phrases) != getattr(new, phrases) or old.branches != new.branches):
            codes.add(code)
    return codes


def _paired(stored: Sequence[Fault], findings: Sequence[Finding]) -> Iterator[tuple[Fault | None, Finding | None]]:
    """Each fault as it is and as it would be. One that a reviewer added stays, and stands for any that matches it."""
    matched = match([fault.finding for fault in stored], findings)
    for position, finding in enumerate(findings):
        old = stored[matched[position]] if position in matched else None
        if not (old and old.added):
            yield old, finding
    found = set(matched.values())
    yield from ((fault, None) for at, fault in enumerate(stored) if at not in found and not fault.added)


def _change(old: Fault | None, new: Finding | None) -> FaultChange | None:
    before = Severity(old.severity) if old and old.current else None
    after = new.severity if new else None
    shown = new or (old.finding if old else None)
    if shown is None or before == after:
        return None
    kind = Kind.GAINED if before is None else Kind.LOST if after is None else Kind.CHANGED
    turn = min(shown.turn_indices, default=shown.closest.turn_index if shown.closest else None)
    verdict = old.verdict if old else ""
    return FaultChange(kind, shown.code, shown.subject, before, after, verdict or None, shown.time, turn)
