"""What is played before anybody picks up: a notice, a menu, a queue.

People say such words too, so they count only at the very start of a call, before anyone has spoken for themselves.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from calls.conversation import Conversation, PartKind, Role, Seconds
from calls.parts.sentences import Sentence, heard_between, pause
from rubrics.language import announces_hold

WAIT: Seconds = 3.0  # a pause this long is no breath between one person's sentences
FIRST_SENTENCES = 12  # a recording shows itself within these
_CHANGE_OF_VOICE: Seconds = 0.3
_SMALL_TALK = "hellos greetings presence_checks backchannels acknowledgements"


@dataclass(frozen=True, slots=True)
class Opening:
    recorded: tuple[Sentence, ...] = ()
    answer: Sentence | None = None  # the first words of whoever picked up; None if nobody did


def opening(conversation: Conversation, said: Sequence[Sentence]) -> Opening:
    side = _side_that_plays(conversation, said)
    if side is None:
        return Opening()
    played = _until_conversation(conversation, said, side)
    count = _recorded_count(conversation, played)
    if not count:
        return Opening()
    recorded, rest = tuple(played[:count]), said[said.index(played[count - 1]) + 1 :]
    if conversation.speaker_confidence is None:
        answer = next((sentence for sentence in rest if sentence.role is side), None)
    else:  # a recording is one more voice to tell apart, so it and whoever answers may be on either side
        answer = next((sentence for sentence in rest if sentence.role is Role.AGENT or sentence.opens), None)
    # Otherwise the machine that offers the choices, or says that everyone is busy, is itself the agent.
    return Opening(recorded, answer) if _is_before_an_agent(recorded, answer, rest) else Opening()


def _side_that_plays(conversation: Conversation, said: Sequence[Sentence]) -> Role | None:
    for at, sentence in enumerate(said[:FIRST_SENTENCES]):
        if sentence.takes_the_call:
            break
        if (
            sentence.is_menu
            or sentence.is_queue_message
            or _may_be_recorded(conversation, sentence, said[at + 1 : at + 2])
        ):
            is_first = all(other.role is sentence.role or other.is_only(_SMALL_TALK) for other in said[:at])
            return sentence.role if is_first else None
    return None


def _may_be_recorded(conversation: Conversation, sentence: Sentence, later: Sequence[Sentence]) -> bool:
    if sentence.is_personal or not later:
        return False
    rings = heard_between(conversation, sentence.end, later[0].start, PartKind.RINGING)
    return bool(rings) or sentence.has("recording_notices")


def _until_conversation(conversation: Conversation, said: Sequence[Sentence], side: Role) -> list[Sentence]:
    """That side's sentences, up to and with the first that shows a person, or that the other side replies to."""
    by_voice, played = conversation.speaker_confidence is not None, list[Sentence]()
    for sentence in said:
        if sentence.role is side or (by_voice and (_is_cue(sentence) or sentence.opens)):
            played.append(sentence)
            if sentence.takes_the_call:
                break
        elif played and _replies(sentence, played[-1]):
            break
    return played


def _replies(sentence: Sentence, last: Sentence) -> bool:
    if _is_cue(last):
        return False
    if last.asks or last.is_personal or last.greets:
        return last.asks or not sentence.is_only(_SMALL_TALK)
    return pause(last, sentence) < 2 * WAIT and not sentence.is_only(_SMALL_TALK)


def _is_cue(sentence: Sentence) -> bool:
    is_routine = sentence.has("transfers") or not sentence.is_personal  # "please hold while I transfer your call"
    asks_to_wait = is_routine and announces_hold(sentence.text, sentence.code)
    return sentence.is_menu or sentence.is_queue_message or _goes_with_a_menu(sentence) or asks_to_wait


def _goes_with_a_menu(sentence: Sentence) -> bool:
    impersonal = sentence.has("recording_notices", "keypad_requests", "advertisements") and not sentence.is_personal
    return impersonal or sentence.has("menu_prompts")


def _recorded_count(conversation: Conversation, played: Sequence[Sentence]) -> int:
    count = 0
    for at, sentence in enumerate(played):
        if sentence.takes_the_call:
            break
        if sentence.is_menu or sentence.is_queue_message or _is_followed_by_an_answer(conversation, played, at):
            count = at + 1
    return count and _with_what_follows(played, count)


def _with_what_follows(played: Sequence[Sentence], count: int) -> int:
    """Words such as "one moment" are a recording's only if a greeting comes after them."""
    likely = count
    for at in range(count, len(played)):
        sentence, later = played[at], played[at + 1 : at + 2]
        if sentence.takes_the_call or (sentence.greets and not _goes_with_a_menu(sentence)):
            return likely
        waits = bool(later) and pause(sentence, later[0]) >= WAIT and not (sentence.is_personal or sentence.asks)
        if _is_cue(sentence) or waits:
            likely = at + 1
        if _goes_with_a_menu(sentence) and not sentence.is_personal:
            count = at + 1
    return count


def _is_followed_by_an_answer(conversation: Conversation, played: Sequence[Sentence], at: int) -> bool:
    """A notice, or what is said before ringing, is a recording if the call is only answered after it."""
    sentence, later = played[at], played[at + 1 : at + 3]
    if not (_may_be_recorded(conversation, sentence, later) and any(other.greets for other in later)):
        return False
    apart = later[0].turn is not sentence.turn or pause(sentence, later[0]) >= _CHANGE_OF_VOICE
    return pause(sentence, later[0]) >= WAIT or (apart and not any(other.greets for other in played[: at + 1]))


def _is_before_an_agent(recorded: Sequence[Sentence], answer: Sentence | None, rest: Sequence[Sentence]) -> bool:
    queued = [sentence for sentence in recorded if sentence.is_queue_message]
    if answer is None:
        return bool(queued)
    if queued:
        return queued[0].turn is not answer.turn or pause(recorded[-1], answer) >= WAIT
    later = rest[rest.index(answer) :]
    greets = any(sentence.greets for sentence in later[:2] if sentence.role is answer.role)
    return greets or (pause(recorded[-1], answer) >= WAIT and any(other.role is not answer.role for other in later))
