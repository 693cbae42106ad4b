"""How the customer feels, turn by turn, from -1 (angry) to 1 (delighted). English only.

Word lists read every call. Where a model has read a turn too, it hears complaints that they do not list, and silences
a listed word that is no complaint.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import once_per_call
from faults.dialogue.speech import Speech, speeches
from rubrics.language import PhraseList, clauses, lexicon, phrase_list, word_set
from rubrics.language.reading import read

NEGATIVE = -0.25  # below this, the smoothed curve is in negative territory

_CODE = "en"
_NEWEST_WEIGHT = 0.7
_DISPLEASURE_KEPT = 0.97  # through a turn that shows no feeling: giving a postcode is not forgiving
_PLEASURE_KEPT = 0.6
_POLITENESS = 0.3  # up to here a kind word is manners, and moves a bad mood only a little
_POLITENESS_WEIGHT = 0.08
_INTENSITY = 1.35
_FURTHER_CUES = 0.4
_NEGATION_REACH = 3
_DISPLEASED = -0.6
_UNEASY = -0.3  # it takes two such turns to cross the line
# The model's log-odds.
_SURELY_UPSET, _LIKELY_UPSET, _SURELY_CALM = 1.5, 0.0, -2.5
_WORDS_WEIGHT = 1.5
_FADED = 0.1
_MODEL_MOOD_KEPT = 0.85  # the model errs more often than the lists, so what it alone hears fades sooner


@dataclass(frozen=True, slots=True)
class SentimentPoint:
    turn_index: int
    time: Seconds | None
    value: float


@once_per_call
def curve(conversation: Conversation) -> tuple[SentimentPoint, ...]:
    """The smoothed sentiment after each of the customer's turns."""
    points, mood, model_mood = [], 0.0, 0.0
    opening = _opening_turns(conversation)
    for turn, feeling in zip(conversation.turns_of(Role.CUSTOMER), _feelings(conversation), strict=True):
        is_excused = feeling < 0 and turn.displeasure is not None and turn.displeasure < _SURELY_CALM
        mood = _smoothed(mood, 0.0 if is_excused else feeling)
        heard = 0.0 if turn.index in opening else _heard_by_model(turn, feeling)
        model_mood = min(_smoothed(model_mood, heard or max(feeling, 0.0), _MODEL_MOOD_KEPT), 0.0)
        value = min(mood, model_mood) if model_mood < -_FADED else mood
        points.append(SentimentPoint(turn.index, turn.start, round(value, 3)))
    return tuple(points)


def complains(speech: Speech) -> bool:
    """By the word lists."""
    texts = [turn.text for turn in speech.turns]
    return speech.code == _CODE and any(weight <= _UNEASY for _, weight in _cues(texts))


def _opening_turns(conversation: Conversation) -> set[int]:
    """The reason for calling is bad news more often than not, which the model takes for a complaint."""
    first = next((speech for speech in speeches(conversation) if speech.role is Role.CUSTOMER), None)
    return {turn.index for turn in first.turns} if first else set()


def _heard_by_model(turn: Turn, feeling: float) -> float:
    if turn.displeasure is None or turn.displeasure < _SURELY_CALM:
        return 0.0
    odds = turn.displeasure - _WORDS_WEIGHT * feeling
    return _DISPLEASED if odds >= _SURELY_UPSET else _UNEASY if odds >= _LIKELY_UPSET else 0.0


def _smoothed(mood: float, feeling: float, displeasure_kept: float = _DISPLEASURE_KEPT) -> float:
    if not feeling:
        return mood * (displeasure_kept if mood < 0 else _PLEASURE_KEPT)
    if mood < 0 < feeling <= _POLITENESS:
        return mood + _POLITENESS_WEIGHT * (feeling - mood)
    if feeling < 0:
        mood = min(mood, 0.0)  # a pleasant start does not soften an outburst
        return min(mood, mood + _NEWEST_WEIGHT * (feeling - mood))
    return mood + _NEWEST_WEIGHT * (feeling - mood)


