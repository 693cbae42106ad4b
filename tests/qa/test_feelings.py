"""The model's reading of the customer's feeling, on stored calls and on the command line."""

import json
from argparse import ArgumentParser

import pytest
from django_q.models import OrmQ

from benchmarks.labelled import read_script
from calls import edits
from calls.models import Call
from core.jobs.tasks import task_name
from faults.detectors import sentiment_drop
from faults.findings import Rules
from qa.judges import feeling
from qa.judges.local.weights import Weights
from qa.models import FeelingReading
from tests.stored import stored_call
from voicelens.commands import analyze
from workflows import pipeline, reading_feelings, reviewing
from workflows.privacy import remasking
from workflows.privacy.erasing import erase_call
from workflows.privacy.models import Policy

pytestmark = pytest.mark.model

SCRIPT = """A: How can I help?
C: I am calling about my order, under jo@example.com.
A: It has been delayed.
C: {}
A: I can only ask you to wait."""
COMPLAINT = "You have moved the date on me five times and not one of you has had the decency to pick up a phone."
CALM = "That is fine, there is no rush for it at all."
UPSET_CALL = read_script(SCRIPT.format(COMPLAINT))


@pytest.fixture(autouse=True)
def turned_on(monkeypatch):
    monkeypatch.setenv("VOICELENS_READ_FEELING", "true")


def shown(api, call):
    card = api.get(f"/api/v1/calls/{call.pk}").json()
    return [fault["code"] for fault in card["faults"]], card["stillChecking"]


def read():
    pipeline.read_calls()


def test_a_complaint_that_no_list_has_is_found_once_read_and_needs_no_model_after(api, reviewer, monkeypatch):
    call = stored_call(UPSET_CALL)
    assert shown(api, call) == ([], ["SENTIMENT_DROP"])
    assert task_name(pipeline.read_calls) in [row.task["func"] for row in OrmQ.objects.filter(key="judge")]
    assert "Still being checked" in reviewer.get(call.get_absolute_url()).text
    read()
    assert shown(api, call) == (["SENTIMENT_DROP"], [])
    monkeypatch.setattr(feeling, "displeasure", None)
    assert pipeline.regrade(call).health_score == 95
    assert shown(api, call) == (["SENTIMENT_DROP"], [])


def test_a_call_analysed_without_the_model_keeps_its_score(api, monkeypatch):
    monkeypatch.setenv("VOICELENS_READ_FEELING", "false")
    call = stored_call(UPSET_CALL)
    monkeypatch.setenv("VOICELENS_READ_FEELING", "true")
    pipeline.regrade(call)
    read()
    assert shown(api, call) == ([], [])


def test_a_corrected_turn_is_read_again_and_the_first_reading_returns_with_the_words(api):
    call = stored_call(read_script(SCRIPT.format(CALM)))
    read()
    assert shown(api, call) == ([], [])
    reviewing.correct_turns(call, {3: COMPLAINT}, by="Ann")
    assert shown(api, call) == ([], ["SENTIMENT_DROP"])
    read()
    assert shown(api, call) == (["SENTIMENT_DROP"], [])
    reviewing.correct_turns(call, {3: CALM}, by="Ann")
    assert shown(api, call) == ([], [])


def test_words_corrected_during_the_reading_do_not_get_it(api, monkeypatch):
    call = stored_call(UPSET_CALL)

    def overtaken(conversation):
        monkeypatch.setattr(reading_feelings, "with_feelings", feeling.with_feelings)
        reviewing.correct_turns(call, {3: CALM}, by="Ann")
        return feeling.with_feelings(conversation)

    monkeypatch.setattr(reading_feelings, "with_feelings", overtaken)
    read()
    assert shown(api, call) == ([], [])
    assert edits.current(Call.objects.get()).turns[3].displeasure == feeling.displeasure(CALM)


def test_the_reading_outlives_masking_and_goes_with_the_call(api):
    call = stored_call(UPSET_CALL)
    read()
    assert remasking.remask(call, Policy.objects.create(mask_email_addresses=True))
    assert "jo@example.com" not in edits.current(Call.objects.get()).turns[1].text
    pipeline.regrade(call)
    assert shown(api, call) == (["SENTIMENT_DROP"], [])
    erase_call(call, by="Ann")
    assert not FeelingReading.objects.exists()


def test_a_model_that_cannot_be_had_is_named_and_leaves_the_scorecard(api, reviewer, monkeypatch, tmp_path):
    (tmp_path / "broken").mkdir()
    monkeypatch.setattr(reading_feelings, "EMBEDDING", Weights(str(tmp_path / "broken"), "json:loads"))
    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path / "models"))
    call = stored_call(UPSET_CALL)
    read()
    assert "could not be prepared" in reviewer.get(call.get_absolute_url()).text
    assert call.scorecard.health_score == 100
    monkeypatch.setenv("VOICELENS_READ_FEELING", "false")
    read()
    assert shown(api, call) == ([], [])


@pytest.mark.parametrize(
    "words",
    [
        "My sister was taken into hospital last night, so I will be away on Friday.",
        "The second lamp came with a cracked shade. Can I send that one back?",
        "No, Thursday is no good for me. Do you have anything the week after?",
    ],
)
def test_bad_news_is_no_bad_mood(words):
    assert not list(sentiment_drop.detect(feeling.with_feelings(read_script(SCRIPT.format(words))), Rules()))


def test_analyze_reads_feeling_when_asked(tmp_path, capsys):
    file = tmp_path / "call.json"
    file.write_text(json.dumps({"turns": [{"role": turn.role, "text": turn.text} for turn in UPSET_CALL.turns]}))
    parser, scores = ArgumentParser(), []
    analyze.add_arguments(parser)
    for flags in ([], ["--judge"]):
        analyze.run(parser.parse_args([str(file), "--json", *flags]))
        scores.append(json.loads(capsys.readouterr().out)["healthScore"])
    assert scores == [100, 95]
