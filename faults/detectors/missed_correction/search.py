"""Where in an exchange to look for a correction: people wrap one in other talk, and agents add a question."""

from collections.abc import Iterator, Sequence

from faults.detectors.missed_correction.contrasts import contrast
from faults.detectors.missed_correction.corrections import Correction
from faults.detectors.missed_correction.exchanges import Exchange
from faults.detectors.missed_correction.other_pairs import other_pair, other_spelling
from faults.detectors.missed_correction.other_things import other_thing
from faults.detectors.missed_correction.other_values import other_value
from faults.dialogue.clauses import Clause, Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, NUMBER, UNTYPED, WORD
from faults.dialogue.values import PAIR
from rubrics.language import has_word_list
from rubrics.language.patterns import Span

_INSISTING = ("protests", "restatements", "second_thoughts", "mix_ups")
_OBJECTIONS = (*_INSISTING, "denials_of_fact")
_CUES = (*_OBJECTIONS, "rejects_next", "rejects_last", "correction_cues", "soft_cues")
_PREAMBLE = "interjections affirmations preambles mix_ups holds"
_BARE_WORDS = 8
_PREAMBLE_WORDS = 25
_STORY_WORDS = 45
_FIRST_WORDS = 12  # of a speech without punctuation
_MOST_OBJECTIONS = 20  # looked at in one speech


def corrected(speech: Speech, heard: Speech, earlier: Sequence[Speech]) -> tuple[Speech, Correction] | None:
    """The correction in a customer's speech, with the part of that speech in which its terms lie."""
    if not has_word_list(speech.code) and not speech.has(*_INSISTING, "rejects_next"):
        return None  # to the English lists, every word of another language looks like a value
    insists = speech.has("mix_ups", "protests")
    for part in _parts(speech):
        talk = Exchange(part, heard, earlier)
        found = _find(talk)
        if found and part is speech:
            return part, found
        # Out of its context, a few words prove less: they must point at something that the agent said.
        found = found or _past_the_question(talk, earlier, insists=insists)
        if found and (insists or not found.is_guess) and all(old.name in talk.told for old in found.old):
            return part, found
    return None


def _find(talk: Exchange) -> Correction | None:
    """What the customer corrects in the agent's last speech or, by naming it, in an earlier one."""
    found = contrast(talk)
    if found or len(talk.speech.words) > _STORY_WORDS:
        return found
    return other_value(talk) or other_pair(talk) or other_thing(talk) or other_spelling(talk)


def _parts(speech: Speech) -> Iterator[Speech]:
    """The whole speech; then what follows its preamble, and each objection, without the talk after it."""
    size = len(speech.words)
    whole = [(0, size)] if speech.has(*_CUES) or size <= _BARE_WORDS else []
    starts = [] if _raises_no_objection(speech) else sorted(set(_starts(speech)))[:_MOST_OBJECTIONS]
    windows = filter(None, (_window(speech, start) for start in starts))
    parts = (speech.part(*window) for window in dict.fromkeys((*whole, *windows)))
    yield from (part for part in parts if any(term.has_content for term in part.terms))


def _raises_no_objection(speech: Speech) -> bool:
    gives_way = speech.has("concessions", "wrap_ups") and not speech.has(*_INSISTING)
    return gives_way or (bool(speech.question_ends) and not speech.has(*_OBJECTIONS))


def _starts(speech: Speech) -> Iterator[int]:
    if speech.has(*_OBJECTIONS) or min(speech.sentence_ends, default=len(speech.words)) <= _BARE_WORDS:
        yield 0
    for key in _INSISTING:
        yield from (start for start, _ in speech.spans_starting(key, 0, _PREAMBLE_WORDS))
    yield from (start for start, _ in speech.spans("denials_of_fact") if start in speech.sentence_ends)
    if speech.has("mix_ups") or (speech.has(*_CUES) and not speech.has("further_wishes")):
        yield speech.skip(_PREAMBLE)


def _window(speech: Speech, start: int) -> Span | None:
    """From here to the end of the first sentence with content, unless that is a question."""
    size = len(speech.words)
    first = next((term.start for term in speech.terms_starting(start, size) if term.has_content), None)
    if first is None or speech.has_within("plain_noes", start - 1, start + 1):
        return None
    end = speech.sentence(first)[1] if speech.sentence_ends else min(size, start + _FIRST_WORDS)
    return None if end in speech.question_ends else (start, end)


def _past_the_question(talk: Exchange, earlier: Sequence[Speech], *, insists: bool) -> Correction | None:
    """ "That's Tuesday. Anything else?" "No, Thursday": the reply goes back to what was stated before the question."""
    speech, heard = talk.speech, talk.heard
    asked = next((clause for clause in clauses(heard) if clause.mood is not Mood.STATEMENT), None)
    if not asked or not any(term.end <= asked.start for term in talk.stated) or speech.has("wrap_ups"):
        return None
    before = Exchange(speech, heard.part(0, asked.start), earlier)
    if insists:
        return _find(before)
    found = _find(before) if before.restates else None
    return found if found and not _answers_the_question(found, asked, talk, before) else None


def _answers_the_question(found: Correction, asked: Clause, talk: Exchange, before: Exchange) -> bool:
    speech, new = talk.speech, found.new[0]
    if any(term.kind == new.kind != WORD for term in talk.stated if term.start >= asked.start):
        return True
    if talk.no_answers:
        return not (before.opening and _is_plain_value(found, talk, before))
    may_answer = any(term.kind == ASPECT for term in asked.terms)  # "How many?" "Actually, three."
    return not (before.denial or speech.has("restatements") or (speech.has("second_thoughts") and not may_answer))


def _is_plain_value(found: Correction, talk: Exchange, before: Exchange) -> bool:
    """Not so in "Thirty dollars. A bag?" "No, I have two"."""
    new = found.new[0]
    if new.kind == NUMBER:
        return talk.speech.skip("interjections denials_of_fact soft_cues") >= new.start - 1 or new.name in talk.given
    return new.kind not in (*UNTYPED, PAIR) or any(old in before.rejected for old in found.old)
