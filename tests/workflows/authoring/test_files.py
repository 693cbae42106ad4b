import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rubrics.differences import Change, differences
from rubrics.files import MAX_FILE_BYTES, RubricError, read_rubric, spec_from_dict, spec_to_dict, write_rubric
from rubrics.spec import Branch, Detection, EntityGroup, Phrase, RubricSpec
from rubrics.stored import from_stored, to_stored

FILE = """\
name: Travel desk
required:
  - we record our calls
  - {say: [booking code, Buchungsnummer], within_seconds: 45}
forbidden:
  - {say: card number, speaker: any, language: German}
branches:
  refund:
    triggers: [money back]
    required: [five working days]
  change:
    triggers: [another flight]
detection:
  disabled: [SENTIMENT_DROP]
  latency_seconds: 5.5
  hold_phrases: [asking the airline]
  entity_groups:
    cabin: [economy, [business, premium]]
"""
SPEC = RubricSpec(
    name="Travel desk",
    required=(Phrase(("we record our calls",)), Phrase(("booking code", "Buchungsnummer"), within_seconds=45)),
    forbidden=(Phrase(("card number",), speaker="any", language="de"),),
    branches=(
        Branch("refund", ("money back",), required=(Phrase(("five working days",)),)),
        Branch("change", ("another flight",)),
    ),
    detection=Detection(
        disabled=frozenset({"SENTIMENT_DROP"}),
        latency_seconds=5.5,
        hold_phrases=("asking the airline",),
        entity_groups=(EntityGroup("cabin", (("economy",), ("business", "premium"))),),
    ),
)

SAVED_AS = {
    "written": FILE.encode(),
    "exported": write_rubric(SPEC).encode(),
    "Windows": b"\xef\xbb\xbf" + FILE.replace("\n", "\r\n").encode(),
    "UTF-16": FILE.encode("utf-16"),
    "copied from a web page": FILE.replace(" ", "\N{NO-BREAK SPACE}").encode(),
    "a phrase wrapped": FILE.replace("we record our", "we record\n    our").encode(),
    "JSON with tabs": json.dumps(spec_to_dict(SPEC), indent="\t").encode(),
    "other spellings": FILE.replace("required", "Required")
    .replace("latency_seconds: 5.5", "latencySeconds: 5,5")
    .replace("SENTIMENT_DROP", "sentiment drop")
    .encode(),
    "single items": FILE.replace("[money back]", "money back").replace("[SENTIMENT_DROP]", "SENTIMENT_DROP").encode(),
}


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read_rubric(data) == SPEC


def test_phrases_that_yaml_would_take_for_other_things_stay_as_typed():
    spec = read_rubric(b"forbidden: [no, off, 007, 9:30, 1.50, 2024-01-02]")
    assert [phrase.say[0] for phrase in spec.forbidden] == ["no", "off", "007", "9:30", "1.50", "2024-01-02"]
    assert read_rubric(write_rubric(spec).encode()) == spec


@pytest.mark.parametrize("wording", ["“no", "«non, jamais", "• hello"])
def test_an_export_reads_back_even_where_typing_it_so_would_be_refused(wording):
    spec = RubricSpec(required=(Phrase((wording,)),))
    assert read_rubric(write_rubric(spec).encode()) == spec


def test_anchors_share_phrases_between_branches():
    spec = read_rubric(b"branches:\n  a: &both {required: [your name]}\n  b: {<<: *both, triggers: [hello]}")
    assert spec.branches[1] == Branch("b", ("hello",), required=(Phrase(("your name",)),))


