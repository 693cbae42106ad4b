"""What can go wrong on a call, as things to count: a fault with its subject, a tool's error, a bad ending.

Each kind names its rows once. The count, the examples and the filter all read those, and so they agree.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.db.models import Case, Count, Exists, Min, OuterRef, Q, QuerySet, Value, When

from calls import edits
from calls.conversation import Conversation, EndedBy, Role, ToolCall, Turn
from calls.models import Call, Ending, FailedTool
from calls.tool_errors import error_kind
from calls.tool_results import OPENING, has_failed, refusal
from faults.agents import scored
from faults.detectors import fault_name
from faults.findings import Evidence, Severity, quote
from faults.models import COUNTED, Fault, Verdict

MOST_QUOTES = 3
# Platforms report these as the agent's own ending, though nobody chose to end the call.
TIMEOUTS = {"inactivity": "a silence", "silence": "a silence", "duration": "the time limit"}
_TIMED_OUT = Q(*(("disconnection_reason__icontains", word) for word in TIMEOUTS), _connector=Q.OR)
ENDED_BADLY = Q(ended_by=EndedBy.ERROR) | Q(_TIMED_OUT, ended_by=EndedBy.AGENT)


@dataclass(frozen=True)
class Cause:
    kind: "Kind"
    values: tuple[str, ...]  # one for each of the kind's columns

    @property
    def key(self) -> str:
        """What the `cause` filter takes, such as fault:FALSE_CONFIRMATION:book_appointment."""
        return ":".join(part.replace("%", "%25").replace(":", "%3A") for part in (self.kind.name, *self.values))

    def rows(self) -> QuerySet[Any]:
        return self.kind.rows().filter(**dict(zip(self.kind.columns, self.values, strict=True)))

    def of(self, calls: QuerySet[Call]) -> QuerySet[Call]:
        """Those of `calls` that it hit."""
        own = self.rows().filter(**{self.kind.call: OuterRef("pk")})
        return calls.filter(Exists(own), scorecard__health_score__isnull=False)


@dataclass(frozen=True)
class Title:
    name: str
    subject: str = ""  # the tool, the claim, the error, the platform's reason or the cohort
    code: str = ""  # of a fault

    def __str__(self) -> str:
        return f"{self.name}: {self.subject}" if self.subject else self.name


@dataclass(frozen=True)
class Hits:
    calls: int = 0
    severity: str = Severity.WARNING  # the worst among them


@dataclass(frozen=True)
class Example:
    call: Call
    url: str  # opens the call at the place
    message: str
    evidence: Sequence[Evidence]


class Kind(ABC):
    name: ClassVar[str]
    label: ClassVar[str]
    call: ClassVar[str] = "call"  # the path from a row to its call
    columns: ClassVar[tuple[str, ...]]  # tell one cause from another
    best_first: ClassVar[tuple[Any, ...]]
    severity: ClassVar[Any] = Value(Severity.WARNING.value)

    @abstractmethod
    def rows(self) -> QuerySet[Any]: ...

    @abstractmethod
    def titles(self, causes: Sequence[Cause]) -> list[Title]: ...

    @abstractmethod
    def examples(self, rows: QuerySet[Any]) -> dict[int, Example]:
        """By the row's id."""

    def accepts(self, values: Sequence[str]) -> bool:
        return len(values) == len(self.columns)

    def rows_of(self, calls: QuerySet[Call]) -> QuerySet[Any]:
        return self.rows().filter(**{f"{self.call}__in": scored(calls).values("pk")}).order_by()

    def cause(self, values: Iterable[Any]) -> Cause:
        return Cause(self, tuple(map(str, values)))

    def hits(self, calls: QuerySet[Call]) -> dict[Cause, Hits]:
        grouped = self.rows_of(calls).values_list(*self.columns)
        counted = grouped.annotate(hit=Count(self.call, distinct=True), worst=Min(self.severity))
        return {self.cause(values): Hits(hit, worst) for *values, hit, worst in counted}


class Faults(Kind):
    """Warnings and dangers that stand. A note, such as an announced hold, fails no call."""

    name, label = "fault", "Fault"
    columns = ("code", "subject")
    best_first = ("severity", Case(When(verdict=Verdict.CONFIRMED, then=0), default=1), "added", "-started_at", "id")
    severity = "severity"  # "danger" sorts before "warning"

    def rows(self) -> QuerySet[Any]:
        return Fault.objects.filter(COUNTED).exclude(severity=Severity.INFO)

    def titles(self, causes: Sequence[Cause]) -> list[Title]:
        return [Title(fault_name(code), subject, code) for code, subject in (cause.values for cause in causes)]

    def examples(self, rows: QuerySet[Any]) -> dict[int, Example]:
        return {fault.pk: fault_example(fault) for fault in rows.prefetch_related("call__scorecard")}


