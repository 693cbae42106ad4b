"""What `voicelens analyze --cohort` says of a call's result."""

from collections.abc import Iterator
from typing import Any

STATUSES = {
    "pass": "pass",
    "fail": "FAIL",
    "not_applicable": "not applicable",
    "unsure": "unsure",
    "unsupported": "not judged",
    "pending": "not answered",
}


def result_failures(result: dict[str, Any]) -> list[str]:
    if result["passed"] is not False:
        return []
    failed = [outcome for outcome in _outcomes(result) if outcome["passed"] is False]
    if required := [outcome for outcome in failed if outcome["must_pass"]]:
        return [f"“{outcome['name']}” must pass. {outcome['explanation']}" for outcome in required]
    under = f"The weighted score, {result['weighted_score']:g}, is under {result['pass_threshold']}."
    return [f"{under} Failed: {_names(failed)}."]


def why_no_verdict(result: dict[str, Any]) -> str:
    """Empty where the call passed or failed."""
    if result["passed"] is not None:
        return ""
    if not result["open"]:
        return "No verdict: no criterion or metric of the cohort applies to this call."
    unanswered = [each for each in _outcomes(result) if each["passed"] is None and each["status"] != "not_applicable"]
    return f"The result stays open: the judge has no answer to {_names(unanswered)}."


def result_lines(result: dict[str, Any]) -> Iterator[str]:
    verdict = {True: "passed", False: "failed", None: "open" if result["open"] else "no verdict"}[result["passed"]]
    score = result["weighted_score"]
    weighted = "" if score is None else f", weighted score {score:g} against {result['pass_threshold']}"
    yield ""
    yield f"  {result['cohort']}: {verdict}{weighted}"
    for outcome in _outcomes(result):
        yield f"    {STATUSES[outcome['status']]:<14}  {outcome['name']}: {outcome['explanation']}"


def _outcomes(result: dict[str, Any]) -> list[dict[str, Any]]:
    return [*result["criteria"], *result["metrics"]]


def _names(outcomes: list[dict[str, Any]]) -> str:
    return ", ".join(f"“{outcome['name']}”" for outcome in outcomes)
