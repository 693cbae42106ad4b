"""Where on a call a phrase was said, and by whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import once_per_call, span, spoken_turns
from rubrics.language import Match, find_phrase, is_acknowledgement, nearest_phrase

_FAST_SPEECH = 4.5  # words a second
_BEYOND_SPEECH = 9.0
_FAR_BEYOND_SPEECH = 22.0
_OVERLAP: Seconds = 0.5


@dataclass(frozen=True, slots=True)
class PhraseMatch:
    turns: tuple[Turn, ...]  # more than one where the phrase was split
    text: str
    time: Seconds | None
    similarity: float
    word: int  # where it starts among the first turn's words


def find_matches(conversation: Conversation, wordings: Iterable[str], speaker: str = "any") -> list[PhraseMatch]:
    """Each time that the speaker (agent, customer or any) said one of the wordings, in the order of the call."""
    found = {
        (turns[match.first].index, match.word): _located(turns, match)
        for wording in wordings
        for turns, texts in _sides(conversation, speaker)
        for match in find_phrase(wording, texts, conversation.language)
    }
    return [found[place] for place in sorted(found)]


def speakers_are_uncertain(conversation: Conversation, least_confidence: float) -> bool:
    """Whether the speakers were told apart too unsurely to say whose any words are."""
    return conversation.speaker_confidence is not None and conversation.speaker_confidence < least_confidence


def find_from_either_side(conversation: Conversation, wordings: Sequence[str]) -> list[PhraseMatch]:
    """For a call whose speakers are uncertain: a phrase may be given to the wrong side, or half of it to each."""
    turns, texts = _as_one_side(conversation)
    across = [
        _located(turns, match) for wording in wordings for match in find_phrase(wording, texts, conversation.language)
    ]
    found = {(each.turns[0].index, each.word): each for each in (*across, *find_matches(conversation, wordings))}
    return [found[place] for place in sorted(found)]


def nearest_match(conversation: Conversation, wordings: Iterable[str], speaker: str) -> PhraseMatch | None:
    near = (
        _located(turns, match)
        for wording in wordings
        for turns, texts in _sides(conversation, speaker)
        if (match := nearest_phrase(wording, texts, conversation.language))
    )
    return max(near, key=lambda match: match.similarity, default=None)


def _located(turns: Sequence[Turn], match: Match) -> PhraseMatch:
    first = turns[match.first]
    word = first.words[match.word] if len(first.words) == _word_count(first.text) else None
    time = first.start if word is None or word.start is None else word.start
    return PhraseMatch(tuple(turns[match.first : match.last + 1]), match.text, time, match.similarity, match.word)


@lru_cache(maxsize=4)  # a long turn may say a phrase thousands of times
def _word_count(text: str) -> int:
    return len(text.split())


def _sides(conversation: Conversation, speaker: str) -> list[tuple[list[Turn], list[str]]]:
    return [side for role, side in _both_sides(conversation).items() if speaker in ("any", role)]


@once_per_call
def _both_sides(conversation: Conversation) -> dict[Role, tuple[list[Turn], list[str]]]:
    """Each side's turns and their texts, with an empty text where the other side took the floor.

    A phrase may run on past the other side's "okay", or past words that were talked over.
    """
    sides: dict[Role, tuple[list[Turn], list[str]]] = {role: ([], []) for role in Role}
    turns = spoken_turns(conversation)
    for turn, following in zip_longest(turns, turns[1:]):
        (own, own_texts), (other, other_texts) = sides[turn.role], sides[turn.role.other]
        own.append(_as_heard(turn, following))
        own_texts.append(own[-1].text)
        if other_texts and other_texts[-1] and _takes_floor(turn, following, other_texts[-1], conversation.language):
            other.append(turn)
            other_texts.append("")
    return sides


@once_per_call
def _as_one_side(conversation: Conversation) -> tuple[list[Turn], list[str]]:
    turns = spoken_turns(conversation)
    heard = [_as_heard(turn, following) for turn, following in zip_longest(turns, turns[1:])]
    return heard, [turn.text for turn in heard]


def _takes_floor(turn: Turn, following: Turn | None, before: str, code: str) -> bool:
    if before.endswith("?") or following is None:
        return True
    talked_over = turn.end is not None and following.start is not None and following.start < turn.end - _OVERLAP
    return not (talked_over or is_acknowledgement(turn.text, code))


def _as_heard(turn: Turn, following: Turn | None) -> Turn:
    """A platform logs all that its agent meant to say. Of a turn that was cut off, keep what its time could hold."""
    times, words = span(turn), turn.text.split()
    if times is None:
        # With only start times, the next turn's start says how long this one had.
        if not (turn.interrupted and following and turn.start is not None and following.start is not None):
            return turn
        times = (turn.start, following.start)
    seconds = max(0.0, times[1] - times[0])
    overlapped = following and following.role is not turn.role and (following.start or times[1]) < times[1]
    # Without the platform's mark, only a pace that nobody could keep shows it: rough times must not lose words.
    if turn.interrupted or len(words) > max(seconds, 1) * (_BEYOND_SPEECH if overlapped else _FAR_BEYOND_SPEECH):
        spoken = int(seconds * _FAST_SPEECH) + 2
        return replace(turn, text=" ".join(words[:spoken]), words=turn.words[:spoken]) if spoken < len(words) else turn
    return turn
