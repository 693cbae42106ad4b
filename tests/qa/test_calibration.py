import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa.calibration import Mark, calibrate
from tests.qa.cohorts import booking, fields, make_cohort, results, scored

scores = st.integers(0, 100).map(float) | st.floats(0, 100)


@st.composite
def mark(draw):
    lowest, score, highest = sorted(draw(scores) for _ in range(3))
    awaited = (lowest, highest, draw(st.booleans())) if draw(st.booleans()) else ()
    return Mark(score, draw(st.booleans()), draw(st.booleans()), *awaited)


marks = st.lists(mark(), min_size=2, max_size=12)


def verdict(mark, threshold):
    ends = [mark.weighted_score] if mark.lowest_score is None else [mark.lowest_score, mark.highest_score]
    possible = {score >= threshold and not mark.must_pass_failed for score in ends}
    possible |= {False} if mark.must_pass_open else set()
    return possible.pop() if len(possible) == 1 else None


def agreement(marked, threshold):
    return sum(verdict(mark, threshold) == mark.marked_passed for mark in marked) / len(marked)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(marks, st.integers(0, 100))
def test_it_agrees_with_trying_every_threshold(marked, current):
    curve = [agreement(marked, threshold) for threshold in range(101)]
    best = [threshold for threshold in range(101) if curve[threshold] == max(curve)]
    fit = calibrate(marked, current)
    assert fit.curve == curve
    assert fit.threshold == min(best, key=lambda threshold: abs(threshold - current))
    assert (fit.accuracy, fit.previous_accuracy, fit.samples) == (max(curve), curve[current], len(marked))
    assert calibrate(marked, fit.threshold).threshold == fit.threshold


@pytest.fixture
def marked(api):
    """Weighted 50 and marked passed, 25 and marked failed, and an unmarked 60."""
    cohort = make_cohort(api)
    high, low, unmarked = (scored(api, cohort, booking(wait)) for wait in (5, 6.5, 4.4))
    api.patch(high, {"override": "pass"})
    api.patch(low, {"override": "fail"})
    return cohort, high, unmarked


def test_a_preview_changes_nothing(api, marked):
    cohort, _, unmarked = marked
    fit = api.post(f"{cohort}/calibrate", {"apply": False}).json()
    assert len(fit.pop("curve")) == 101
    now = {"previous_threshold": 70, "previous_accuracy": 0.5}
    assert fit == {"threshold": 50, "accuracy": 1, "samples": 2, "applied": False, **now}
    assert api.post(f"{cohort}/calibrate", {"aply": False}).status_code == 400
    assert fields(api, cohort, "pass_threshold", "last_calibration") == (70, None)
    assert fields(api, unmarked, "passed") == (False,)


def test_applying_is_the_default_and_reaches_every_result(api, marked):
    cohort, high, unmarked = marked
    assert api.post(f"{cohort}/calibrate").json()["applied"] is True
    threshold, kept = fields(api, cohort, "pass_threshold", "last_calibration")
    assert kept.pop("timestamp")
    assert kept == {"threshold": 50, "accuracy": 1, "previous_threshold": 70, "previous_accuracy": 0.5, "samples": 2}
    assert (threshold, *fields(api, unmarked, "passed"), *fields(api, high, "passed")) == (50, True, True)
    assert len(results(api, cohort, filter="failed")) == 1


def test_a_mark_without_a_weighted_score_is_not_one_of_the_two(api):
    cohort = make_cohort(api)
    for said in (booking(), booking(timed=False)):
        api.patch(scored(api, cohort, said), {"override": "pass"})
    response = api.post(f"{cohort}/calibrate", {"apply": False})
    assert response.status_code == 400
    assert response.json() == {"detail": "Mark at least 2 calls as passed or failed before calibrating"}
