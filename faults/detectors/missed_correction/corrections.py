"""A customer's correction, as the value that was wrong and the value that is right."""

from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, COLOUR, DETAIL, GRAMMAR, NUMBER, UNTYPED, VAGUE, WHICH, WORD, Term
from faults.dialogue.values import is_rejected, pairs, spellings

_CUE_REACH = 8  # words between "I said" and the value
_NAME_TERMS = 3
_SHORT_WORDS = 20
_STORY_WORDS = 45
_SOUNDS_ALIKE = 60
_CODE_DIGITS = 4


@dataclass(frozen=True)
class Correction:
    new: list[Term]  # in the customer's speech
    old: list[Term]  # candidates, where the customer did not name it
    is_firm: bool  # if not, it may be a plain answer, and only carrying on with the old value shows a miss
    is_guess: bool = False  # nothing singles out the old value among the agent's words


def find_correction(talk: Exchange) -> Correction | None:
    """What the customer corrects in the agent's last speech or, by naming it, in an earlier one."""
    contrast = next(_contrasts(talk), None)
    if contrast or len(talk.speech.words) > _STORY_WORDS:
        return contrast
    return _other_value(talk) or _other_pair(talk) or _other_thing(talk) or _other_spelling(talk)


def _contrasts(talk: Exchange) -> Iterator[Correction]:
    """ "Seven, not eleven", "not Austin but Boston"."""
    for old in sorted(talk.rejected, key=lambda term: term.kind in UNTYPED):
        near = [term for term in talk.offered if _distance(term, old) <= _CUE_REACH]
        alike = [term for term in near if term.kind == old.kind not in UNTYPED]
        if old.name not in talk.told:
            # "Monday, not Sunday" is a plain answer, or part of a story, unless the agent had it wrong.
            is_story = any(term.kind == WORD and term.start < old.start for term in talk.offered)
            is_reply = talk.denial or (talk.restates and not is_story) or old.name in talk.given
            if talk.is_asked or not is_reply or not (alike or old.name in talk.given):
                continue
        if alike:
            beside = [term for term in talk.offered if any(_distance(term, other) <= 1 for other in alike)]
            yield Correction(beside, [old], is_firm=not (talk.no_answers and old.name in talk.only_asked))
        elif old.kind != NUMBER and near and len(talk.speech.words) <= _SHORT_WORDS and _replaces(talk, old):
            # "Any syrup?" "No syrup, but cream" and "not Dave, he is too slow" put nothing right.
            was_offered = old.name in talk.only_asked or (talk.is_echo and not talk.denial)
            yield Correction(
                near, [old], is_firm=not was_offered and (_is_brief(talk, near) or talk.speech.has("protests"))
            )


def _replaces(talk: Exchange, old: Term) -> bool:
    """Whether another thing is put in the place of this one, which "I don't like the Ritz" does not."""
    speech, end = talk.speech, old.end
    for term in talk.said:  # the rest of "not Elm Street"
        end = term.end if term.start == end and term not in talk.offered else end
    follows = speech.skip("links correction_cues rejects_last interjections", end)
    rest = range(end, speech.skip("rejects_last name_tails interjections", end) + 1)
    is_last = len(speech.words) in rest or not speech.breaks.isdisjoint(rest)
    later = [term for term in talk.offered if term.start >= follows]
    if _is_brief(talk, later) and later[0].start == follows:
        return True
    was_stated = any(term.name == old.name for term in talk.stated)
    if is_last and talk.restates and _is_brief(talk, [term for term in talk.offered if term.end <= old.start]):
        return True
    opens = speech.starts_with("rejects_next", speech.skip("interjections"))
    return was_stated and not talk.no_answers and bool(talk.denial or opens or speech.has("protests"))


def _is_brief(talk: Exchange, terms: list[Term]) -> bool:
    """Few enough words for a name or a thing. Spelling it out adds none."""
    spelled = {at for start, end in talk.speech.spans("spelling_words") for at in range(start, end)}
    words = [term for term in terms if len(term.name) > 1]
    return bool(words) and len({term.name for term in words if term.start not in spelled}) <= _NAME_TERMS


