"""The customer had to check whether anyone was there.

"Hello?" or "are you still there?" means that the caller thought the line had dropped. Not counted: the "hello?" that
opens a call or answers a greeting, and an answer to the agent's own check. A warning each time it happens.
"""

from collections.abc import Iterator

from calls.conversation import Conversation, Role
from faults.dialogue.speech import Speech, gap, speeches
from faults.dialogue.terms import CALENDAR, NUMBER, TIME_OF_DAY
from faults.findings import Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.language import announces_hold

CODE = "CUSTOMER_PROMPT"
NEEDS: set[Need] = set()
SETTINGS: tuple[str, ...] = ()
TRAITS = Traits("Caller checked the line")

_WAIT_SECONDS = 4.0
_OPENING_SPEECHES = 4
_DAY_WORDS = 3
_REPORT_WORDS = 2
_CALL_OUT_WORDS = 7


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    said = speeches(conversation)
    under_way = False
    for at, speech in enumerate(said):
        if speech.role is not Role.CUSTOMER:
            continue
        before = said[at - 1] if at else None
        if speech.has("presence_checks", "curt_checks", "hellos"):
            prompts = [
                *_checks(speech, before, conversation, under_way),
                *_hellos(speech, before, conversation, under_way),
            ]
            meant = (start for start in sorted(prompts) if not _is_reported(speech, start))
            turns = {turn.index: turn for turn in map(speech.turn_at, meant)}
            if turns:
                evidence = tuple(map(quote, turns.values()))
                message = "The customer had to check whether anyone was there."
                yield Finding(CODE, Severity.WARNING, message, evidence, time=evidence[0].start)
        under_way = under_way or at >= _OPENING_SPEECHES or _says_something(speech)


def _is_reported(speech: Speech, at: int) -> bool:
    """ "They keep saying can you hear me"."""
    return any(
        0 <= at - end <= _REPORT_WORDS
        and speech.turn_at(end - 1) is speech.turn_at(at)
        and speech.sentence_ends.isdisjoint(range(end, at + 1))
        for _, end in speech.spans("reported_speech")
    )


def _says_something(speech: Speech, end: int | None = None) -> bool:
    return not speech.is_only("hellos greetings presence_checks interjections backchannels puzzlement", 0, end)


def _waited(speech: Speech, at: int, conversation: Conversation) -> bool:
    turn = speech.turn_at(at)
    opens_turn = at == 0 or speech.turn_at(at - 1) is not turn
    return opens_turn and turn.index > 0 and gap(conversation.turns[turn.index - 1], turn) >= _WAIT_SECONDS


def _is_first_turn(speech: Speech, at: int) -> bool:
    return speech.turn_at(at) is speech.turns[0]


def _greets(speech: Speech) -> bool:
    opens = speech.has("greetings", "hellos", "welcomes", "introductions", "thanks_for_calling", "presence_checks")
    return opens or (speech.has("help_offers") and speech.turns[0].index <= _OPENING_SPEECHES)


def _opens(speech: Speech, at: int) -> bool:
    if at == 0 or at in speech.breaks or at in speech.resumptions:
        return True
    turn_start = next((start for start in range(at, 0, -1) if speech.turn_at(start - 1) is not speech.turn_at(at)), 0)
    return speech.is_only("hellos interjections", turn_start, at)


def _ends(speech: Speech, at: int) -> bool:
    rest = range(at, speech.skip("interjections check_tails hellos", at) + 1)
    return len(speech.words) in rest or not (speech.breaks.isdisjoint(rest) and speech.resumptions.isdisjoint(rest))


def _is_called_out(speech: Speech, start: int, end: int, conversation: Conversation) -> bool:
    """ "Anyone?" checks the line; "Anyone." may be an answer."""
    asked = (
        any(at >= end for at in speech.question_ends) or speech.has("hellos") or _waited(speech, start, conversation)
    )
    return _opens(speech, start) and _ends(speech, end) and (asked or (not speech.sentence_ends and end - start > 1))


