"""A correction of a name or a thing that no list knows: "no, it's Patterson", "you've got that wrong, I need York"."""

from rapidfuzz import fuzz

from faults.detectors.missed_correction.corrections import (
    CUE_REACH,
    SHORT_WORDS,
    SOUNDS_ALIKE,
    Correction,
    anchored,
    is_brief,
)
from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.terms import ASPECT, NUMBER, UNTYPED, WHICH, WORD, Term

_RULE = "other_thing"


def other_thing(talk: Exchange) -> Correction | None:
    if not talk.offered or talk.no_answers or len(talk.speech.words) > SHORT_WORDS:
        return None
    if talk.goes_on and not _protests(talk):
        return None
    if talk.is_asked:
        alike = _sounding_alike(talk)
        is_correction = alike and talk.denial and _is_value(talk)
        return Correction(_RULE, talk.offered, alike, is_firm=True) if is_correction else None
    old = _old(talk)
    return _with_objection(talk, old) or _without_objection(talk, old)


def _with_objection(talk: Exchange, old: list[Term]) -> Correction | None:
    speech = talk.speech
    protests = _protests(talk) or (_is_value(talk) and speech.has("restatements"))
    if not (protests or _denies(talk)):
        return None
    is_firm = protests or _was_read_back(talk, old)
    if old:
        return Correction(_RULE, talk.offered, old, is_firm)
    agrees = talk.heard.question_ends and speech.has("affirmations")  # "Is that all right?" "No, sounds good."
    if (guesses := _guesses(talk)) and (protests or (is_firm and not agrees)):
        return Correction(_RULE, talk.offered, guesses, is_firm, is_guess=True)
    return None


def _without_objection(talk: Exchange, old: list[Term]) -> Correction | None:
    """It takes "it's…", or a name on its own."""
    if not _is_value(talk) or talk.speech.has("wrap_ups", "acknowledgements"):
        return None
    is_introduced = _is_introduced(talk)
    old = [term for term in old if term.name not in talk.given and (is_introduced or talk.heard.is_name(term))]
    return Correction(_RULE, talk.offered, old, is_firm=False) if old else None


def _protests(talk: Exchange) -> bool:
    return talk.speech.has("protests") and not (talk.is_asked or talk.speech.starts_with("affirmations"))


def _denies(talk: Exchange) -> bool:
    asserts = talk.speech.starts_with("assertions", talk.speech.skip("denials_of_fact interjections"))
    return bool(talk.denial) and (asserts or _is_value(talk))


def _is_value(talk: Exchange) -> bool:
    new = talk.offered
    is_short = is_brief(talk, new) or all(len(term.name) == 1 for term in new)
    return talk.restates and is_short and all(term.kind in UNTYPED for term in new)


def _was_read_back(talk: Exchange, old: list[Term]) -> bool:
    """ "The skin is dry?" "No, oily" answers a question, where "the name is Miller?" reads something back."""
    insists = any(term.name in talk.given for term in talk.offered)
    return not talk.is_echo or insists or bool(_sounding_alike(talk)) or any(map(talk.heard.is_name, old))


def _is_introduced(talk: Exchange) -> bool:
    if len(talk.speech.words) > CUE_REACH or len(talk.heard.words) > SHORT_WORDS:
        return False
    names = {term.name for term in talk.offered if len(term.name) > 2}
    return talk.speech.has("soft_cues", "directions") or len(names) == 1


def _replaceable(talk: Exchange) -> list[Term]:
    return [term for term in talk.dropped if term.kind != ASPECT]


def _old(talk: Exchange) -> list[Term]:
    return _sounding_alike(talk) or anchored(talk, talk.offered, _replaceable(talk)) or _counterparts(talk)


def _guesses(talk: Exchange) -> list[Term]:
    terms = _replaceable(talk)
    return [term for term in terms if term.name not in talk.given] or terms or talk.stated


def _sounding_alike(talk: Exchange) -> list[Term]:
    names = [term.name for term in talk.offered if term.kind == WORD]
    words = (term for term in talk.dropped if term.kind == WORD)
    return [old for old in words if any(fuzz.ratio(old.name, name) >= SOUNDS_ALIKE for name in names)]


def _counterparts(talk: Exchange) -> list[Term]:
    """A name for a name, and "daughter" for "son"."""
    if talk.speech.has("own_namings") and (titled := {end for _, end in talk.heard.spans("addressings")}):
        return [term for term in _replaceable(talk) if term.start in titled]
    if any(term.kind == WHICH for term in talk.offered):
        return [term for term in talk.dropped if term.kind == WHICH]
    return _last_name(talk)


def _last_name(talk: Exchange) -> list[Term]:
    """The agent's last name of anything, if the customer says only a name."""
    speech, (new, *others) = talk.speech, talk.offered
    if others or not (
        speech.is_only("interjections name_tails", new.end) and speech.written(new.start, new.end).istitle()
    ):
        return []
    counted = {term.end for term in talk.stated if term.kind == NUMBER}
    words = (term for term in talk.dropped if term.kind == WORD and term.start not in counted)
    return list(filter(talk.heard.is_name, words))[-1:]
