"""Adding what a language model found to what the detectors found, so that no fault counts twice."""

from collections.abc import Iterable
from dataclasses import replace

from calls.unscored import ONE_SIDED
from faults.findings import Finding, Severity
from faults.grading import Grade
from faults.health import scored
from rubrics.spec import RubricSpec

# Two findings in one group that share a turn are one fault under two names.
OVERLAPPING_CODES = (
    {"FALSE_CONFIRMATION", "UNSUPPORTED_CLAIM"},
    {"STUCK_LOOP", "REPETITION", "SELF_REPEAT"},
)
ABOUT_THE_WHOLE_CALL = {"FAILED_HANDOFF", "ABRUPT_END", "TALK_OVER"}
ABOUT_ONE_TOOL_CALL = {"FALSE_CONFIRMATION", "WRONG_TOOL_INPUT", "UNCONFIRMED_ACTION", "STUCK_LOOP"}


def with_model_findings(graded: Grade, rubric: RubricSpec, from_model: Iterable[Finding]) -> Grade:
    wanted = switched_on(from_model, rubric)
    one_sided = graded.unscored_reason in ONE_SIDED.values()
    if not wanted or (graded.unscored_reason and not one_sided):
        return graded
    merged = merge_findings(graded.findings, wanted)
    findings = merged[: len(graded.findings)]
    for new in merged[len(graded.findings) :]:
        later = (place for place, old in enumerate(findings) if old.turn_indices[:1] > new.turn_indices[:1])
        findings.insert(next(later, len(findings)), new)
    health, unscored = scored((item.severity for item in findings), "", graded.unscored_reason)
    return replace(graded, findings=tuple(findings), health_score=health, unscored_reason=unscored)


def switched_on(findings: Iterable[Finding], rubric: RubricSpec) -> list[Finding]:
    return [finding for finding in findings if finding.code not in rubric.detection.disabled]


def merge_findings(detected: Iterable[Finding], from_model: Iterable[Finding]) -> list[Finding]:
    """A detector's finding stands for the model's. One that was only a thing to check takes the model's severity."""
    merged = list(detected)
    for new in from_model:
        same = [place for place, old in enumerate(merged) if _is_same_fault(old, new)]
        if any(merged[place].severity is not Severity.INFO for place in same):
            continue
        if to_check := [place for place in same if merged[place].code == new.code]:
            merged[to_check[0]] = replace(merged[to_check[0]], severity=new.severity, message=new.message)
        else:
            merged.append(new)
    return merged


def _is_same_fault(one: Finding, other: Finding) -> bool:
    shares_a_turn = bool(_spoken_turns(one) & _spoken_turns(other))
    if one.code != other.code:
        return shares_a_turn and any({one.code, other.code} <= group for group in OVERLAPPING_CODES)
    shares_a_tool_call = one.code in ABOUT_ONE_TOOL_CALL and bool(_tool_calls(one) & _tool_calls(other))
    return shares_a_turn or shares_a_tool_call or one.code in ABOUT_THE_WHOLE_CALL


def _spoken_turns(finding: Finding) -> set[int]:
    return {item.turn_index for item in finding.evidence if item.turn_index is not None and not item.source}


def _tool_calls(finding: Finding) -> set[int]:
    return {item.tool_index for item in finding.evidence if item.tool_index is not None}