def _feelings(conversation: Conversation) -> Iterator[float]:
    """One figure for each customer turn. A phrase cut in two counts for the piece in which it ends."""
    murmurs = phrase_list("backchannels", _CODE)
    spoken = (
        turn
        for turn in conversation.turns
        if turn.role is Role.CUSTOMER or not murmurs.covers(read(turn.text, _CODE).tokens)
    )
    for role, turns in groupby(spoken, key=lambda turn: turn.role):
        if role is Role.CUSTOMER:
            texts = [turn.text for turn in turns]
            cues: list[list[float]] = [[] for _ in texts]
            for piece, weight in _cues(texts):
                cues[piece].append(weight)
            yield from map(_combined, cues)


def _combined(weights: list[float]) -> float:
    """A complaint outweighs the kind words around it, which are manners or sarcasm."""
    complaints = sorted(weight for weight in weights if weight < 0)
    if complaints and (complaints[0] <= _DISPLEASED or max(weights) <= _POLITENESS):
        return max(
            -1.0, complaints[0] + _FURTHER_CUES * sum(weight for weight in complaints[1:] if weight <= -_POLITENESS)
        )
    strongest, *others = sorted(weights, reverse=True) or [0.0]
    return min(1.0, strongest + _FURTHER_CUES * sum(others))


@cache
def _lists() -> tuple[PhraseList, list[tuple[float, PhraseList]]]:
    feelings = lexicon(_CODE)["feelings"]
    every = PhraseList([phrase for phrases in feelings.values() for phrase in phrases], _CODE)
    return every, [(float(weight), PhraseList(phrases, _CODE)) for weight, phrases in feelings.items()]


def _cues(texts: list[str]) -> Iterator[tuple[int, float]]:
    """Each cue of feeling: the piece that it ends in, and its weight."""
    words, pieces, breaks, stressed = _without_intensifiers(texts)
    every, weighted = _lists()
    for start, end in every.spans(words):
        weight = next(weight for weight, phrases in weighted if phrases.end(words, start) == end)
        if not stressed.isdisjoint(range(start, end + 1)):
            weight *= _INTENSITY
        if _is_denied(words, start, breaks):
            weight = _DISPLEASED if phrase_list("deniable_pleasures", _CODE).found_in(words[start:end]) else 0.0
        if weight:
            yield pieces[end - 1], weight
    yield from _outbursts(texts)


def _outbursts(texts: list[str]) -> Iterator[tuple[int, float]]:
    """Cues that lie in the small words, or in standing alone: "that's just great", "Seriously?"."""
    for piece, text in enumerate(texts):
        if phrase_list("outbursts", _CODE).found_in(read(text, _CODE).tokens):
            yield piece, _DISPLEASED
        elif phrase_list("exclamations", _CODE).found_in(read(text, _CODE).tokens):
            alone = map(phrase_list("exclamations", _CODE).covers, clauses(text, _CODE))
            yield from ((piece, -_POLITENESS) for found in alone if found)


def _without_intensifiers(texts: list[str]) -> tuple[list[str], list[int], set[int], set[int]]:
    """The words, each one's piece, those that follow punctuation, and those that followed a "really"."""
    intensifiers, padding = word_set("intensifiers", _CODE), word_set("padding", _CODE)
    words: list[str] = []
    pieces, breaks, stressed = [], set(), set()
    for piece, text in enumerate(texts):
        reading = read(text, _CODE)
        for at, word in enumerate(reading.tokens):
            if at in reading.breaks:
                breaks.add(len(words))
            if word in intensifiers:
                stressed.add(len(words))
            elif word not in padding and [word] != words[-1:]:
                words.append(word)
                pieces.append(piece)
        if text.rstrip().endswith((".", "?", "!")):
            breaks.add(len(words))
    return words, pieces, breaks, stressed


def _is_denied(words: list[str], start: int, breaks: set[int]) -> bool:
    for at in range(max(0, start - _NEGATION_REACH - 2), start):
        if phrase_list("feeling_denials", _CODE).end(words[at:start]) == start - at:
            return breaks.isdisjoint(range(at + 1, start + 1))
    return False
