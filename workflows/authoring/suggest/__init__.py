"""Changes to a draft that would agree better with reviewers' verdicts. Only the author applies one."""

from dataclasses import dataclass, replace

from django.db.models import QuerySet

from calls.models import Call
from rubrics.models import Rubric
from rubrics.parsing import parse
from rubrics.thresholds import with_threshold
from rubrics.versions import save_draft
from workflows.authoring.suggest.holds import hold_phrases
from workflows.authoring.suggest.judged import Suggestion, judged_calls
from workflows.authoring.suggest.thresholds import thresholds

__all__ = ["Suggestion", "Suggestions", "accept", "suggest"]


@dataclass(frozen=True, slots=True)
class Suggestions:
    verdicts: int  # how many were read
    suggestions: list[Suggestion]


def suggest(rubric: Rubric, calls: QuerySet[Call]) -> Suggestions:
    judged, detection = judged_calls(rubric, calls), rubric.draft_spec.detection
    found = [*hold_phrases(judged, detection), *thresholds(judged, detection)]
    return Suggestions(sum(len(call.faults) for call in judged), found)


def accept(rubric: Rubric, setting: str, value: str) -> Rubric:
    """Sets a threshold in the draft, or adds a hold phrase to it. Raises RubricError."""
    spec = rubric.draft_spec
    given = getattr(parse({"detection": {setting: value}}, spec.name).detection, setting)
    if setting == "hold_phrases":
        detection = replace(spec.detection, hold_phrases=tuple(dict.fromkeys(spec.detection.hold_phrases + given)))
    else:
        detection = with_threshold(spec.detection, setting, given)
    return save_draft(rubric, replace(spec, detection=detection))
