import json
from dataclasses import replace

import pytest

from calls.conversation import Conversation, Word
from faults.detectors import DETECTORS
from faults.grading import grade
from faults.health import health_score
from faults.serialization import scorecard_json
from rubrics.spec import FAULT_CODES, Branch, Detection, Phrase, RubricSpec
from tests.scripts import agent, conversation, customer, pause

NOTICE = Phrase(("this call may be recorded", "we record calls"))
PROMISE = Phrase(("I guarantee",))
RUBRIC = RubricSpec(required=(NOTICE,), forbidden=(PROMISE,))
SLOW = conversation(agent("This call may be recorded."), customer("Is it covered?"), pause(9), agent("It is."))


def found(call, code, rubric=RUBRIC):
    return [finding for finding in grade(call, rubric).findings if finding.code == code]


def skipped(call):
    return {item.code: item.reason for item in grade(call, RUBRIC).not_evaluated}


def test_every_code_has_a_detector():
    assert tuple(DETECTORS) == FAULT_CODES
    assert all(hasattr(Detection(), name) for detector in DETECTORS.values() for name in detector.SETTINGS)


@pytest.mark.parametrize(("severities", "score"), [([], 100), (["danger", "warning", "info"], 80), (["danger"] * 7, 0)])
def test_health_score(severities, score):
    assert health_score(severities) == score


@pytest.mark.parametrize(
    ("steps", "missed"),
    [
        ([agent("We record calls.")], False),
        ([agent("This call may"), customer("Okay."), agent("be recorded.")], False),
        ([agent("This call may"), customer("What is my balance?"), agent("be recorded.")], True),
        ([agent("This call may"), customer("be recorded.")], True),
        ([customer("This call may be recorded."), agent("Fine.")], True),
        ([agent("word " * 25 + NOTICE.say[0], start=0, end=1, interrupted=True), customer("Stop.")], True),
        ([agent("word " * 25 + NOTICE.say[0], start=0, end=1), customer("Stop.")], True),
        ([agent("word " * 25 + NOTICE.say[0], start=0, interrupted=True), customer("Stop.", start=1)], True),
        ([agent(NOTICE.say[0] + " word" * 25, start=0, end=2, interrupted=True), customer("Stop.")], False),
        ([agent("word " * 25 + NOTICE.say[0], start=0, end=10, interrupted=True), customer("Stop.")], False),
    ],
)
def test_a_required_phrase(steps, missed):
    assert bool(found(conversation(*steps), "COMPLIANCE_MISS")) is missed


def test_a_miss_is_call_level_and_shows_the_closest_words():
    (miss,) = found(conversation(customer("Hi."), agent("Hello. This call may be monitored.")), "COMPLIANCE_MISS")
    assert (miss.severity, miss.subject, miss.evidence, miss.time) == ("danger", NOTICE.say[0], (), None)
    assert (miss.closest.turn_index, miss.closest.text) == (1, "This call may be monitored.")


@pytest.mark.parametrize(("speaker", "missed"), [("agent", True), ("customer", False), ("any", False)])
def test_a_phrase_has_a_speaker(speaker, missed):
    rubric = RubricSpec(required=(Phrase(("I agree",), speaker=speaker),))
    assert bool(found(conversation(agent("Well?"), customer("I agree.")), "COMPLIANCE_MISS", rubric)) is missed


@pytest.mark.parametrize(("language", "missed"), [("de", True), ("en", False)])
def test_a_phrase_may_be_for_one_language(language, missed):
    rubric = RubricSpec(required=(Phrase(("wird aufgezeichnet",), language="de"),))
    assert bool(found(conversation(agent("Hallo."), language=language), "COMPLIANCE_MISS", rubric)) is missed


def test_a_deadline():
    rubric = RubricSpec(required=(replace(NOTICE, within_seconds=30),))

    def misses(start, **fields):
        return found(
            conversation(agent("So we record calls.", start=start, end=40, **fields)), "COMPLIANCE_MISS", rubric
        )

    assert misses(30) == []
    assert "31.5 s" in misses(31.5)[0].message
    words = tuple(Word(text, at, at + 0.3) for text, at in (("So", 29), ("we", 31), ("record", 32), ("calls.", 33)))
    assert misses(29, words=words)[0].value == 31
    assert found(conversation(agent("We record calls."), timed=False), "COMPLIANCE_MISS", rubric) == []


