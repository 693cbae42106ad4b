import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rubrics.language import (
    SUPPORTED,
    PhraseList,
    clauses,
    find_phrase,
    has_word_list,
    is_speech,
    language_code,
    language_name,
    lexicon,
    nearest_phrase,
    spoken_digits,
    tokens,
)
from rubrics.language.codes import DATA

SPELLINGS = [
    ("en", "Um, I CAN’T pay — it's $1,200.50!", "i can not pay it is 1200.5 dollars"),
    ("en", "twenty-one thousand five hundred and two", "21502"),
    ("en", "a hundred and five, twenty a month", "105 20 a month"),
    ("en", "between one hundred and two hundred", "between 100 and 200"),
    ("en", "two thousand three thousand", "2000 3000"),
    ("en", "five oh two double three", "5 0 2 33"),
    ("en", "oh one moment", "oh 1 moment"),
    ("en", "nineteen ninety nine", "19 99"),
    ("en", "two point five percent, 2.50%", "2.5 percent 2.5 percent"),
    ("en", "5 million and 007", "5000000 and 007"),
    ("en", "the 21st [cough] of May", "the 20 first of may"),
    ("en", "ummm g-guarantee", "guarantee"),
    ("de", "Dreihunderteinundzwanzig Euro für die Straße", "321 euro fuer die strasse"),
    ("de", "zweitausendvierundzwanzig, eine Million, 1.000,50", "2024 1000000 1000.5"),
    ("de", "ein und zwanzig, einen Moment, zwei und drei", "21 einen moment 2 und 3"),
    ("de", "neunzehnhundertachtzig, zwo null", "1980 2 0"),
    ("es", "treinta y un días, mil ciento veinticinco", "31 dias 1125"),
    ("es", "diez por ciento, 10 %, un año", "10 por ciento 10 por ciento un ano"),
    ("it", "centottantatré, duemilaventiquattro, ventuno", "183 2024 21"),
    ("it", "un milione dell'auto", "1000000 dell auto"),
    ("tr", "İKİ bin yirmi dört, onbeş, yüz elli", "2024 15 150"),
    ("tr", "ISPARTA'ya %10, yüzde on", "isparta ya yuzde 10 yuzde 10"),
    ("ar", "خمسة وعشرون، ثلاثة عشر، أحد عشر", "25 13 11"),
    ("ar", "ثلاثمائة وخمسة و عشرين ألف", "325000"),
    ("ar", "٣٠ يَوْماً إلى الشـــركة", "30 يوما الي الشركه"),
    ("hi", "यह कॉल रिकॉर्ड होगी।", "यह कॉल रिकॉर्ड होगी"),
    ("zh", "通话录音。", "通 话 录 音"),
]


@pytest.mark.parametrize(("code", "text", "expected"), SPELLINGS)
def test_text_is_normalised(code, text, expected):
    assert spoken_digits(text, code) == expected


def test_clauses_end_at_punctuation():
    assert clauses("No, it's seven. Not 11", "en") == [("no",), ("it", "is", "7"), ("not", "11")]


@pytest.mark.parametrize(
    ("text", "speech"),
    [("um", True), ("[inaudible]", True), ("[cough]", False), ("(hold music)", False), ("...", False), ("", False)],
)
def test_marks_for_noise_are_not_speech(text, speech):
    assert is_speech(text, "en") is speech


@pytest.mark.parametrize(
    ("written", "code"),
    [("en-US", "en"), (" English ", "en"), ("DE_at", "de"), ("Türkçe", "tr"), ("العربية", "ar"), ("fra", "fr")],
)
def test_language_codes(written, code):
    assert language_code(written) == code


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="Klingon"):
        language_code("Klingon")


def test_a_language_without_lists_uses_the_english_ones():
    assert (language_name("la"), has_word_list("la"), lexicon("la").code) == ("Latin", False, "en")


@pytest.mark.parametrize("code", SUPPORTED)
def test_every_pattern_is_well_formed(code):
    entries = [entry for value in lexicon(code).values() if isinstance(value, list) for entry in value]
    for entry in (entry for entry in entries if isinstance(entry, str)):
        assert "".join(sign for sign in entry if sign in "()").replace("()", "") == "", entry


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("let me check", [(0, 3)]),
        ("so let us just checking", [(1, 5)]),
        ("put the whole call through", [(0, 5)]),
        ("put the rest of the call through", []),
        ("let me", []),
    ],
)
def test_patterns(text, spans):
    patterns = PhraseList(["let (me|us) (just|) check*", "put ... through"], "en")
    assert list(patterns.spans(tokens(text, "en"))) == spans


PIECES = [
    "one",
    "hundred",
    "and",
    "oh",
    "double",
    "point",
    "a",
    "not",
    "5",
    "und",
    "و",
    "-",
    ",",
    "$",
    "%",
    "'",
    "²",
    "٣",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=8).map(" ".join), st.sampled_from(SUPPORTED))
def test_any_text_with_words_is_found_in_itself(text, code):
    assert bool(find_phrase(text, [text], code)) == bool(tokens(text, code)) == bool(nearest_phrase(text, [text], code))


# Lists that a language may have no use for, besides the look-alikes and the English-only ones of sentiment.
OPTIONAL = {"weak_numbers", "number_joiners", "digit_repeats", "denials", "also_written_apart", "homophones"}
OPTIONAL |= {"negative_prefixes", "abbreviations", "openings_of_questions", "purposes", "possessives", "directions"}
OPTIONAL |= {"rejects_next", "intensifiers", "padding", "feeling_denials", "deniable_pleasures", "outbursts"}
OPTIONAL |= {"exclamations", "feelings", "verb_negations"}


@pytest.mark.parametrize("code", SUPPORTED)
def test_a_language_has_every_list(code):
    """Of the main file. A topic's lists may be written for some languages only."""
    main = yaml.load((DATA / "en.yaml").read_bytes(), yaml.CBaseLoader)
    needed = {key for key in main if not key.startswith("not_")} - OPTIONAL
    assert needed - set(lexicon(code)) == set()
    assert "rejects_next" in lexicon(code) or "rejects_last" in lexicon(code)


@pytest.mark.parametrize("code", SUPPORTED)
def test_no_entry_holds_a_filler(code):
    """Fillers are dropped from entries too, so "ah no" would match every "no"."""
    language = lexicon(code)
    lists = (value for key, value in language.items() if isinstance(value, list) and key != "fillers")
    words = {word for entries in lists for entry in entries for word in re.findall(r"[\w']+", language.fold(entry))}
    assert words.isdisjoint(map(language.fold, language["fillers"]))
