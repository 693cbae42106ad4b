"""An author's words are kept as they were written, or refused. They are never cut in silence."""

import pytest

from rubrics.editor import pasting
from rubrics.files import RubricError, read_rubric, write_rubric
from rubrics.versions import create_rubric
from tests.workflows.authoring.test_admin import RubricFields

ORDINALS = """
required: ["1. Mai", "we are #1 in town"]
branches: {holiday: {triggers: ["1. Mai", "2. Weihnachtstag", "- 5 Grad", "'tis the members'"]}}
detection:
  hold_phrases: ["1. Moment"]
  greeting_phrases: ["1. FC Köln, guten Tag"]
  entity_groups: {class: ["1. Klasse", ["2. Klasse", "2. sınıf"]]}
"""


def test_saving_the_editor_untouched_changes_nothing(client, member):
    rubric = create_rubric(spec := read_rubric(ORDINALS.encode(), "Dates"))
    client.force_login(member("Rubric author"))
    url = f"/admin/rubrics/rubric/{rubric.pk}/change/"
    assert "Draft saved" in client.post(url, RubricFields(client.get(url).text).values, follow=True).text
    rubric.refresh_from_db()
    assert rubric.draft_spec == spec == read_rubric(write_rubric(spec).encode())
    numbered = RubricFields(client.get(url).text).values | {"hold_phrases": "1. one moment\n2. bear with me"}
    assert "“1. one moment” and the lines after it were saved as typed" in client.post(url, numbered, follow=True).text


@pytest.mark.parametrize(
    "kept", ["1. Mai", "1. Mai\n3. Oktober", "1. Klasse\n2. Klasse", "3. Stock\nguten Tag", "2. kat\n1. sınıf"]
)
def test_a_pasted_ordinal_is_kept(kept):
    assert pasting.lines(kept) == kept.splitlines()


def test_a_pasted_lists_numbers_are_dropped():
    assert pasting.lines("1. no refunds\n2. 1. Mai\n3) calm down") == ["no refunds", "1. Mai", "calm down"]


@pytest.mark.parametrize(
    "text",
    [
        "forbidden:\n  - we are #1 in town",
        "forbidden: we are #1 in town",
        "required:\n  - say: use code #SAVE10",
        "required:\n  - press # to continue",
        "required:\n  - then the # key",
        "name: Team #2",
        "forbidden: [over 1,000 customers]",
        "forbidden: [nur 1,5 Prozent]",
    ],
)
def test_a_phrase_that_yaml_would_cut_is_refused(text):
    with pytest.raises(RubricError, match=r"Line \d: YAML would cut .* Put the phrase in quotes"):
        read_rubric(text.encode())


def test_comments_are_still_comments():
    text = """#1 rule
required: #by law
  - this call is recorded # legal
  - "we are #1"  #quoted
  - room#1  #todo
  - thank you #legal
detection:
  latency_seconds: 6 #slow
"""
    spec = read_rubric(text.encode())
    assert [phrase.say[0] for phrase in spec.required] == ["this call is recorded", "we are #1", "room#1", "thank you"]
    assert spec.detection.latency_seconds == 6
