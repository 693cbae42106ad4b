"""The tuning conversations, in every form. The unseen ones are only ever measured."""

import re
from pathlib import Path

import pytest

from benchmarks.detectors import mistakes
from benchmarks.labelled import EXAMPLES, read_examples


def each_mistake(lines):
    """From lines as `python -m benchmarks.detectors --errors` prints them: the place, the mistake and the form."""
    return {
        (place, mistake, form)
        for place, _, wrong in (line.partition(": ") for line in lines)
        for mistake, forms in re.findall(r"(\w+ \w+) \((.*?)\)", wrong)
        for form in forms.split(", ")
    }


KNOWN = each_mistake(Path(__file__).with_name("known_mistakes.txt").read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize("file", sorted((EXAMPLES / "tuning").glob("*.yaml")), ids=lambda file: file.stem)
def test_no_new_mistake_is_made(file):
    """One that has been mended, in all forms or in some, fails nothing."""
    made = each_mistake(f"{example.place}: {mistakes(example)}" for example in read_examples(file))
    assert made - KNOWN == set()


def test_a_line_is_read_as_one_mistake_for_each_form():
    assert each_mistake(
        ["en 1.2: missed REPETITION (as written, untimed); false SELF_REPEAT (untimed)", "en 1.3: "]
    ) == {
        ("en 1.2", "missed REPETITION", "as written"),
        ("en 1.2", "missed REPETITION", "untimed"),
        ("en 1.2", "false SELF_REPEAT", "untimed"),
    }
