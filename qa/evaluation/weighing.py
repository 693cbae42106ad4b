"""From answers and measurements to scores, and from those to a weighted score and a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from qa.evaluation.items import ItemSpec
from qa.judges import Abstention

PENDING = "pending"  # beside qa.judges.Abstention: the judge has not answered yet
FOR_A_REVIEWER = (Abstention.UNSURE, Abstention.UNSUPPORTED)
FOR_A_PERSON = "unanswered"  # the judge is not asked
UNANSWERED = (PENDING, FOR_A_PERSON, *FOR_A_REVIEWER)
NOT_APPLICABLE = "not_applicable"
APPLIES = "applies"  # of a section


class Scored(NamedTuple):
    item: ItemSpec
    status: str
    score: float | None


@dataclass(frozen=True, slots=True)
class Totals:
    weighted_score: float | None
    # Where the answers that are still to come could take the weighted score. None when none is to come.
    lowest_score: float | None
    highest_score: float | None
    must_pass_failed: bool
    must_pass_open: bool  # a must-pass question has no answer
    unsure: bool

    def passed(self, threshold: float) -> bool | None:
        """None where nothing applies, or an answer that is still to come could change it."""
        if self.must_pass_failed:
            return False
        if self.weighted_score is None:
            return None
        if (self.weighted_score if self.highest_score is None else self.highest_score) < threshold:
            return False
        could_fail = self.must_pass_open or (self.lowest_score is not None and self.lowest_score < threshold)
        return None if could_fail else True


def metric_score(value: float, target: float, worst: float) -> float:
    """100 at the target or better, falling in a line to 0 at the worst."""
    return round(100 * min(1.0, max(0.0, (value - worst) / (target - worst))), 2)


def grade(item: ItemSpec, passed: bool | None, value: float | None) -> tuple[bool | None, float | None]:
    """Whether it passed, and its score. A metric is graded by its value, and anything else by `passed`."""
    if item.is_metric and not item.is_yes_no and value is not None:
        assert item.target is not None and item.worst is not None
        reached = value <= item.target if item.target < item.worst else value >= item.target
        return reached, metric_score(value, item.target, item.worst)
    return passed, None if passed is None else 100.0 * passed


def status_of(passed: bool | None, abstention: str) -> str:
    if passed is not None:
        return "pass" if passed else "fail"
    return abstention or NOT_APPLICABLE


def section_status(applies: float | None, abstention: str) -> str:
    if applies is None:
        return abstention or NOT_APPLICABLE
    return APPLIES if applies else NOT_APPLICABLE


def in_sections(outcomes: Sequence[Scored]) -> list[Scored]:
    """Nothing counts in a section that does not apply, and nothing loses points in one that may not."""
    sections = {item.name: status for item, status, _ in outcomes if item.is_section}

    def held(outcome: Scored) -> Scored:
        status = APPLIES if outcome.item.voicemail else sections.get(outcome.item.section, APPLIES)
        if status == NOT_APPLICABLE or (status != APPLIES and outcome.status == "fail"):
            return Scored(outcome.item, status, None)
        return outcome

    return [held(outcome) for outcome in outcomes]


def weigh(outcomes: Sequence[Scored], *, resolution_open: bool) -> Totals:
    """`resolution_open` says that the judge has read the call and could not tell whether it was resolved."""
    counted = [(outcome.item.weight, outcome.score) for outcome in outcomes if outcome.score is not None]
    awaited = [outcome.item for outcome in outcomes if _is_awaited(outcome) and not outcome.item.is_section]
    lowest, highest = (
        _mean([*counted, *((item.weight, score) for item in awaited)]) if awaited else None for score in (0, 100)
    )
    return Totals(
        weighted_score=_mean(counted),
        lowest_score=lowest,
        highest_score=highest,
        must_pass_failed=any(outcome.item.must_pass and outcome.status == "fail" for outcome in outcomes),
        must_pass_open=any(item.must_pass for item in awaited),
        unsure=resolution_open or any(outcome.status in FOR_A_REVIEWER for outcome in outcomes),
    )


def _is_awaited(outcome: Scored) -> bool:
    """Whether the verdict allows for this answer to come. An ordinary question that is unsure is left out."""
    return outcome.status in (PENDING, FOR_A_PERSON) or (outcome.item.must_pass and outcome.status in FOR_A_REVIEWER)


def _mean(scores: Sequence[tuple[float, float]]) -> float | None:
    total = sum(weight for weight, _ in scores)
    return round(sum(weight * score for weight, score in scores) / total, 2) if total else None