def _other_value(talk: Exchange) -> Correction | None:
    """ "No, Thursday" or "I said fifty": another value of a kind that the agent has just given."""
    speech = talk.speech
    for new in talk.offered:
        if new.kind in UNTYPED or new.name == "1":
            continue
        cued = any(_near(new, cue) for cue in speech.spans("correction_cues")) and not _is_wish(new, speech)
        direct = _comes_first(talk, new)
        denied = bool(talk.denial) and (direct or new.name in talk.given) and not _is_wish(new, speech)
        if _is_code(new, talk.dropped) and speech.has("rejects_next", "rejects_last"):
            denied = True  # "Not that one, the one ending 9920."
        old = _rivals(new, talk.dropped) or (_rivals(new, talk.stated) if cued or denied else [])
        old = _anchored(talk, [new], old) or old or (_rivals(new, talk.own) if cued and not talk.is_asked else [])
        if not old:
            continue
        asserted = any(term.name not in talk.only_asked for term in old)
        if talk.no_answers and asserted and not cued:  # "That is thirty dollars. A bag?" "No, I have two."
            denied = denied and speech.is_only("interjections denials_of_fact soft_cues", talk.denial, new.start)
        changed = any(_near(new, cue) for cue in speech.spans("second_thoughts"))
        changed = changed and not (talk.is_asked or speech.has("further_wishes", "requests", "concessions"))
        # A number that the agent only said back is followed by the rest of it, not by a correction.
        said_back = all(term.name in talk.given for term in old) and not talk.opening
        bare = talk.restates and _is_bare(talk, new) and not (talk.is_asked or talk.goes_on or said_back)
        if cued or denied or changed or bare:
            insists = bare and not denied and (talk.opening > 0 or new.name in talk.given)
            firm = (asserted and (cued or changed or insists)) or (denied and _objects(talk, new, old[0], asserted))
            return Correction([term for term in talk.offered if _distance(term, new) <= _CUE_REACH], old, firm)
    return None


def _is_wish(new: Term, speech: Speech) -> bool:
    """ "Can you make it three?" asks for a change, and puts nothing right."""
    return any(clause.mood is Mood.YES_NO and clause.start <= new.start < clause.end for clause in clauses(speech))


def _comes_first(talk: Exchange, new: Term) -> bool:
    """Not so in "no, I work until seven", which tells the agent something else."""
    before = [term for term in talk.offered if talk.opening <= term.start < new.start and term.kind == WORD]
    names_its_kind = any(term.kind in (ASPECT, DETAIL) for term in talk.said if term.start < new.start)
    introduced = any(0 <= new.start - end <= 1 for _, end in talk.speech.spans("assertions"))
    return new.start - talk.opening <= _CUE_REACH and (
        not before or (len(before) == 1 and (introduced or names_its_kind))
    )


def _is_bare(talk: Exchange, new: Term) -> bool:
    """The value and little else: not "my wife has twenty", nor "four people" after a price."""
    others = [term for term in talk.offered if term.kind in (WORD, WHICH) and term.start >= talk.opening]
    is_of_another = any(term.start < new.start or (new.kind == NUMBER and term.start == new.end) for term in others)
    is_short = len(others) <= 1 and max(len(talk.speech.words), len(talk.heard.words)) <= _SHORT_WORDS
    return is_short and not is_of_another and not talk.speech.has("concessions")


def _objects(talk: Exchange, new: Term, old: Term, asserted: bool) -> bool:
    """Whether "no" and another value put the agent right, where they might only answer a question."""
    if talk.no_answers or not asserted:  # nobody guesses at a long number: it is being read back
        return _is_code(new, [old])
    # By its mark alone, "the light is green?" asks as "is the light green?" does.
    return new.name in talk.given or not talk.is_echo or new.kind != COLOUR


def _is_code(new: Term, olds: list[Term]) -> bool:
    return any(new.kind == old.kind == NUMBER and len(new.name) == len(old.name) >= _CODE_DIGITS for old in olds)


def _rivals(new: Term, others: list[Term]) -> list[Term]:
    return [term for term in others if term.kind == new.kind and term.name not in (new.name, "1")]


def _anchored(talk: Exchange, news: list[Term], olds: list[Term]) -> list[Term]:
    """Those that stand beside the same word as a new one: "two tickets" and "three tickets", "from Rome"."""
    ours = {side for new in news for side in _neighbours(new, talk.speech)}
    return [old for old in olds if not ours.isdisjoint(_neighbours(old, talk.heard))]


def _neighbours(term: Term, speech: Speech) -> Iterator[tuple[bool, str]]:
    for other in speech.terms:
        beside = term.start == other.end or term.end == other.start
        if not beside or speech.is_broken(min(term.start, other.start), max(term.end, other.end)):
            continue
        if other.kind != GRAMMAR or (other.end == term.start and speech.starts_with("directions", other.start)):
            yield other.start < term.start, other.name


def _other_pair(talk: Exchange) -> Correction | None:
    """ "Two children, actually" after "two adults and one child": one word changed beside one that is kept."""
    speech = talk.speech
    if talk.is_asked or talk.goes_on or len(speech.words) > _SHORT_WORDS or not talk.restates:
        return None
    ours, theirs = pairs(speech), pairs(talk.heard)
    agreed = {pair.name for pair in ours.values() if not is_rejected(pair, speech)}
    stated = {pair.name for pair in theirs.values()}
    for mine, new in ours.items():
        for other, old in theirs.items() if new.name in agreed - stated else ():
            if old.name not in agreed and (_swaps(mine, other) or _swaps(mine[::-1], other[::-1])):
                changed = [term for term in mine if term in talk.offered]
                wrong = [term for term in other if term in talk.dropped and term.kind != NUMBER]
                is_firm = bool(talk.denial or speech.has("restatements", "protests")) and not talk.no_answers
                return Correction([new, *changed], wrong or [old], is_firm)
    return None


