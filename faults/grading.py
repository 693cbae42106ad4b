"""A conversation and a rubric in, a grade out. No audio, no database: any call can be graded again in milliseconds."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from calls.conversation import Conversation
from calls.metrics import Metrics, measure
from calls.parts import live
from calls.timing import has_times
from calls.unscored import one_sided_reason, unscored_reason
from faults.branches import choose_branch, rules_for
from faults.detectors import DETECTORS, traits
from faults.findings import Finding, Need, Rules
from faults.health import scored
from faults.needs import unmet_needs
from faults.sentiment import SentimentPoint, curve
from rubrics.spec import COMPLIANCE_CODES, RubricSpec

# What these find on a call with one side still counts, but that they find nothing shows nothing.
_NEED_BOTH_SIDES = ("REPETITION", "CONTEXT_LOSS", "MISSED_CORRECTION", "MISSED_PIVOT", "AGENT_LATENCY")


@dataclass(frozen=True, slots=True)
class NotEvaluated:
    code: str
    reason: str


@dataclass(frozen=True, slots=True)
class Grade:
    findings: tuple[Finding, ...]  # in the order of the call, after those that concern all of it
    not_evaluated: tuple[NotEvaluated, ...]
    branch: str | None
    branch_reason: str
    metrics: Metrics
    health_score: int | None  # None for a call that is not scored
    unscored_reason: str
    sentiment: tuple[SentimentPoint, ...]
    hold_phrases: Sequence[str] = ()  # the rubric's own, by which holds were found


def grade(conversation: Conversation, rubric: RubricSpec, branch: str | None = None) -> Grade:
    conversation = with_rubric_sources(conversation, rubric)
    chosen, branch_reason = choose_branch(conversation, rubric, branch)
    unscored = unscored_reason(conversation)
    findings, not_evaluated = run_detectors(conversation, rules_for(conversation, rubric, chosen), unscored)
    health, unscored_as = scored((finding.severity for finding in findings), unscored, one_sided_reason(conversation))
    return Grade(
        findings=findings,
        not_evaluated=not_evaluated,
        branch=chosen.name if chosen else None,
        branch_reason=branch_reason,
        metrics=measure(conversation, rubric.detection.hold_phrases),
        health_score=health,
        unscored_reason=unscored_as,
        sentiment=() if unscored or Need.ENGLISH in unmet_needs(conversation) else curve(live(conversation)),
        hold_phrases=rubric.detection.hold_phrases,
    )


def with_rubric_sources(conversation: Conversation, rubric: RubricSpec) -> Conversation:
    """The call with the rubric's instructions if it brings none of its own, and likewise its knowledge."""
    instructions, knowledge = (
        conversation.instructions or rubric.instructions,
        conversation.knowledge or rubric.knowledge,
    )
    if (instructions, knowledge) == (conversation.instructions, conversation.knowledge):
        return conversation
    return replace(conversation, instructions=instructions, knowledge=knowledge)


def run_detectors(
    conversation: Conversation, rules: Rules, unscored: str, codes: Container[str] = DETECTORS
) -> tuple[tuple[Finding, ...], tuple[NotEvaluated, ...]]:
    """What the detectors of these codes find, and those that cannot run. A backtest asks for only some."""
    unmet, spoken = unmet_needs(conversation), live(conversation)
    one_sided = one_sided_reason(conversation)
    findings: list[Finding] = []
    not_evaluated = []
    for code, detector in DETECTORS.items():
        if code not in codes or _is_disabled(code, rules):
            continue
        lacks = [need for need in unmet if need in detector.NEEDS]
        if unscored and not traits(code).runs_unscored:
            not_evaluated.append(NotEvaluated(code, unscored))
            continue
        if lacks:
            not_evaluated.append(NotEvaluated(code, unmet[min(lacks, key=list(Need).index)]))
        elif one_sided and code in _NEED_BOTH_SIDES:
            not_evaluated.append(NotEvaluated(code, one_sided))
        if _can_run(conversation, lacks):
            findings += detector.detect(conversation if traits(code).hears_recordings else spoken, rules)
    return tuple(sorted(findings, key=lambda finding: _place(finding, conversation))), tuple(not_evaluated)


def _is_disabled(code: str, rules: Rules) -> bool:
    return code in rules.detection.disabled and code not in COMPLIANCE_CODES


def _can_run(conversation: Conversation, lacks: list[Need]) -> bool:
    """A call that is timed in part is not clean in the rest, but what can be measured still counts."""
    return not lacks or (lacks == [Need.TIMES] and has_times(conversation))


def _place(finding: Finding, conversation: Conversation) -> float:
    if not finding.evidence:
        return -1.0
    if finding.time is not None:
        return finding.time
    first = min(finding.turn_indices, default=0)
    return first if not has_times(conversation) else conversation.turns[first].start or 0.0
