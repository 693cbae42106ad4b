"""One call as the four detectors read it: its sentences and tool calls, in the order in which they happened."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from calls.conversation import Conversation, Role, ToolCall, Turn
from calls.tool_results import outcome, refusal
from faults.findings import Evidence, Rules, quote
from faults.grounding.effects import effect_of
from faults.grounding.fields import Field, read_fields
from faults.grounding.names import names, words_of
from faults.grounding.reading import read_values
from faults.grounding.sentences import Sentence, sentences
from faults.grounding.values import Kind, Value
from rubrics.spec import Effect, Tool

LONGEST_QUOTE = 300
LOOK_BACK = 60  # sentences or tool calls that a rule searches, which keeps the work linear in the call's length


class Utterance:
    """A sentence of the call."""

    def __init__(self, turn: Turn, sentence: Sentence) -> None:
        self.turn, self.sentence = turn, sentence
        self.place = turn.index
        self.by_agent = turn.role is Role.AGENT
        self.values = read_values(sentence)

    def of(self, kind: Kind) -> list[Value]:
        return [item for item in self.values if item.kind is kind] if self.values else []

    @property
    def evidence(self) -> Evidence:
        return quote(self.turn, self.sentence.text)


@dataclass(eq=False)
class Step:
    """A tool call."""

    index: int
    call: ToolCall
    after: int | None  # the turn before it, where that is known
    arguments: list[Field]
    result: list[Field]
    effect: Effect | None
    worked: bool | None

    @property
    def name(self) -> str:
        return self.call.name

    @property
    def place(self) -> float:
        """Between two turns. One whose place is not known counts as the first thing that the agent knew."""
        return -0.5 if self.after is None else self.after + 0.5

    @property
    def acts(self) -> bool:
        """Whether it may have done something."""
        return self.effect not in (Effect.LOOKS_UP, Effect.ENDS)

    @cached_property
    def amounts(self) -> list[Value]:
        """Those in its result."""
        return [item for field in self.result for item in field.values if item.kind is Kind.AMOUNT]

    @cached_property
    def result_words(self) -> frozenset[str]:
        """The words of its values, and the names of the fields that hold something."""
        held = [field for field in self.result if field.content]
        texts = {field.text[:200] for field in held} | {name for field in held for name in (field.key, field.parent)}
        return frozenset(word for text in texts for word in words_of(text))

    def evidence(self, *fields: Field) -> Evidence:
        """These fields of it, or the whole call."""
        if fields:
            text = f"{self.name}: " + ", ".join(f"{field.key} = {field.text}".removeprefix(" = ") for field in fields)
        else:
            given = "" if self.call.arguments is None else _written(self.call.arguments)[: LONGEST_QUOTE // 2]
            result = "failed" if self.call.result is None and self.worked is False else self.call.result
            text = f"{self.name}({given})" + ("" if result is None else f" → {_written(result)}")
        return Evidence(None, None, None, shortened(text), "tool", self.index)


class Record:
    def __init__(self, conversation: Conversation, tools: Sequence[Tool]) -> None:
        self.conversation, self.language = conversation, conversation.language
        self.utterances = [
            Utterance(turn, sentence) for turn in conversation.turns for sentence in sentences(turn.text, self.language)
        ]
        self.steps = sorted(self._steps({tool.name.casefold(): tool.effect for tool in tools}), key=_place)
        self._caller_turns = [turn.index for turn in conversation.turns if turn.role is Role.CUSTOMER]

    def _steps(self, effects: dict[str, Effect]) -> Iterator[Step]:
        timed = sorted((turn.start, turn.index) for turn in self.conversation.turns if turn.start is not None)
        for index, call in enumerate(self.conversation.tool_calls):
            after = call.after_turn
            if after is None and call.time is not None and timed:
                begun = bisect_left(timed, (call.time, -1))
                after = timed[begun - 1][1] if begun else -1
            arguments, result = read_fields(call.arguments, self.language), read_fields(call.result, self.language)
            effect = effects.get(call.name.casefold()) or effect_of(call.name, arguments, result)
            yield Step(
                index, call, after, arguments, result, effect, outcome(call) and not _is_turned_down(effect, result)
            )

    def said_before(self, place: float, most: int = LOOK_BACK) -> list[Utterance]:
        end = bisect_left(self.utterances, place, key=_place)
        return self.utterances[max(0, end - most) : end]

    def said_in(self, turn: float) -> list[Utterance]:
        start = bisect_left(self.utterances, turn, key=_place)
        return self.utterances[start : min(start + LOOK_BACK, bisect_left(self.utterances, turn + 1, key=_place))]

    def steps_before(self, place: float) -> list[Step]:
        end = bisect_left(self.steps, place, key=_place)
        return self.steps[max(0, end - LOOK_BACK) : end]

    def next_caller_turn(self, place: float) -> int:
        """Until then the agent has the floor, and what it says and does may be logged in either order."""
        at = bisect_left(self._caller_turns, place)
        return self._caller_turns[at] if at < len(self._caller_turns) else len(self.conversation.turns) + 1

    def last_caller_turn(self, place: float) -> int:
        at = bisect_left(self._caller_turns, place)
        return self._caller_turns[at - 1] if at else -1

    def time_of(self, step: Step) -> float | None:
        turns = self.conversation.turns
        placed = step.call.time is None and step.after is not None and 0 <= step.after < len(turns)
        return turns[step.after or 0].end if placed else step.call.time

    def corrects(self, said: Utterance) -> bool:
        """Whether it comes in a turn that takes something back."""
        return any(each.sentence.has("correction") for each in self.said_in(said.place))

    @cached_property
    def knows_instructions(self) -> bool:
        conversation = self.conversation
        return bool(conversation.instructions or conversation.knowledge) and not conversation.truncated

    @cached_property
    def knows_results(self) -> bool:
        """Whether all that the tools told the agent is on record."""
        silent = any(step.call.result is None and step.worked is not False and _informs(step) for step in self.steps)
        return self.conversation.tool_calls_known and not silent and not self.conversation.truncated


def readings(utterances: Iterable[Utterance], kind: Kind) -> list[Any]:
    """Every way in which their values of one kind can be understood."""
    return [each for said in utterances for item in said.values if item.kind is kind for each in sorted(item.readings)]


def _is_turned_down(effect: Effect | None, result: list[Field]) -> bool:
    """A lookup may well find a declined payment or a full day. From a tool that acts, the same words are a refusal."""
    if effect not in (Effect.BOOKS, Effect.CHANGES, Effect.CANCELS, Effect.CHARGES, Effect.REFUNDS, Effect.SENDS):
        return False
    own = [field for field in result if not field.parent or len(result) < 8]
    return any(
        names(field.key, "possible") and len(words_of(field.key)) == 1
        if field.content is False
        else names(field.key, "status") and bool(refusal(field.text))
        for field in own
    )


def _informs(step: Step) -> bool:
    return step.effect not in (Effect.ENDS, Effect.TRANSFERS, Effect.NOTES, Effect.SENDS)


def _place(item: Utterance | Step) -> float:
    return item.place


def _written(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


class _Same:
    """A key that compares by identity, since comparing two conversations costs as much as reading one."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation

    def __hash__(self) -> int:
        return id(self.conversation)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.conversation is self.conversation


@lru_cache(maxsize=1)
def _record(key: _Same, tools: tuple[Tool, ...]) -> Record:
    return Record(key.conversation, tools)


def record(conversation: Conversation, rules: Rules) -> Record:
    """Read once for the four detectors."""
    return _record(_Same(conversation), rules.tools)