def fault_example(fault: Fault) -> Example:
    finding = fault.finding
    evidence = finding.evidence or ([finding.closest] if finding.closest else [])
    spoken = [item for item in evidence if item.text and not item.source]
    held_against = [item for item in evidence if item.text and item.source][: MOST_QUOTES // 2]
    kept = [*spoken[: MOST_QUOTES - len(held_against)], *held_against]
    return Example(fault.call, f"{fault.call.get_absolute_url()}#fault-{fault.pk}", fault.message, kept)


class ToolErrors(Kind):
    name, label = "tool", "Tool error"
    columns = ("name", "error")
    best_first = ("call__scorecard__health_score", "-call", "id")

    def rows(self) -> QuerySet[Any]:
        return FailedTool.objects.all()

    def titles(self, causes: Sequence[Cause]) -> list[Title]:
        return [Title(f"{name} failed", error) for name, error in (cause.values for cause in causes)]

    def examples(self, rows: QuerySet[Any]) -> dict[int, Example]:
        related = ("call__scorecard", "call__transcript", "call__edits")
        return {failed.pk: _tool_example(failed) for failed in rows.prefetch_related(*related)}


def _tool_example(failed: FailedTool) -> Example:
    """The tool's answer, and what the agent told the caller next."""
    conversation = edits.current(failed.call)
    message = f"{failed.name} failed{f' {failed.times} times' if failed.times > 1 else ''}."
    for index, tool in enumerate(conversation.tool_calls):
        if tool.name.startswith(failed.name) and has_failed(tool) and error_kind(tool) == failed.error:
            told = _agent_turn_after(conversation, tool)
            error = Evidence(None, tool.time, None, _error_text(tool), "tool", index)
            return Example(failed.call, _url_at(failed.call, told), message, [error, *map(quote, told)])
    return Example(failed.call, failed.call.get_absolute_url(), message, [])


def _error_text(tool: ToolCall) -> str:
    if tool.result is None:
        return "It gave no reason."
    text = tool.result if isinstance(tool.result, str) else json.dumps(tool.result, ensure_ascii=False)
    return refusal(tool.result) or text[:OPENING]


def _agent_turn_after(conversation: Conversation, tool: ToolCall) -> list[Turn]:
    before = conversation.turn_before(tool)
    later = () if before is None else conversation.turns[before + 1 :]
    return [turn for turn in later if turn.role is Role.AGENT][:1]


def _url_at(call: Call, turns: Sequence[Turn]) -> str:
    return call.get_absolute_url() + (f"#turn-{turns[-1].index}" if turns else "")


class Endings(Kind):
    """An error or a timeout. A hang-up by either side and a transfer are normal."""

    name, label = "ending", "Ending"
    call = "pk"
    columns = ("ended_by", "disconnection_reason")
    best_first = ("scorecard__health_score", "-started_at", "id")
    severity = Case(When(ended_by=EndedBy.ERROR, then=Value("danger")), default=Value("warning"))

    def rows(self) -> QuerySet[Any]:
        return Call.objects.filter(ENDED_BADLY)

    def rows_of(self, calls: QuerySet[Call]) -> QuerySet[Any]:
        return scored(calls).filter(ENDED_BADLY)

    def titles(self, causes: Sequence[Cause]) -> list[Title]:
        return [Title(ending_name(*cause.values), cause.values[1]) for cause in causes]

    def examples(self, rows: QuerySet[Any]) -> dict[int, Example]:
        return {call.pk: _ending_example(call) for call in rows.prefetch_related("scorecard", "transcript", "edits")}


def _ending_example(call: Call) -> Example:
    conversation = edits.current(call)
    last = conversation.turns[-2:]
    errors = [Evidence(None, error.time, None, error.message, "platform") for error in conversation.errors[-1:]]
    message = f"{ending_name(call.ended_by, call.disconnection_reason)}. These were the last words."
    return Example(call, _url_at(call, last), message, [*map(quote, last), *errors])


def ending_name(ended_by: str, reason: str) -> str:
    """Empty where the source does not say who ended the call."""
    limit = next((limit for word, limit in TIMEOUTS.items() if word in reason.lower()), "")
    return f"Ended by {limit}" if limit and ended_by == EndedBy.AGENT else dict(Ending.choices).get(ended_by, "")


FAULTS = Faults()
CALL_KINDS: tuple[Kind, ...] = (FAULTS, ToolErrors(), Endings())


def hits(kinds: Iterable[Kind], calls: QuerySet[Call]) -> dict[Cause, Hits]:
    """Every cause among the scored ones of `calls`: the most calls first, and of equals a danger."""
    found = [pair for kind in kinds for pair in kind.hits(calls).items()]
    return dict(sorted(found, key=lambda pair: (-pair[1].calls, pair[1].severity, pair[0].key)))


def titles(causes: Iterable[Cause]) -> dict[Cause, Title]:
    return {
        cause: title
        for kind, alike in by_kind(causes).items()
        for cause, title in zip(alike, kind.titles(alike), strict=True)
    }


def by_kind(causes: Iterable[Cause]) -> dict[Kind, list[Cause]]:
    grouped: dict[Kind, list[Cause]] = {}
    for cause in causes:
        grouped.setdefault(cause.kind, []).append(cause)
    return grouped