def test_a_forbidden_phrase_is_one_fault_with_every_turn():
    call = conversation(
        agent("I guarantee it."),
        customer("I guarantee nothing happens."),
        agent("I can't guarantee that."),
        agent("But I"),
        agent("guarantee this."),
    )
    (fault,) = found(call, "FORBIDDEN_PHRASE")
    assert (fault.severity, fault.turn_indices, fault.time) == ("danger", (0, 3, 4), 0.5)


@pytest.mark.parametrize(
    "steps",
    [
        [customer("Hello? This call may be recorded. How can I help?")],
        [agent("Hello?"), customer("This call may be recorded.")],
        [agent("Hello. This call may"), customer("be recorded. How can I help?")],
        [customer("This call may"), agent("Okay."), customer("be recorded.")],
    ],
)
def test_where_speakers_are_uncertain_a_required_phrase_counts_from_either_side(steps):
    assert found(conversation(*steps, speaker_confidence=0.0), "COMPLIANCE_MISS") == []
    assert len(found(conversation(*steps, speaker_confidence=0.15), "COMPLIANCE_MISS")) == 1


def test_where_speakers_are_uncertain_a_phrase_can_still_be_missing_or_late():
    (miss,) = found(conversation(customer("This call may be monitored."), speaker_confidence=0.0), "COMPLIANCE_MISS")
    assert (miss.severity, miss.message[:11], miss.closest.turn_index) == ("danger", "Nobody said", 0)
    late = conversation(customer("We record calls.", start=40, end=42), speaker_confidence=0.0)
    (miss,) = found(late, "COMPLIANCE_MISS", RubricSpec(required=(replace(NOTICE, within_seconds=30),)))
    assert miss.value == 40


BRANCHED = RubricSpec(
    required=(NOTICE,),
    branches=(
        Branch("quote", ("get a quote", "how much"), required=(Phrase(("no obligation",)), NOTICE)),
        Branch("claim", ("make a claim", "accident"), required=(Phrase(("claim reference",)),)),
    ),
)


@pytest.mark.parametrize(
    ("said", "given", "branch", "reason"),
    [
        ("I had an accident.", None, "claim", "once: “accident”"),
        ("How much is it to make a claim for an accident?", None, "claim", "2 times"),
        ("After the accident I want to get a quote.", None, "claim", "“quote” were said as often"),
        ("I don't want to make a claim.", None, None, "No branch"),
        ("I had an accident.", "Quote", "quote", "set for this call"),
        ("I had an accident.", "renewal", "claim", "no branch “renewal”"),
    ],
)
def test_branch(said, given, branch, reason):
    result = grade(conversation(customer(said), agent("I see.")), BRANCHED, given)
    assert result.branch == branch
    assert reason in result.branch_reason
    extra = {"quote": ["no obligation"], "claim": ["claim reference"], None: []}[branch]
    assert [item.subject for item in result.findings if item.code == "COMPLIANCE_MISS"] == [NOTICE.say[0], *extra]


def test_any_code_but_the_compliance_ones_can_be_disabled():
    call = conversation(customer("Is it covered?"), pause(9), agent("I guarantee it."))
    result = grade(call, replace(RUBRIC, detection=Detection(disabled=frozenset(FAULT_CODES))))
    assert [finding.code for finding in result.findings] == ["COMPLIANCE_MISS", "FORBIDDEN_PHRASE"]
    assert (result.health_score, result.not_evaluated) == (70, ())


def test_what_cannot_run_is_listed_with_its_reason():
    assert skipped(SLOW) == {
        "ASR_LOW_CONF": "no word confidences",
        "LINE_QUALITY": "no recording",
        "FALSE_CONFIRMATION": "the source does not report tool calls",
        "UNSUPPORTED_CLAIM": "no instructions, knowledge or tool results",
        "WRONG_TOOL_INPUT": "the source does not report tool calls",
        "UNCONFIRMED_ACTION": "the source does not report tool calls",
        "ABRUPT_END": "the source does not say how the call ended",
    }
    assert skipped(conversation(agent("Hello."), timed=False))["DEAD_AIR"] == "the transcript has no times"
    assert skipped(conversation(agent("Hello.", start=2)))["AGENT_LATENCY"] == "the turns have no end times"
    assert "English" in skipped(replace(SLOW, language="de"))["SENTIMENT_DROP"]


