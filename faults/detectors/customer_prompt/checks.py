"""When "are you there?" is no complaint."""

from faults.detectors.customer_prompt.prompts import Prompt, greets, says_something
from faults.dialogue.positions import terms_near
from faults.dialogue.speech import Speech
from faults.dialogue.terms import CALENDAR, NUMBER, TIME_OF_DAY, Term

_DAY_WORDS = 3
_REPORT_WORDS = 2
_CLAUSE_WORDS = 12


def not_called_out(prompt: Prompt) -> bool:
    """Words that check the line only when they are asked on their own, as "Anyone?" is.

    A: Which doctor would you like to see?
    C: Anyone.
    """
    speech, start, end = prompt.speech, prompt.start, prompt.end
    if prompt.rule != "curt_checks":
        return False
    asked = speech.question_ends.any_within(end, len(speech.words) + 1)
    calls_out = asked or speech.has("hellos") or prompt.waited_before(start)
    is_unpunctuated_phrase = not speech.sentence_ends and end - start > 1
    return not (_opens(speech, start) and _ends(speech, end) and (calls_out or is_unpunctuated_phrase))


def meant_literally(prompt: Prompt) -> bool:
    """The question goes on, and is about being at a place.

    A: The shop is on Mill Lane.
    C: Are you there in the winter?
    """
    return not _ends(prompt.speech, prompt.end) and prompt.speech.starts_with("literal_tails", prompt.end)


def names_a_time(prompt: Prompt) -> bool:
    """The question is about a day or a time.

    A: The shop is on Mill Lane.
    C: Are you there Saturday?
    """
    speech, start, end = prompt.speech, prompt.start, prompt.end
    kinds = (*CALENDAR, TIME_OF_DAY, NUMBER) if speech.question_ends else (*CALENDAR, TIME_OF_DAY)
    days = (term for term in terms_near(speech.terms, start, end, _DAY_WORDS) if term.kind in kinds)
    return any(
        high - low <= end - start + _DAY_WORDS
        and not speech.is_broken(low, high)
        and not speech.has_within("hellos", low, high)
        and speech.turn_at(low) is speech.turn_at(high - 1)
        for low, high in ((min(start, day.start), max(end, day.end)) for day in days)
    )


def opens_the_call(prompt: Prompt) -> bool:
    """They are the first words of the call.

    C: Is anyone there?
    A: Yes, good morning.
    """
    return prompt.in_first_turn and prompt.before is None


def answers_agents_check(prompt: Prompt) -> bool:
    """The agent had trouble hearing, and the customer tries the line.

    C: I need to change my address.
    A: Sorry, you are breaking up. Are you still there?
    C: Yes. Can you hear me?
    """
    before = prompt.before if prompt.in_first_turn else None
    return before is not None and before.has("presence_checks", "mishearings") and _is_sound_check(prompt)


def opening_sound_check(prompt: Prompt) -> bool:
    """The customer tries the line while greetings are still being exchanged.

    A: Good morning, Oak Dental.
    C: Hi, can you hear me?
    """
    speech, before = prompt.speech, prompt.before
    if prompt.under_way or not _is_sound_check(prompt):
        return False
    if not prompt.in_first_turn or before is None:
        return not says_something(speech, prompt.start)
    was_kept_waiting = prompt.waited_before(0) and says_something(before)
    return (speech.has("greetings") or greets(before)) and not was_kept_waiting


def reported_speech(prompt: Prompt) -> bool:
    """The customer tells of someone else's words.

    A: What is wrong with the phone?
    C: People keep saying can you hear me.
    """
    speech, at = prompt.speech, prompt.start
    return any(
        speech.turn_at(end - 1) is prompt.turn and not speech.sentence_ends.any_within(end, at + 1)
        for _, end in speech.spans_ending("reported_speech", at - _REPORT_WORDS, at)
    )


def inside_a_sentence(prompt: Prompt) -> bool:
    """The words are part of a longer sentence about something else.

    C: I would like a taxi.
    A: Where to?
    C: To the hospital, as I have to meet someone there.
    """
    speech, (first, last) = prompt.speech, prompt.sentence
    if not speech.sentence_ends or _waited(prompt):
        return False
    start = max(first, speech.breaks.last_up_to(prompt.start, default=first))
    end = min(last, speech.breaks.next_from(prompt.end, default=last))
    return speech.content.any_within(start, prompt.start) or len(_content(speech, prompt.end, end)) > 1


def _content(speech: Speech, start: int, end: int) -> list[Term]:
    return [term for term in speech.terms_starting(start, min(end, start + _CLAUSE_WORDS)) if term.has_content]


def _waited(prompt: Prompt) -> bool:
    return prompt.waited_before(prompt.sentence[0])


def _is_sound_check(prompt: Prompt) -> bool:
    return prompt.speech.has_within("sound_checks", prompt.start, prompt.start + 1)


def _opens(speech: Speech, at: int) -> bool:
    if at == 0 or at in speech.breaks or at in speech.resumptions:
        return True
    return speech.is_only("hellos interjections", speech.turn_span(at)[0], at)


def _ends(speech: Speech, at: int) -> bool:
    last = speech.skip("interjections check_tails hellos", at)
    is_cut = speech.breaks.any_within(at, last + 1) or speech.resumptions.any_within(at, last + 1)
    return last == len(speech.words) or is_cut


RULES = (
    not_called_out,
    meant_literally,
    names_a_time,
    opens_the_call,
    answers_agents_check,
    opening_sound_check,
    reported_speech,
    inside_a_sentence,
)