def test_raising_only_dead_air_carries_the_danger_threshold_along():
    assert read_rubric(b"detection: {dead_air_seconds: 40}").detection.dead_air_danger_seconds == 40


ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{at}: &a{at} [{', '.join([f'*a{at - 1}'] * 8)}]\n" for at in range(1, 12)
)
REFUSED = {
    "compliance off": ("detection: {disabled: [FORBIDDEN_PHRASE]}", "detection.disabled: FORBIDDEN_PHRASE cannot be"),
    "latency at dead air": ("detection: {latency_seconds: 12}", "detection.latency_seconds: The latency threshold"),
    "danger below": ("detection: {dead_air_danger_seconds: 10}", "dead_air_danger_seconds: The danger threshold"),
    "both": ("required: [I can't say]\nforbidden: ['i cannot say!']", 'forbidden[1]: "i cannot say!" is both'),
    "both, through a branch": ("forbidden: [ok then]\nbranches: {a: {required: [OK then]}}", "both required and"),
    "empty phrase": ("required: [hello, '']", "required[2]: This phrase is empty"),
    "empty item": ("forbidden:\n  -\n", "forbidden[1]: This phrase is empty"),
    "punctuation only": ("branches: {a: {triggers: ['...']}}", "branches.a.triggers[1]: This phrase is empty"),
    "no wording": ("required: [{within_seconds: 5}]", "required[1]: This phrase is empty"),
    "unknown key": ("detection: {latency_second: 3}", 'Did you mean "latency_seconds"?'),
    "unknown phrase key": ("required: [{say: hi, colour: red}]", "required[1].colour: Unknown key"),
    "unknown code": ("detection: {disabled: [DEADAIRS]}", 'Did you mean "DEAD_AIR"?'),
    "unknown speaker": ("required: [{say: hi, speaker: robot}]", "required[1].speaker: Unknown speaker"),
    "unknown language": ("required: [{say: hi, language: Elvish}]", "required[1].language: Unknown language"),
    "forbidden deadline": ("forbidden: [{say: hi, within_seconds: 5}]", "Only a required phrase"),
    "past deadline": ("required: [{say: hi, within_seconds: 0}]", "more than 0 seconds"),
    "not a number": ("detection: {snr_db: loud}", "detection.snr_db: Expected a plain number"),
    "not finite": ("detection: {dead_air_seconds: inf}", "Expected a plain number"),
    "ambiguous comma": ("detection:\n  dead_air_seconds: 1,500", 'not "1,500"'),
    "fraction of a count": ("detection: {self_repeat_words: 2.5}", "Expected a whole number"),
    "out of range": ("detection: {word_confidence: 50}", "Must be between 0 and 1"),
    "lone entity": ("detection: {entity_groups: {pets: [cat]}}", "at least two entities"),
    "repeated key": ("required: [a]\nrequired: [b]", "required: This key is given twice"),
    "repeated JSON key": ('{"name": "a", "name": "b"}', "name: This key is given twice"),
    "repeated branch": ("branches: {Sale: {}, sale: {}}", 'The branch "sale" is given twice'),
    "syntax": ("name: a\nrequired: [b", "not valid YAML or JSON at line 2"),
    "tabs": ("required:\n\t- hello", "Indent with spaces"),
    "a code fence": ("```yaml\nname: a\n```", "Remove the ``` lines"),
    "a question in brackets": ("required: [how can I help?]", "in quotes if it holds a question mark"),
    "bullets": ("required:\n  • one thing\n  • another", 'Lines 2 to 3: start each item of a list with "- "'),
    "hyphens without spaces": ("required:\n  -one thing\n  -another", "Lines 2 to 3: start each item"),
    "an item out of line": ("required:\n  - one thing\n    - another", "at the same indentation"),
    "curly quotes around a comma": ("forbidden: [“no, never”]", "Line 1: use straight quotes"),
    "a control character": ("name: \x1b[31mred", "holds a control character"),
    "a list": ("- hello", "A rubric is a mapping"),
    "nothing": ("# to do", "empty"),
    "aliases": (ALIASES, "once its aliases are expanded"),
    "a loop": ("required: &a [*a]", "nested too deeply"),
    "too large": ("#" * (MAX_FILE_BYTES + 1), "at most 500 kB"),
    "too many phrases": (json.dumps({"required": [f"p{at}" for at in range(2001)]}), "at most 2000 phrases"),
}


@pytest.mark.parametrize(("text", "reason"), REFUSED.values(), ids=REFUSED)
def test_nonsense_is_refused_with_the_reason(text, reason):
    with pytest.raises(RubricError) as refused:
        read_rubric(text.encode())
    assert reason in str(refused.value)


def test_another_encoding_is_named_as_the_cause():
    with pytest.raises(RubricError, match="UTF-8"):
        read_rubric("required: [Grüß Gott]".encode("latin-1"))


@pytest.mark.parametrize(
    "text",
    [
        "required: [{say: I agree, speaker: customer}]\nforbidden: [I agree]",
        "required: [{say: gift, language: en}]\nforbidden: [{say: Gift, language: de}]",
        "branches: {a: {required: [the price]}, b: {forbidden: [the price]}}",
    ],
)
def test_a_phrase_may_be_required_and_forbidden_where_the_two_never_meet(text):
    spec = read_rubric(text.encode())
    assert any(scope.forbidden for scope in (spec, *spec.branches))


KEYS = st.sampled_from(["name", "required", "branches", "detection", "say", "disabled", "snr_db", "entity_groups", "x"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_input_is_refused_or_survives_export(written):
    try:
        spec = spec_from_dict(written)
    except RubricError as error:
        assert str(error)
    else:
        assert read_rubric(write_rubric(spec).encode()) == spec


def test_the_stored_form_survives_a_database_that_sorts_keys():
    assert from_stored(json.loads(json.dumps(to_stored(SPEC), sort_keys=True))) == SPEC


def test_differences_name_what_was_added_removed_and_changed():
    edited = FILE.replace("45", "60").replace("asking the airline", "ringing the hotel").replace("5.5", "6")
    assert differences(SPEC, read_rubric(edited.encode())) == [
        Change(
            "Required phrase",
            "“booking code” or “Buchungsnummer”, within 45 s",
            "“booking code” or “Buchungsnummer”, within 60 s",
        ),
        Change("Latency threshold", "5.5 s", "6 s"),
        Change("Extra hold phrase", None, "“ringing the hotel”"),
        Change("Extra hold phrase", "“asking the airline”", None),
    ]
    assert differences(SPEC, SPEC) == []
