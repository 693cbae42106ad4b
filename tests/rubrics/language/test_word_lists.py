import pytest

from rubrics.language import SUPPORTED, lexicon, phrase_list, word_lists, word_set
from rubrics.language.word_lists import UnknownListError, load_lists


@pytest.mark.parametrize(
    "ask",
    [
        lambda: phrase_list("greetings helos", "en"),
        lambda: phrase_list("not_helos", "de"),
        lambda: word_set("helos", "la"),
        lambda: lexicon("en").get("helos", ()),
        lambda: "helos" in lexicon("en"),
    ],
)
def test_a_misspelt_list_is_an_error(ask):
    with pytest.raises(UnknownListError, match="helos"):
        ask()


def test_a_list_that_only_other_languages_have_is_empty():
    assert "verb_endings" in lexicon("tr")
    assert word_set("verb_endings", "en") == word_set("not_hellos", "en") == frozenset()


@pytest.mark.parametrize("code", SUPPORTED)
def test_look_alikes_belong_to_a_list(code):
    assert {key[4:] for key in lexicon(code) if key.startswith("not_")} <= set(lexicon(code))


def test_a_topic_adds_lists_but_cannot_replace_one(tmp_path, monkeypatch):
    monkeypatch.setattr(word_lists, "DATA", tmp_path)
    (tmp_path / "parcels").mkdir()
    (tmp_path / "en.yaml").write_text("noes: [no]")
    (tmp_path / "parcels" / "de.yaml").write_text("couriers: [bote]")
    (tmp_path / "parcels" / "en.yaml").write_text("couriers: [driver]")
    assert load_lists("en") == {"noes": ["no"], "couriers": ["driver"]}
    (tmp_path / "parcels" / "en.yaml").write_text("noes: [nope]")
    with pytest.raises(ValueError, match=r"parcels/en\.yaml .* noes"):
        load_lists("en")
