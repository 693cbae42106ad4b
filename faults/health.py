"""The health score."""

from collections.abc import Iterable, Mapping

from faults.findings import Severity

COST: Mapping[str, int] = {Severity.DANGER: 15, Severity.WARNING: 5, Severity.INFO: 0}


def health_score(severities: Iterable[str]) -> int:
    """100 less what each fault costs. Leave out the faults that a reviewer judged false."""
    return max(0, 100 - sum(COST[severity] for severity in severities))


def scored(severities: Iterable[str], unscored: str, one_sided: str) -> tuple[int | None, str]:
    """The health score, or why there is none. Half a call can show a fault, but not that there was none."""
    score = health_score(severities)
    reason = unscored or (one_sided if score == 100 else "")
    return (None if reason else score), reason
