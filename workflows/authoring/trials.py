"""Trying a phrase on stored calls: what it matches, and what it just misses."""

import time
from dataclasses import dataclass, field
from itertools import islice

from django.db.models import QuerySet

from calls import edits
from calls.conversation import Conversation, Role
from calls.models import Call
from calls.phrase_matches import PhraseMatch, find_matches, nearest_match
from core.jobs.scan import newest_first
from rubrics.language import tokens
from rubrics.spec import Phrase
from workflows.authoring.stored_calls import graded, with_words

USUAL_CALLS = 200  # few enough to answer between keystrokes
MOST_CALLS = 10_000
MOST_SECONDS = 15
WORDINGS_SHOWN = 8
EXAMPLES_SHOWN = 3
CONTEXT_WORDS = 10


@dataclass(frozen=True, slots=True)
class Example:
    call_id: int
    call_name: str
    has_audio: bool
    turn_index: int
    start: float | None
    end: float | None
    lead: str  # the words just before it
    text: str
    tail: str


@dataclass(slots=True)
class Wording:
    """One way in which it was said."""

    text: str
    role: Role
    similarity: float
    calls: int = 0
    examples: list[Example] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Trial:
    searched: int
    complete: bool  # whether those were all the stored calls
    matched: int
    nearly_matched: int
    matches: list[Wording]
    near_misses: list[Wording]


Wordings = dict[tuple[Role, tuple[str, ...]], Wording]


def try_phrase(phrase: Phrase, calls: QuerySet[Call], most: int = USUAL_CALLS) -> Trial:
    """Searches the newest calls exactly as grading would. A near miss is the closest thing on a call with no match."""
    calls = graded(calls).filter(language=phrase.language) if phrase.language else graded(calls)
    matches: Wordings = {}
    near_misses: Wordings = {}
    searched = matched = 0
    until = time.monotonic() + MOST_SECONDS
    for call in islice(newest_first(with_words(calls)), most):
        conversation = edits.current(call)
        found = find_matches(conversation, phrase.say, phrase.speaker)
        _note(matches if found else near_misses, call, conversation, found or _nearest(conversation, phrase))
        searched, matched = searched + 1, matched + bool(found)
        if time.monotonic() > until:
            break
    nearly = sum(wording.calls for wording in near_misses.values())
    complete = not calls.order_by()[searched:].exists()
    return Trial(searched, complete, matched, nearly, _shown(matches), _shown(near_misses))


def _nearest(conversation: Conversation, phrase: Phrase) -> list[PhraseMatch]:
    """The phrase itself from the wrong speaker, or else what the right one said that is most like it."""
    by_the_other = find_matches(conversation, phrase.say)
    nearest = by_the_other[0] if by_the_other else nearest_match(conversation, phrase.say, phrase.speaker)
    return [nearest] if nearest else []


def _note(wordings: Wordings, call: Call, conversation: Conversation, found: list[PhraseMatch]) -> None:
    distinct = {(each.turns[0].role, tokens(each.text, conversation.language)): each for each in reversed(found)}
    for key, saying in distinct.items():
        wording = wordings.setdefault(key, Wording(saying.text.strip(".,;:!?…"), key[0], saying.similarity))
        wording.calls += 1
        if len(wording.examples) < EXAMPLES_SHOWN:
            wording.examples.append(_example(call, saying))


def _example(call: Call, saying: PhraseMatch) -> Example:
    words = " ".join(turn.text for turn in saying.turns).split()
    first, after = saying.word, saying.word + len(saying.text.split())
    return Example(
        call_id=call.pk,
        call_name=str(call),
        has_audio=bool(call.playback) and saying.time is not None,
        turn_index=saying.turns[0].index,
        start=saying.time,
        end=saying.turns[-1].end,
        lead=" ".join(["…"] * (first > CONTEXT_WORDS) + words[max(0, first - CONTEXT_WORDS) : first]),
        text=saying.text,
        tail=" ".join(words[after : after + CONTEXT_WORDS] + ["…"] * (len(words) > after + CONTEXT_WORDS)),
    )


def _shown(wordings: Wordings) -> list[Wording]:
    """Likeness counts for much more than frequency: a common turn of speech faintly resembles many phrases."""
    ranked = sorted(wordings.values(), key=lambda wording: wording.calls * wording.similarity**12, reverse=True)
    return ranked[:WORDINGS_SHOWN]
