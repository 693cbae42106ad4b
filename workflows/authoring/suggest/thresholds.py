"""The threshold that agrees best with the verdicts.

Each detector runs once with its threshold wide open, which measures every judged place under the rest of the draft.
Every candidate is then a comparison with those figures. A detector that reports no such figure is run at each
candidate instead, and a fault's figure is the highest at which it is still found.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from faults.detectors import DETECTORS, is_excused, traits
from faults.traits import TunableSetting
from rubrics.checks import detection_problems
from rubrics.spec import Detection
from rubrics.thresholds import with_threshold
from workflows.authoring.suggest.judged import LEAST_GAIN, JudgedCall, Suggestion, is_confirmed

Measure = tuple[float, bool]  # the figure, and whether the reviewer confirmed the fault
TUNABLE = tuple(
    sorted((each for code in DETECTORS for each in traits(code).tunable), key=lambda each: bool(each.candidates))
)


def thresholds(judged: Sequence[JudgedCall], detection: Detection) -> Iterator[Suggestion]:
    for tunable in TUNABLE:
        if tunable.code not in detection.disabled:
            measures = list((_highest_firing if tunable.candidates else _measures)(tunable, judged, detection))
            tried = (_tried(tunable, value, measures, detection) for value in _candidates(tunable, measures, detection))
            # Between equals, keep more confirmed faults; `max` then takes the first, which is the roundest.
            best = max(tried, key=lambda each: (_gain(each), each.missed_found - each.confirmed_lost), default=None)
            if best and _gain(best) >= LEAST_GAIN:
                yield best


def _measures(tunable: TunableSetting, judged: Sequence[JudgedCall], detection: Detection) -> Iterator[Measure]:
    opened = replace(detection, **tunable.opened)
    for each in judged:
        for finding, fault in each.findings(tunable.code, opened):
            # Confirming an announced hold says that it was a hold, not that it was too long.
            on_a_hold = is_excused(fault.code, fault.severity)
            governed = finding.subject == tunable.subject and finding.severity in tunable.severities
            if governed and not on_a_hold and finding.value is not None:
                yield finding.value, is_confirmed(fault)


def _highest_firing(tunable: TunableSetting, judged: Sequence[JudgedCall], detection: Detection) -> Iterator[Measure]:
    values = sorted({*tunable.candidates, getattr(detection, tunable.setting)})
    for each in judged:
        yield from {
            fault.pk: (value, is_confirmed(fault))
            for value in values
            for _, fault in each.findings(tunable.code, with_threshold(detection, tunable.setting, value))
        }.values()


def _candidates(tunable: TunableSetting, measures: Sequence[Measure], detection: Detection) -> Iterator[float]:
    """Round values on both sides of every figure, the nearest to the present one first, that the rubric would allow."""
    current = getattr(detection, tunable.setting)
    yield from sorted(tunable.candidates, key=lambda value: abs(value - current))
    for step in tunable.steps:
        near = {
            round((math.floor(figure / step) + offset) * step, 6) for figure, _ in measures for offset in (-1, 0, 1)
        }
        for value in sorted(near, key=lambda value: (abs(value - current), value)):
            if not any(detection_problems(with_threshold(detection, tunable.setting, value))):
                yield value


def _tried(tunable: TunableSetting, value: float, measures: Sequence[Measure], detection: Detection) -> Suggestion:
    current = getattr(detection, tunable.setting)
    moved = [
        (confirmed, fires)
        for figure, confirmed in measures
        if (fires := tunable.fires(figure, value)) != tunable.fires(figure, current)
    ]
    return Suggestion(
        tunable.setting,
        value,
        current,
        verdicts=len(measures),
        false_positives_cured=moved.count((False, False)),
        confirmed_lost=moved.count((True, False)),
        missed_found=moved.count((True, True)),
        false_positives_raised=moved.count((False, True)),
    )


def _gain(tried: Suggestion) -> int:
    return tried.false_positives_cured + tried.missed_found - tried.confirmed_lost - tried.false_positives_raised