def _swaps(ours: tuple[Term, Term], theirs: tuple[Term, Term]) -> bool:
    """Whether the first terms are the same, and the second ones rivals."""
    (anchor, new), (their_anchor, old) = ours, theirs
    if anchor.name != their_anchor.name or new.name == old.name:
        return False
    if len(new.name) == len(old.name) == 1:
        return new.name.isdigit() == old.name.isdigit()
    if anchor.kind in (GRAMMAR, VAGUE, NUMBER):  # says too little of what follows it
        return new.kind == old.kind not in (GRAMMAR, VAGUE, *UNTYPED)
    return GRAMMAR not in (new.kind, old.kind) and (new.kind == NUMBER) == (old.kind == NUMBER)


def _other_thing(talk: Exchange) -> Correction | None:
    """ "No, it's Patterson", "you've got that wrong, I need York": a name or a thing that no list knows."""
    speech, new = talk.speech, talk.offered
    protests = speech.has("protests") and not (talk.is_asked or speech.starts_with("affirmations"))
    if not new or talk.no_answers or len(speech.words) > _SHORT_WORDS or (talk.goes_on and not protests):
        return None
    is_value = talk.restates and (_is_brief(talk, new) or all(len(term.name) == 1 for term in new))
    is_value = is_value and all(term.kind in UNTYPED for term in new)
    protests = protests or (is_value and speech.has("restatements") and not talk.is_asked)
    asserts = talk.denial and speech.starts_with("assertions", speech.skip("denials_of_fact interjections"))
    candidates = [term for term in talk.dropped if term.kind != ASPECT]
    alike = [old for old in candidates if any(_sound_alike(old, term) for term in new)]
    if talk.is_asked:
        return Correction(new, alike, is_firm=True) if alike and is_value and talk.denial else None
    old = alike or _anchored(talk, new, candidates) or _counterparts(talk, candidates)
    if protests or (talk.denial and (is_value or asserts)):
        # "The skin is dry?" "No, oily" answers a question, where "the name is Miller?" reads something back.
        insists = any(term.name in talk.given for term in new)
        reads_back = not talk.is_echo or alike or insists or any(talk.heard.is_name(term) for term in old)
        guesses = [term for term in candidates if term.name not in talk.given] or candidates or talk.stated
        agrees = talk.heard.question_ends and speech.has("affirmations")  # "Is that all right?" "No, sounds good."
        if old or (guesses and (protests or (reads_back and not agrees))):
            return Correction(new, old or guesses, is_firm=bool(protests or reads_back), is_guess=not old)
    # With no word of objection, it takes "it's…" or a name on its own.
    old = [term for term in old if term.name not in talk.given and (_is_introduced(talk) or talk.heard.is_name(term))]
    is_polite = speech.has("wrap_ups", "acknowledgements")
    return Correction(new, old, is_firm=False) if is_value and old and not is_polite else None


def _other_spelling(talk: Exchange) -> Correction | None:
    """ "A B D" after "A B C". The reply may take up just the letter, so only the old spelling shows a miss."""
    if talk.goes_on:
        return None
    for new in spellings(talk.speech):
        for old in spellings(talk.heard):
            is_part = old.name in new.name or new.name in old.name
            if not is_part and fuzz.ratio(new.name, old.name) >= _SOUNDS_ALIKE:
                return Correction([new], [old], is_firm=False)
    return None


def _is_introduced(talk: Exchange) -> bool:
    speech = talk.speech
    is_short = len(speech.words) <= _CUE_REACH and len(talk.heard.words) <= _SHORT_WORDS
    return is_short and (
        speech.has("soft_cues", "directions") or len({term.name for term in talk.offered if len(term.name) > 2}) == 1
    )


def _sound_alike(one: Term, other: Term) -> bool:
    return one.kind == other.kind == WORD and fuzz.ratio(one.name, other.name) >= _SOUNDS_ALIKE


def _counterparts(talk: Exchange, candidates: list[Term]) -> list[Term]:
    """A name for a name, and "daughter" for "son"."""
    heard, speech = talk.heard, talk.speech
    if speech.has("own_namings") and (titled := {end for _, end in heard.spans("addressings")}):
        return [term for term in candidates if term.start in titled]
    if any(term.kind == WHICH for term in talk.offered):
        return [term for term in candidates if term.kind == WHICH]
    counted = {term.end for term in talk.stated if term.kind == NUMBER}
    names = [term for term in candidates if term.kind == WORD and heard.is_name(term) and term.start not in counted]
    new, *others = talk.offered
    is_alone = not others and speech.is_only("interjections name_tails", new.end)
    is_named = is_alone and speech.written(new.start, new.end).istitle()
    return names[-1:] if is_named else []


def _distance(one: Term, other: Term) -> int:
    return max(one.start - other.end, other.start - one.end, 0)


def _near(term: Term, span: tuple[int, int]) -> bool:
    return -2 <= term.start - span[1] <= _CUE_REACH or 0 <= span[0] - term.end <= 2
