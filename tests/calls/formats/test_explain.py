import json
from argparse import ArgumentParser

import pytest

from voicelens.commands import analyze

TURNS = [
    ("agent", "What is your postcode?"),
    ("customer", "Could you repeat that?"),
    ("agent", "What is your postcode?"),
    ("customer", "It is 90210."),
    ("agent", "What is your postcode?"),
]


@pytest.fixture
def output(tmp_path, capsys):
    file = tmp_path / "call.json"
    file.write_text(json.dumps({"language": "en", "turns": [{"role": role, "text": text} for role, text in TURNS]}))

    def output(*flags):
        parser = ArgumentParser()
        analyze.add_arguments(parser)
        assert analyze.run(parser.parse_args([str(file), *flags])) == 0
        return capsys.readouterr().out

    return output


def test_as_json_it_adds_each_candidate_and_changes_nothing_else(output):
    card = json.loads(output("--json", "--explain"))
    dropped, kept = (item for item in card.pop("explanation") if item["code"] == "REPETITION")
    assert card == json.loads(output("--json"))
    assert (dropped["raisedBy"], dropped["droppedBy"]) == ("same_question", "repeat_requested")
    assert (kept["droppedBy"], kept["reason"]) == (None, None)
    assert [item["turnIndex"] for item in kept["evidence"]] == card["faults"][0]["turnIndices"] == [2, 4]


def test_as_text(output):
    text = output("--explain")
    assert "raised by same_question, dropped by repeat_requested. The customer asked to hear it again." in text
    assert "raised by same_question, kept." in text
    assert "Repeated question (REPETITION)" in text
    assert "raised by" not in output()
