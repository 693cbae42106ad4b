"""A detector finds candidates, then drops those that a named exclusion applies to.

An exclusion is a function of one candidate. Its name is the rule's name, and its docstring says in one paragraph why
such a candidate is no fault, then gives an example. The tests run each example that is written as a script:

    def repeat_requested(candidate: Repeat) -> bool:
        '''The customer asked to hear it again.

        A: What is your postcode?
        C: Sorry, could you repeat that?
        A: What is your postcode?
        '''
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from inspect import getdoc
from typing import Any, Generic, Protocol, TypeVar

from faults.findings import Evidence


class Candidate(Protocol):
    @property
    def rule(self) -> str:
        """The name of what raised it, such as "asked_again"."""

    @property
    def evidence(self) -> Sequence[Evidence]:
        """The words that it rests on."""


C = TypeVar("C", bound=Candidate)


@dataclass(frozen=True, slots=True)
class Decision:
    code: str
    raised_by: str
    dropped_by: str | None  # None for a candidate that was kept
    reason: str  # why that exclusion is no fault
    evidence: tuple[Evidence, ...]


_recorded: ContextVar[list[Decision] | None] = ContextVar("decisions", default=None)


class Exclusions(Generic[C]):
    """One detector's exclusions. They are tried in order, and the first that applies drops the candidate."""

    def __init__(self, code: str, *rules: Callable[[C], bool]) -> None:
        self.code, self.rules = code, rules

    def keep(self, candidates: Iterable[C]) -> Iterator[C]:
        return (candidate for candidate in candidates if self.first_applying(candidate) is None)

    def first_applying(self, candidate: C) -> Callable[[C], bool] | None:
        """For a detector whose next candidate depends on why this one was dropped."""
        rule = next((rule for rule in self.rules if rule(candidate)), None)
        if (decisions := _recorded.get()) is not None:
            name, reason = (rule.__name__, reason_of(rule)) if rule else (None, "")
            decisions.append(Decision(self.code, candidate.rule, name, reason, tuple(candidate.evidence)))
        return rule


def reason_of(rule: Callable[[Any], bool]) -> str:
    return " ".join((getdoc(rule) or "").partition("\n\n")[0].split())


def example_of(rule: Callable[[Any], bool]) -> str:
    return (getdoc(rule) or "").partition("\n\n")[2]


@contextmanager
def recording() -> Iterator[list[Decision]]:
    """Collects the decision on every candidate of the grading that is done inside it."""
    decisions: list[Decision] = []
    token = _recorded.set(decisions)
    try:
        yield decisions
    finally:
        _recorded.reset(token)
