"""A rubric's instructions, knowledge and tools, and the fault codes that are newer than a stored rubric."""

import json
from dataclasses import replace

import pytest

from faults.grading import with_rubric_sources
from rubrics.checks import MAX_INSTRUCTIONS_LENGTH, MAX_KNOWLEDGE_LENGTH
from rubrics.differences import Change, differences
from rubrics.files import RubricError, read_rubric, spec_from_dict, spec_to_dict, write_rubric
from rubrics.spec import AGENT_CODES, Detection, Effect, RubricSpec, Tool
from rubrics.stored import from_stored, to_stored
from tests.scripts import agent, conversation

FILE = """\
name: Dental
instructions: |
  # Role
  You answer for Elm Dental: we are #1.

    - A crown is $1,500.
knowledge:
  - We close at 5 pm on Fridays.
  - |
    Parking

    It is free.
tools:
  do_thing: Looks up
  runFlow7: charges
"""
SPEC = RubricSpec(
    "Dental",
    tools=(Tool("do_thing", Effect.LOOKS_UP), Tool("runFlow7", Effect.CHARGES)),
    instructions="# Role\nYou answer for Elm Dental: we are #1.\n\n  - A crown is $1,500.",
    knowledge=("We close at 5 pm on Fridays.", "Parking\n\nIt is free."),
)


def as_first_released(spec):
    return {key: to_stored(spec)[key] for key in ("name", "required", "forbidden", "branches", "detection")}


def test_a_file_holds_them_and_has_every_code_on():
    assert read_rubric(FILE.encode()) == SPEC


@pytest.mark.parametrize("text", [SPEC.instructions, "null", "a: b # c", "- 😀\n" * 3 + "é", "x - " * 600 + "1,500 y"])
def test_they_survive_export_and_storage(text):
    spec = spec_from_dict({**spec_to_dict(SPEC), "instructions": text, "knowledge": [text, text]})
    assert spec.instructions == text
    assert read_rubric(write_rubric(spec).encode()) == spec
    assert from_stored(json.loads(json.dumps(to_stored(spec)))) == spec


def test_the_largest_rubric_in_arabic_can_be_imported_again():
    spec = RubricSpec(instructions="م" * MAX_INSTRUCTIONS_LENGTH, knowledge=("م" * MAX_KNOWLEDGE_LENGTH,))
    assert read_rubric(write_rubric(spec).encode()) == spec


def test_a_line_of_hyphens_divides_knowledge():
    assert spec_from_dict({"knowledge": "Open at 9.\r\n---\r\nShut at 5.\n---"}).knowledge == (
        "Open at 9.",
        "Shut at 5.",
    )


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ({"instructions": "x" * (MAX_INSTRUCTIONS_LENGTH + 1)}, "50,001 characters, and the limit is 50,000"),
        ({"knowledge": ["x" * MAX_KNOWLEDGE_LENGTH, "y"]}, "limit is 100,000"),
        ({"instructions": {"a": "b"}}, "Expected text"),
        ({"knowledge": ["a\x00"]}, "control character"),
        ({"tools": {"go": "book"}}, 'Did you mean "books"'),
        ({"tools": {"go": "books", "GO": "ends"}}, "given twice"),
        ({"tools": ["go"]}, "Expected a mapping"),
    ],
)
def test_bad_ones_are_refused(written, reason):
    with pytest.raises(RubricError, match=reason):
        spec_from_dict(written)


def test_differences_show_only_the_lines_that_changed():
    changed = replace(SPEC, instructions=SPEC.instructions.replace("1,500", "900"), tools=SPEC.tools[:1])
    assert differences(SPEC, changed) == [
        Change("Tool", "runFlow7 charges", None),
        Change("Instructions", "  - A crown is $1,500.", "  - A crown is $900."),
    ]


def test_a_call_takes_from_the_rubric_only_what_it_lacks():
    call = with_rubric_sources(conversation(agent("Hello."), instructions="Its own."), SPEC)
    assert (call.instructions, call.knowledge) == ("Its own.", SPEC.knowledge)


def test_a_rubric_stored_before_a_code_existed_has_it_off_and_keeps_it_off():
    old = from_stored(as_first_released(RubricSpec(detection=Detection(disabled=frozenset({"DEAD_AIR"})))))
    assert old.detection.disabled == {"DEAD_AIR", *AGENT_CODES}
    assert from_stored(to_stored(old)) == old == read_rubric(write_rubric(old).encode())
    assert from_stored(to_stored(RubricSpec())).detection.disabled == set()
