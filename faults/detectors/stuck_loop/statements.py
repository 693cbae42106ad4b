"""What the agent states in each turn, and the turns in which it states much the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from calls.conversation import Role, Turn
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import GRAMMAR, UNTYPED, VAGUE, Meaning
from rubrics.language import word_set

COPIES = 3
_TURNS_APART = 2  # one other turn of the agent's may come between two copies
_SETBACKS = ("not_understood", "not_found", "not_possible")  # each is one meaning, however it is worded
_SETBACK = "setback"
_ALL_SETBACKS = {(_SETBACK, key) for key in _SETBACKS}
_SHARE_OF_SHORTER = 0.66
_SHARE_OF_LONGER = 0.45


@dataclass(frozen=True, slots=True)
class Statement:
    speech: Speech
    at: int  # its speech's place in the call
    start: int
    end: int
    meanings: frozenset[Meaning]
    asked: frozenset[str]  # the terms of the questions beside it

    @property
    def turn(self) -> Turn:
        return self.speech.turn_at(self.start)


def runs_of_copies(said: Sequence[Speech]) -> Iterator[list[Statement]]:
    runs: list[tuple[int, list[Statement]]] = []  # each with the place of its last copy
    for place, statement in enumerate(_statements(said)):
        yield from (run for last, run in runs if place - last > _TURNS_APART and len(run) >= COPIES)
        runs = [(last, run) for last, run in runs if place - last <= _TURNS_APART]
        for at, (_, run) in enumerate(runs):
            if _alike(run[-1].meanings, statement.meanings) or _alike(run[0].meanings, statement.meanings):
                run.append(statement)
                runs[at] = place, run
                break
        else:
            runs.append((place, [statement]))
    yield from (run for _, run in runs if len(run) >= COPIES)


def _statements(said: Sequence[Speech]) -> Iterator[Statement]:
    """One for each stretch between replies or long pauses. Copies within a stretch are SELF_REPEAT's."""
    for at, speech in enumerate(said):
        if speech.role is Role.AGENT and speech.words:
            for start, end in pairwise(sorted({0, *speech.resumptions, len(speech.words)})):
                yield _statement(speech.part(start, end), speech, at, start)


def _statement(part: Speech, speech: Speech, at: int, start: int) -> Statement:
    meanings = {(_SETBACK, key) for key in _SETBACKS if part.spans(key)}
    if len(meanings) > 1:
        meanings.discard((_SETBACK, "not_possible"))  # the "cannot" of "cannot find"
    asked = set()
    for clause in clauses(part):
        terms = [term for term in clause.terms if term.kind != GRAMMAR]
        if clause.mood is Mood.STATEMENT:
            meanings.update(term.meaning for term in terms if not _is_worded_away(part, term.start, term.end))
            if not meanings & _ALL_SETBACKS and _denies(part, clause.start, clause.end):
                meanings.add((_SETBACK, "not_possible"))
        else:
            asked.update(term.name for term in terms if term.has_content)
    return Statement(speech, at, start, start + len(part.words), frozenset(meanings), frozenset(asked))


def _denies(speech: Speech, start: int, end: int) -> bool:
    negations = word_set("negations", speech.code)
    return any(speech.words[at] in negations and at + 1 not in speech.breaks for at in range(start, end))


def _is_worded_away(speech: Speech, start: int, end: int) -> bool:
    return speech.has_within("courtesies", start, end) or any(speech.has_within(key, start, end) for key in _SETBACKS)


def _alike(one: frozenset[Meaning], other: frozenset[Meaning]) -> bool:
    shared = one & other
    shorter, longer = sorted(map(len, (one, other)))
    has_setback = any(kind == _SETBACK for kind, _ in shared)
    if len(shared) < 2 and not has_setback:
        return False
    if _is_negative(one) != _is_negative(other):
        return False  # "available" against "not available"
    if _values(one - other) & _values(other - one):
        return False  # another time, another price: progress
    if has_setback and (len(shared) > 1 or shorter == 1):
        return len(shared) >= shorter / 2 and len(shared) >= longer / 3
    return len(shared) >= _SHARE_OF_SHORTER * shorter and len(shared) >= _SHARE_OF_LONGER * longer


def _is_negative(meanings: frozenset[Meaning]) -> bool:
    return any(kind == _SETBACK for kind, _ in meanings)


def _values(meanings: frozenset[Meaning]) -> set[str]:
    return {kind for kind, _ in meanings if kind not in (*UNTYPED, VAGUE, _SETBACK)}
