from dataclasses import replace

import pytest

from calls.conversation import EndedBy, ToolCall
from faults.grading import grade
from faults.model_findings import with_model_findings
from qa.judges import JudgeError
from qa.judges.endpoint import EndpointJudge
from rubrics.spec import AGENT_CODES, Detection, RubricSpec
from tests.qa.judges.fake_endpoint import FakeEndpoint, completion, fault, faults, refusal
from tests.scripts import agent, conversation, customer, pause

CALL = conversation(
    customer("A check-up on Tuesday, please. Can I bring my dog?"),
    agent("Oh, do bring Rex along."),
    agent("You're all booked for Tuesday."),
    instructions="You answer for Elm Dental. The building is for humans only.",
    tool_calls=(ToolCall("book_visit", arguments={"day": "Tuesday"}, result={"error": "slot taken"}, after_turn=1),),
    ended_by=EndedBy.CUSTOMER,
)
DOGS = fault("UNSUPPORTED_CLAIM", (1, "Do bring rex"), source="for humans only")
BOOKED = fault("FALSE_CONFIRMATION", (2, "You're all booked"), source='"error": "slot taken"')


@pytest.fixture
def server():
    with FakeEndpoint() as server:
        yield server


@pytest.fixture
def found(server):
    def found(*written, said=CALL, codes=AGENT_CODES, **settings):
        server.read_faults = lambda request: faults(*written)
        return EndpointJudge(server.url, **settings).find_faults(said, codes)

    return found


def graded(rubric, findings):
    return with_model_findings(grade(CALL, rubric), rubric, findings)


def test_a_finding_has_both_sides_as_the_call_has_them(found):
    dogs, booked = found(DOGS, BOOKED)
    assert (dogs.severity, dogs.turn_indices, dogs.time) == ("danger", (1,), CALL.turns[1].start)
    assert [(item.source, item.text) for item in dogs.evidence] == [
        ("", "do bring Rex"),
        ("instructions", "The building is for humans only."),
    ]
    assert (booked.evidence[1].text, booked.evidence[1].tool_index) == ("book_visit: error: slot taken", 0)


DROPPED = {
    "words never said": fault("UNSUPPORTED_CLAIM", (1, "cats are welcome"), source="for humans only"),
    "the customer's words": fault("UNSUPPORTED_CLAIM", (0, "bring my dog"), source="for humans only"),
    "an invented instruction": DOGS | {"source": "dogs are forbidden"},
    "an invented result": BOOKED | {"source": "error: calendar offline"},
    "an instruction for a tool": BOOKED | {"source": "for humans only"},
    "no tool call": fault("WRONG_TOOL_INPUT", (0, "Tuesday")),
    "no words": fault("FALSE_CONFIRMATION", source="slot taken"),
    "low confidence": DOGS | {"confidence": "low"},
    "another code": DOGS | {"code": "DEAD_AIR"},
    "a loop of one": fault("STUCK_LOOP", (1, "do bring Rex"), source="slot taken"),
    "the caller hung up": fault("ABRUPT_END", (0, "Can I bring my dog")),
    "nobody overlapped": fault("TALK_OVER", (1, "Rex")),
}


@pytest.mark.parametrize("written", DROPPED.values(), ids=DROPPED)
def test_a_finding_that_the_call_does_not_bear_out_is_dropped(found, written):
    assert found(written) == ()


def test_only_a_model_that_saw_every_source_may_say_that_none_holds_a_fact(found):
    unsupported = DOGS | {"source": ""}
    assert [finding.severity for finding in found(unsupported)] == ["warning"]
    assert found(unsupported, said=replace(CALL, instructions="Park behind the house. " * 2000)) == ()


def test_never_called_is_not_believed_after_a_tool_that_acts_has_worked(found):
    def after(name):
        said = replace(CALL, tool_calls=(ToolCall(name, success=True, after_turn=0),))
        return len(found(BOOKED | {"source": ""}, said=said))

    assert (after("find_slots"), after("book_visit")) == (1, 0)


def test_talking_over_needs_three_real_overlaps(found):
    steps = [step for _ in range(3) for step in (customer("I was going to say that"), pause(-1), agent("Your name?"))]
    written = fault("TALK_OVER", *((turn, "Your name") for turn in (1, 3, 5)))
    assert [finding.turn_indices for finding in found(written, said=conversation(*steps))] == [(1, 3, 5)]


def test_a_fault_that_a_detector_finds_too_counts_once(found):
    same_under_another_name = BOOKED | {"code": "UNSUPPORTED_CLAIM"}
    alone = grade(CALL, RubricSpec())
    assert [finding.code for finding in alone.findings] == ["FALSE_CONFIRMATION"]
    for written in (BOOKED, same_under_another_name):
        assert graded(RubricSpec(), found(written)) == alone
    assert graded(RubricSpec(), found(DOGS, DOGS)).health_score == alone.health_score - 15


def test_a_code_that_is_off_is_neither_asked_for_nor_counted(found, server):
    off = RubricSpec(detection=Detection(disabled=frozenset({"UNSUPPORTED_CLAIM"})))
    assert graded(off, found(DOGS)) == grade(CALL, off)
    assert found(DOGS, codes=["FALSE_CONFIRMATION"]) == ()
    assert "UNSUPPORTED_CLAIM" not in server.fault_requests[-1].instructions


@pytest.mark.parametrize("reply", [refusal(500, "down"), completion("No."), completion({"faults": [{"code": []}]})])
def test_a_failure_is_an_error_to_retry(server, reply):
    server.read_faults = lambda request: reply
    with pytest.raises(JudgeError) as caught:
        EndpointJudge(server.url).find_faults(CALL, AGENT_CODES)
    assert caught.value.retry