def _names_a_time(speech: Speech, start: int, end: int) -> bool:
    kinds = (*CALENDAR, TIME_OF_DAY, NUMBER) if speech.question_ends else (*CALENDAR, TIME_OF_DAY)
    days = (term for term in speech.terms if term.kind in kinds)
    reaches = ((min(start, day.start), max(end, day.end)) for day in days)
    return any(
        high - low <= end - start + _DAY_WORDS
        and not speech.is_broken(low, high)
        and not speech.has_within("hellos", low, high)
        and speech.turn_at(low) is speech.turn_at(high - 1)
        for low, high in reaches
    )


def _checks(speech: Speech, before: Speech | None, conversation: Conversation, under_way: bool) -> Iterator[int]:
    """Where the customer asks outright."""
    curt = [span for span in speech.spans("curt_checks") if _is_called_out(speech, *span, conversation)]
    for start, end in (*speech.spans("presence_checks"), *curt):
        if (not _ends(speech, end) and speech.starts_with("literal_tails", end)) or _names_a_time(speech, start, end):
            continue  # "are you there on Saturdays?"
        sound_check = any(low <= start < high for low, high in speech.spans("sound_checks"))
        if _is_first_turn(speech, start) and before:
            if before.has("presence_checks", "mishearings") and sound_check:
                continue
            opening = not under_way and (speech.has("greetings") or _greets(before))
            if not (opening and sound_check) or (_waited(speech, 0, conversation) and _says_something(before)):
                yield start
        elif not _is_first_turn(speech, start) and (under_way or not sound_check or _says_something(speech, start)):
            yield start


def _hellos(speech: Speech, before: Speech | None, conversation: Conversation, under_way: bool) -> Iterator[int]:
    """Where a "hello" calls out instead of greeting."""
    for start, end in speech.spans("hellos"):
        turn = speech.turn_at(start)
        first, last = start, end
        while first and speech.turn_at(first - 1) is turn and first not in speech.sentence_ends:
            first -= 1
        while last < len(speech.words) and speech.turn_at(last) is turn and last not in speech.sentence_ends:
            last += 1
        alone = speech.is_only("hellos interjections presence_checks", first, last)
        waited = _waited(speech, first, conversation)
        asked = end in speech.question_ends or last in speech.question_ends
        if (
            speech.is_only("greetings", start, end)
            and not speech.is_only("call_outs", start, end)
            and not (asked and alone)
        ):
            continue
        at_an_edge = start == first or (end == last and last - first <= _CALL_OUT_WORDS)
        if not (alone or (waited and at_an_edge and not speech.has("greetings_back"))):
            continue
        starts_over = last < len(speech.words) and speech.turn_at(last) is turn and not (asked or waited)
        if starts_over and turn.index <= _OPENING_SPEECHES:
            continue  # "Hi, I'd like to…" "Hello. I'd like to order."
        if not waited and _greets_next(speech, last):
            continue  # "Hello? Hi, Tom" answers someone who has just picked up
        spoke = _says_something(speech, first)
        if _is_first_turn(speech, start) and not spoke:
            if before and not _greets(before) and (under_way or before.has("holds")):
                yield start
        elif waited or asked or first == 0 or speech.turn_at(first - 1) is not turn:
            begun = under_way or (before and not _greets(before))
            if (waited or spoke or begun) and not _comes_back(speech, turn.index, conversation):
                yield start


def _greets_next(speech: Speech, at: int) -> bool:
    greets = speech.starts_with("greetings", at) and not speech.starts_with("call_outs", at)
    return greets and speech.turn_at(at) is speech.turn_at(at - 1) and not speech.is_only("hellos interjections", at)


def _comes_back(speech: Speech, index: int, conversation: Conversation) -> bool:
    """After "hold on, I'll fetch my card", a "hello" only says that the customer is back."""
    previous = conversation.turns[index - 1]
    left = speech.has("handovers") or announces_hold(previous.text, conversation.language)
    return index > 0 and previous.role is speech.role and left
