import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa.judges import fit_threshold


def agreement(labels, threshold):
    return sum((margin > threshold) == said_yes for margin, said_yes in labels)


CASES = {
    "a judge too quick to say yes": ([(0.5, False), (1.0, False), (3.0, True), (4.0, True)], 2.0),
    "a judge too slow to": ([(-5.0, False), (-4.0, False), (-2.0, True), (-1.0, True)], -3.0),
    "only yes, and just past the lowest": ([(-2.0, True), (-1.0, True), (1.0, True), (2.0, True)], -3.0),
    "already right": ([(-2.0, False), (-1.0, False), (3.0, True), (4.0, True)], None),
    "too few labels": ([(1.0, False), (2.0, False), (3.0, True)], None),
}


@pytest.mark.parametrize(("labels", "threshold"), CASES.values(), ids=CASES)
def test_the_threshold_for_yes(labels, threshold):
    assert fit_threshold(labels) == threshold


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.integers(-6, 6).map(float), st.booleans()), min_size=4, max_size=20))
def test_no_other_cut_agrees_with_more_marks(labels):
    assert agreement(labels, fit_threshold(labels) or 0) == max(agreement(labels, step / 2) for step in range(-14, 15))
