"""What the agent states in each turn, and the turns in which it states much the same."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from calls.conversation import Role, Turn
from faults.dialogue.clauses import Mood, clauses
from faults.dialogue.speech import Speech
from faults.dialogue.terms import GRAMMAR, UNTYPED, VAGUE, Meaning
from rubrics.language import word_set

COPIES = 3
_TURNS_APART = 2  # one other turn of the agent's may come between two copies
_SETBACKS = ("failed_to_understand", "failed_to_find", "cannot_do")  # each is one meaning, however it is worded
_SETBACK = "setback"
_FEW_TERMS = 6
_SHARE_OF_VOCABULARY = 0.3
_SHARE_OF_SHORTER = 0.66
_SHARE_OF_LONGER = 0.45


@dataclass
class Statement:
    speech: Speech
    at: int  # its speech's place in the call
    start: int
    end: int

    @property
    def turn(self) -> Turn:
        return self.speech.turn_at(self.start)

    @cached_property
    def part(self) -> Speech:
        return self.speech.part(self.start, self.end)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset([term.name for term in self.part.terms if term.kind != GRAMMAR])

    @cached_property
    def is_negative(self) -> bool:
        return not word_set("negations", self.speech.code).isdisjoint(self.part.words) or self.part.has(*_SETBACKS)

    @cached_property
    def meanings(self) -> frozenset[Meaning]:
        """What it states, less its courtesies."""
        part = self.part
        setbacks = [key for key in _SETBACKS if part.spans(key)]
        worded = {at for key in (*setbacks, "courtesies") for span in part.spans(key) for at in range(*span)}
        stated = [clause for clause in clauses(part) if clause.mood is Mood.STATEMENT]
        if not setbacks and any(_denies(part, clause.start, clause.end) for clause in stated):
            setbacks = ["cannot_do"]
        terms = (term for clause in stated for term in clause.terms if term.kind != GRAMMAR)
        # Only the first setback counts: the "cannot" of "cannot find" is no second one.
        return frozenset(
            [*((_SETBACK, key) for key in setbacks[:1]), *(term.meaning for term in terms if term.start not in worded)]
        )

    @property
    def asked(self) -> frozenset[str]:
        """The terms of the questions beside it."""
        questions = (clause for clause in clauses(self.part) if clause.mood is not Mood.STATEMENT)
        return frozenset(term.name for clause in questions for term in clause.content)

    def is_like(self, other: "Statement") -> bool:
        """Most pairs are ruled out by their vocabulary, before either is read closely."""
        longer = max(len(self.vocabulary), len(other.vocabulary))
        shared = len(self.vocabulary & other.vocabulary)
        may_be = (shared > 1 and shared >= _SHARE_OF_VOCABULARY * longer) or (
            longer <= _FEW_TERMS and self.is_negative and other.is_negative
        )
        return may_be and _alike(self.meanings, other.meanings)


def runs_of_copies(said: Sequence[Speech]) -> Iterator[list[Statement]]:
    runs: list[tuple[int, list[Statement]]] = []  # each with the place of its last copy
    for place, statement in enumerate(_statements(said)):
        yield from (run for last, run in runs if place - last > _TURNS_APART and len(run) >= COPIES)
        runs = [(last, run) for last, run in runs if place - last <= _TURNS_APART]
        for at, (_, run) in enumerate(runs):
            if statement.is_like(run[-1]) or (len(run) > 1 and statement.is_like(run[0])):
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
                yield Statement(speech, at, start, end)


def _denies(speech: Speech, start: int, end: int) -> bool:
    negations = word_set("negations", speech.code)
    words = enumerate(speech.words[start:end], start)
    return any(word in negations and at + 1 not in speech.breaks for at, word in words)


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
