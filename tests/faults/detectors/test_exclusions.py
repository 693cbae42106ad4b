"""Every exclusion has an example in its docstring, and one that is written as a script is run."""

import pytest

from benchmarks.labelled import read_script
from faults.detectors import DETECTORS, fault_name
from faults.exclusions import Exclusions, example_of, reason_of, recording
from faults.findings import Rules

RULES = [
    pytest.param(detector, rule, id=f"{code}-{rule.__name__}")
    for code, detector in DETECTORS.items()
    for exclusions in vars(detector).values()
    if isinstance(exclusions, Exclusions)
    for rule in exclusions.rules
]


@pytest.mark.parametrize(("detector", "rule"), RULES)
def test_an_exclusion_drops_its_example(detector, rule):
    example = example_of(rule)
    assert reason_of(rule)
    assert example
    if example.startswith(("A: ", "C: ", "I: ", "T: ")):
        with recording() as decisions:
            findings = list(detector.detect(read_script(example), Rules()))
        assert rule.__name__ in [decision.dropped_by for decision in decisions]
        assert findings == []


def test_each_code_has_a_plain_name_of_its_own():
    assert len({detector.TRAITS.name for detector in DETECTORS.values()}) == len(DETECTORS)
    assert (fault_name("AGENT_LATENCY"), fault_name("NO_LONGER_RAISED")) == ("Slow answer", "No longer raised")
