"""Where in an exchange to look for a correction: people wrap one in other talk, and agents add a question."""

from collections.abc import Iterator, Sequence

from faults.detectors.missed_correction.corrections import Correction, find_correction
from faults.detectors.missed_correction.exchanges import Exchange
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import ASPECT, NUMBER, UNTYPED, WORD
from faults.dialogue.values import PAIR
from rubrics.language import has_word_list

_INSISTING = ("protests", "restatements", "second_thoughts", "mix_ups")
_OBJECTIONS = (*_INSISTING, "denials_of_fact")
_CUES = (*_OBJECTIONS, "rejects_next", "rejects_last", "correction_cues", "soft_cues")
_PREAMBLE = "interjections affirmations preambles mix_ups holds"
_BARE_WORDS = 8
_PREAMBLE_WORDS = 25
_FIRST_WORDS = 12  # of a speech without punctuation


def corrected(speech: Speech, heard: Speech, earlier: Sequence[Speech]) -> tuple[Speech, Correction] | None:
    """The correction in a customer's speech, with the part of that speech in which its terms lie."""
    if not has_word_list(speech.code) and not speech.has(*_INSISTING, "rejects_next"):
        return None  # to the English lists, every word of another language looks like a value
    insists = speech.has("mix_ups", "protests")
    for part in _parts(speech):
        talk = Exchange(part, heard, earlier)
        found = find_correction(talk)
        if found and part is speech:
            return part, found
        # Out of its context, a few words prove less: they must point at something that the agent said.
        found = found or _past_the_question(talk, earlier, insists=insists)
        if found and (insists or not found.is_guess) and all(old.name in talk.told for old in found.old):
            return part, found
    return None


def _parts(speech: Speech) -> Iterator[Speech]:
    """The whole speech; then what follows its preamble, and each objection, without the talk after it."""
    size = len(speech.words)
    is_cued, objects = speech.has(*_CUES), speech.has(*_OBJECTIONS)
    windows = [(0, size)] if is_cued or size <= _BARE_WORDS else []
    starts = {0} if objects or min(speech.sentence_ends, default=size) <= _BARE_WORDS else set()
    starts |= {start for key in _INSISTING for start, _ in speech.spans(key) if start <= _PREAMBLE_WORDS}
    starts |= {start for start, _ in speech.spans("denials_of_fact") if start in speech.sentence_ends}
    if speech.has("mix_ups") or (is_cued and not speech.has("further_wishes")):
        starts.add(speech.skip(_PREAMBLE))
    if (speech.has("concessions", "wrap_ups") and not speech.has(*_INSISTING)) or (
        speech.question_ends and not objects
    ):
        starts.clear()
    for start in sorted(starts):
        first = next((term.start for term in speech.terms if term.start >= start and term.has_content), None)
        if first is not None and not speech.has_within("plain_noes", start - 1, start + 1):
            end = speech.sentence(first)[1] if speech.sentence_ends else min(size, start + _FIRST_WORDS)
            windows += [] if end in speech.question_ends else [(start, end)]
    parts = (speech.part(*window) for window in dict.fromkeys(windows))
    yield from (part for part in parts if any(term.has_content for term in part.terms))


def _past_the_question(talk: Exchange, earlier: Sequence[Speech], *, insists: bool) -> Correction | None:
    """ "That's Tuesday. Anything else?" "No, Thursday": the reply goes back to what was stated before the question."""
    speech, heard = talk.speech, talk.heard
    asked = next((clause for clause in clauses(heard) if clause.mood is not Mood.STATEMENT), None)
    if not asked or not any(term.end <= asked.start for term in talk.stated) or speech.has("wrap_ups"):
        return None
    before = Exchange(speech, heard.part(0, asked.start), earlier)
    found = find_correction(before) if before.restates or insists else None
    if not found or insists:
        return found
    new = found.new[0]
    if any(term.kind == new.kind != WORD for term in talk.stated if term.start >= asked.start):
        return None  # it answers the question
    if not talk.no_answers:
        may_answer = any(term.kind == ASPECT for term in asked.terms)  # "How many?" "Actually, three."
        objects = speech.has("restatements") or (speech.has("second_thoughts") and not may_answer)
        return found if before.denial or objects else None
    # "Thirty dollars. A bag?" "No, I have two" is an answer too.
    is_bare = speech.skip("interjections denials_of_fact soft_cues") >= new.start - 1 or new.name in talk.given
    is_value = (
        is_bare
        if new.kind == NUMBER
        else new.kind not in (*UNTYPED, PAIR) or any(old in before.rejected for old in found.old)
    )
    return found if before.opening and is_value else None