def test_untrusted_times_raise_nothing_and_are_not_clean():
    call = replace(SLOW, timing_problem="the transcript outlasts its recording")
    assert (found(call, "AGENT_LATENCY"), skipped(call)["AGENT_LATENCY"]) == ([], call.timing_problem)


def test_a_partly_timed_call_is_measured_where_it_can_be():
    call = replace(SLOW, turns=(*SLOW.turns, customer("Good to know.")))
    assert len(found(call, "AGENT_LATENCY")) == 1
    assert skipped(call)["AGENT_LATENCY"].startswith("1 of 4 turns")


GREETING = "Hi, it's Jo. Please leave a message after the tone."


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (Conversation(), "no speech"),
        (conversation(agent("[music]"), customer("")), "no speech"),
        (conversation(customer(GREETING), pause(14), agent("This is Acme, please call us back.")), "voicemail"),
        (conversation(agent("Hello, is that Jo?"), customer(GREETING), agent("Please call us back.")), "voicemail"),
        (conversation(agent(GREETING)), "voicemail"),
        (conversation(agent("Hello?"), unscored_reason="never connected"), "never connected"),
    ],
)
def test_a_call_that_was_no_conversation_has_no_score(call, reason):
    result = grade(call, RUBRIC)
    assert (result.health_score, result.unscored_reason, result.findings) == (None, reason, ())
    assert skipped(call)["COMPLIANCE_MISS"] == reason


@pytest.mark.parametrize(
    "steps",
    [
        [
            agent("Support, hello."),
            customer("My phone only says leave a message after the tone."),
            agent("I'll reset it."),
            customer("Thanks."),
        ],
        [customer(GREETING), agent("This is Acme."), customer("Oh, hello? I'm here."), agent("Good.")],
        [agent("Hello, how can I help?")],
    ],
)
def test_a_live_call_is_scored(steps):
    assert grade(conversation(*steps), RUBRIC).health_score is not None


def test_low_confidence_lists_five_words_and_the_share():
    confidences = [0.5, 0.49, 0.1, 0.2, 0.3, 0.4, 0.45, 0.9]
    words = tuple(Word(f"w{at}", at, at + 0.5, confidence) for at, confidence in enumerate(confidences))
    call = conversation(agent(" ".join(word.text for word in words), words=words))
    (fault,) = found(call, "ASR_LOW_CONF")
    assert [item.text for item in fault.evidence] == ["w2", "w3", "w4", "w5", "w6"]
    assert (fault.severity, fault.value, "75%" in fault.message) == ("info", 0.1, True)
    assert found(call, "ASR_LOW_CONF", RubricSpec(detection=Detection(word_confidence=0.1))) == []


@pytest.mark.parametrize(("confidence", "turns"), [(None, []), (0.15, []), (0.14, [(0, 1)]), (0.0, [(0, 1)])])
def test_uncertain_speakers(confidence, turns):
    faults = found(replace(SLOW, speaker_confidence=confidence), "DIARIZATION_UNCERTAIN")
    assert [fault.turn_indices for fault in faults] == turns


def test_the_scorecard_as_json():
    card = json.loads(json.dumps(scorecard_json(SLOW, grade(SLOW, RUBRIC))))
    assert (card["language"], card["branch"], card["healthScore"], card["duration"]) == ("en", None, 95, 13.5 + 0.5)
    assert card["turns"][1] == {"index": 1, "role": "customer", "start": 2.75, "end": 3.8, "text": "Is it covered?"}
    assert (card["metrics"]["latencyP95"], card["metrics"]["interruptions"]) == (9, 0)
    (fault,) = card["faults"]
    assert (fault["code"], fault["severity"], fault["time"], fault["turnIndices"]) == (
        "AGENT_LATENCY",
        "warning",
        3.8,
        [1, 2],
    )
    assert fault["evidence"][0] == {"turnIndex": 1, "start": 2.75, "end": 3.8, "text": "Is it covered?"}
    assert {"code": "LINE_QUALITY", "reason": "no recording"} in card["notEvaluated"]
