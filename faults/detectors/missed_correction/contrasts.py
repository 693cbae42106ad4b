"""A correction that names the wrong value: "seven, not eleven", "not Austin but Boston"."""

from faults.detectors.missed_correction.corrections import CUE_REACH, SHORT_WORDS, Correction, is_brief
from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.positions import terms_near
from faults.dialogue.terms import NUMBER, UNTYPED, Term


def contrast(talk: Exchange) -> Correction | None:
    for old in sorted(talk.rejected, key=lambda term: term.kind in UNTYPED):
        near = list(terms_near(talk.offered, old.start, old.end, CUE_REACH))
        alike = [term for term in near if term.kind == old.kind not in UNTYPED]
        if old.name not in talk.told and not _is_objection(talk, old, alike):
            continue
        if found := _same_kind(talk, old, alike) if alike else _any_kind(talk, old, near):
            return found
    return None


def _is_objection(talk: Exchange, old: Term, alike: list[Term]) -> bool:
    """ "Monday, not Sunday" is a plain answer, or part of a story, unless the agent had it wrong."""
    if talk.is_asked:
        return False
    is_story = talk.first_offered_word < old.start
    return old.name in talk.given or bool(alike and (talk.denial or (talk.restates and not is_story)))


def _same_kind(talk: Exchange, old: Term, alike: list[Term]) -> Correction:
    beside = dict.fromkeys(term for other in alike for term in terms_near(talk.offered, other.start, other.end, 1))
    return Correction("contrast", list(beside), [old], is_firm=not (talk.no_answers and old.name in talk.only_asked))


def _any_kind(talk: Exchange, old: Term, near: list[Term]) -> Correction | None:
    if old.kind == NUMBER or not near or len(talk.speech.words) > SHORT_WORDS or not _replaces(talk, old):
        return None
    # "Any syrup?" "No syrup, but cream" and "not Dave, he is too slow" put nothing right.
    was_offered = old.name in talk.only_asked or (talk.is_echo and not talk.denial)
    is_firm = not was_offered and (is_brief(talk, near) or talk.speech.has("protests"))
    return Correction("contrast", near, [old], is_firm)


def _replaces(talk: Exchange, old: Term) -> bool:
    """Whether another thing is put in the place of this one, which "I don't like the Ritz" does not."""
    speech, end = talk.speech, old.end
    for term in talk.said:  # the rest of "not Elm Street"
        end = term.end if term.start == end and term not in talk.offered else end
    if _new_follows(talk, end) or _new_precedes(talk, old, end):
        return True
    was_stated = any(term.name == old.name for term in talk.stated)
    opens = speech.starts_with("rejects_next", speech.skip("interjections"))
    return was_stated and not talk.no_answers and bool(talk.denial or opens or speech.has("protests"))


def _new_follows(talk: Exchange, end: int) -> bool:
    follows = talk.speech.skip("links correction_cues rejects_last interjections", end)
    later = [term for term in talk.offered if term.start >= follows]
    return is_brief(talk, later) and later[0].start == follows


def _new_precedes(talk: Exchange, old: Term, end: int) -> bool:
    speech = talk.speech
    last = speech.skip("rejects_last name_tails interjections", end)
    ends_clause = last == len(speech.words) or speech.breaks.any_within(end, last + 1)
    return ends_clause and talk.restates and is_brief(talk, [term for term in talk.offered if term.end <= old.start])
