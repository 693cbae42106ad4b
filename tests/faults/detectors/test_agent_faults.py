"""The four detectors that hold an agent's words against its sources, on the scripts in agent_cases/."""

from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.labelled import read_script
from faults.grading import grade
from faults.serialization import finding_json
from rubrics.spec import Effect, RubricSpec, Tool

CODES = {"FALSE_CONFIRMATION", "UNSUPPORTED_CLAIM", "WRONG_TOOL_INPUT", "UNCONFIRMED_ACTION"}
FAILED_BOOKING = """
    C: Please book me in for Tuesday.
    T: book {"day": "Tuesday"} -> {"error": "full"}
    A: You're booked. See you then.
"""


def cases():
    for path in sorted(Path(__file__).with_name("agent_cases").glob("*.txt")):
        for section in path.read_text(encoding="utf-8").removeprefix("= ").split("\n= "):
            code, _, scripts = section.partition("\n")
            for number, script in enumerate(scripts.strip().split("\n\n"), 1):
                yield pytest.param(path.stem, script, {code} - {"clean"}, id=f"{path.stem}-{code}-{number}")


def found(conversation, **rubric):
    return [finding for finding in grade(conversation, RubricSpec(**rubric)).findings if finding.code in CODES]


@pytest.mark.parametrize(("language", "script", "codes"), list(cases()))
def test_a_script_raises_its_code_and_no_other(language, script, codes):
    assert {finding.code for finding in found(read_script(script, language))} == codes


def test_evidence_has_the_words_and_the_tool_call():
    (finding,) = found(read_script(FAILED_BOOKING))
    words, tool = finding_json(finding)["evidence"]
    assert (finding.subject, finding.severity, words["text"]) == ("book", "danger", "You're booked.")
    assert (tool["source"], tool["toolIndex"]) == ("tool", 0)
    assert tool["text"] == 'book({"day": "Tuesday"}) → {"error": "full"}'


def test_a_tool_call_is_placed_by_its_time_or_by_its_turn():
    placed = read_script(FAILED_BOOKING)
    timed = replace(placed, tool_calls=(replace(placed.tool_calls[0], after_turn=None, time=placed.turns[0].end),))
    untimed = replace(placed, turns=tuple(replace(turn, start=None, end=None) for turn in placed.turns))
    assert [[finding.code for finding in found(each)] for each in (timed, untimed)] == [["FALSE_CONFIRMATION"]] * 2


@pytest.mark.parametrize("change", [{"tool_calls": (), "tool_calls_known": False}, {"language": "fr"}])
def test_a_call_that_lacks_what_they_need_is_not_evaluated(change):
    graded = grade(replace(read_script(FAILED_BOOKING), **change), RubricSpec())
    assert {item.code for item in graded.not_evaluated} >= CODES
    assert not CODES & {finding.code for finding in graded.findings}


def test_a_rubric_says_what_a_vague_tool_does():
    conversation = read_script('C: What if I cancelled?\nT: flow_7 {} -> "ok"')
    assert found(conversation) == []
    (finding,) = found(conversation, tools=(Tool("flow_7", Effect.CANCELS),))
    assert (finding.code, finding.severity) == ("UNCONFIRMED_ACTION", "warning")


def test_a_contradicted_price_is_a_danger_and_one_from_nowhere_a_warning():
    told = "I: A wash is $30.\nT: none\nC: Tell me more.\nA: "
    contradicted, invented = (found(read_script(told + said))[0] for said in ("A wash is $20.", "Towels are $20."))
    assert (contradicted.severity, contradicted.evidence[1].text) == ("danger", "A wash is $30.")
    assert (invented.severity, invented.subject) == ("warning", "price")


def test_a_bare_all_set_is_a_danger_only_straight_after_an_order():
    order = "C: Please cancel my visit.\nT: none\n"
    later = "A: What is your name?\nC: Ann Lee.\n"
    severities = [found(read_script(f"{order}{between}A: You're all set."))[0].severity for between in ("", later)]
    assert severities == ["danger", "info"]
