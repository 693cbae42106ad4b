"""What happened on a call besides speech, as sentences that stand in their place among the turns."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from calls.conversation import Conversation, EndedBy, Part, PartKind, Role, ToolCall, Transfer
from calls.parts import live
from calls.timing import backchannels
from calls.tool_results import outcome
from qa.judges.base import Answer, Quote
from qa.judges.chat import printable
from qa.judges.segments import Segment, speech_segments, without_injections

NAME_CHARACTERS = 80
ERROR_CHARACTERS = 200
MAX_ERRORS = 5
MAX_DEPTH = 8
MIN_OVERLAP_SECONDS = 0.3
CITED_CHARACTERS = 160
SHORTENED = " (shortened)"
OUTCOMES = {True: "succeeded", False: "failed", None: "was called"}
TRANSFERS = {
    True: "The call was transferred",
    False: "The call could not be transferred",
    None: "The agent began to transfer the call",
}
ENDINGS = {
    EndedBy.CUSTOMER: "The customer hung up.",
    EndedBy.AGENT: "The agent ended the call.",
    EndedBy.TRANSFER: "The call ended in a transfer.",
    EndedBy.ERROR: "The call was cut off by a technical error.",
}


@dataclass(frozen=True, slots=True)
class Event:
    after_turn: int  # -1 is before the first
    text: str
    tool_index: int | None = None

    @property
    def turn_index(self) -> int:
        return max(self.after_turn, 0)


def plain_events(conversation: Conversation, *, with_ending: bool = True) -> list[Event]:
    """For small models, which cannot read a tool's data: "The tool book appointment failed."."""
    tools = [
        Event(_place(conversation, tool), f"The tool {_in_words(tool.name)} {OUTCOMES[outcome(tool)]}.", index)
        for index, tool in enumerate(conversation.tool_calls)
    ]
    transfers = [Event(_place(conversation, item), f"{TRANSFERS[item.success]}.") for item in conversation.transfers]
    return [*tools, *transfers, *(_ending(conversation) if with_ending else ())]


def detailed_events(conversation: Conversation) -> list[Event]:
    """For large models: with arguments, results, destinations and error messages."""
    tools = [
        Event(_place(conversation, tool), _tool_text(conversation, tool), index)
        for index, tool in enumerate(conversation.tool_calls)
    ]
    transfers = [Event(_place(conversation, item), _transfer_text(item)) for item in conversation.transfers]
    errors = [
        Event(len(conversation.turns) - 1, f"The platform reported an error: {_text(error.message)[:ERROR_CHARACTERS]}")
        for error in conversation.errors[-MAX_ERRORS:]
    ]
    return [*tools, *transfers, *part_events(conversation), *errors, *_ending(conversation)]


def part_events(conversation: Conversation) -> Iterator[Event]:
    for part in live(conversation).parts:
        if part.kind is PartKind.KEYPAD and part.role is not Role.AGENT:
            yield Event(
                _place(conversation, part), f"The customer used the keypad: {_text(part.keys) or 'keys unknown'}."
            )
        elif part.kind in (PartKind.MENU, PartKind.ANNOUNCEMENT) and part.turn is not None:
            how_much = "Part of this turn" if live(conversation).turns[part.turn].text else "This turn"
            yield Event(part.turn, f"{how_much} was a recorded announcement or menu, not a person.")


def overlap_events(conversation: Conversation) -> list[Event]:
    """Where the agent began to speak while the customer still was."""
    listening = backchannels(conversation)
    return [
        Event(turn.index, "The agent began this turn while the customer was still speaking.")
        for before, turn in pairwise(conversation.turns)
        if (before.role, turn.role) == (Role.CUSTOMER, Role.AGENT)
        and listening.isdisjoint((before.index, turn.index))
        and before.start is not None
        and before.end is not None
        and turn.start is not None
        and before.start + MIN_OVERLAP_SECONDS < turn.start < before.end - MIN_OVERLAP_SECONDS
    ]


def interleave(conversation: Conversation, events: Sequence[Event]) -> list[Segment]:
    placed = [(segment.turn_index, segment) for segment in speech_segments(conversation)]
    placed += [(event.after_turn, Segment(event.turn_index, Role.AGENT, event.text, is_event=True)) for event in events]
    return [segment for _, segment in sorted(placed, key=lambda item: item[0])]


def with_turns_cited(answer: Answer, conversation: Conversation) -> Answer:
    """Evidence is always speech. So a cited event goes into the explanation, and the turn beside it is quoted."""
    events = [quote for quote in answer.quotes if quote.text not in conversation.turns[quote.turn_index].text]
    if not events:
        return answer
    quotes = (
        Quote(quote.turn_index, conversation.turns[quote.turn_index].text) if quote in events else quote
        for quote in answer.quotes
    )
    cited = textwrap.shorten(events[0].text, CITED_CHARACTERS, placeholder="…").rstrip(".")
    explanation = f"{answer.explanation} From the call's record: “{cited}”."
    return replace(answer, explanation=explanation, quotes=tuple(dict.fromkeys(quotes)))


def _place(conversation: Conversation, event: ToolCall | Transfer | Part) -> int:
    before = conversation.turn_before(event)
    return len(conversation.turns) - 1 if before is None else before


def _ending(conversation: Conversation) -> list[Event]:
    return [Event(len(conversation.turns) - 1, ENDINGS[conversation.ended_by])] if conversation.ended_by else []


def _in_words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name[:NAME_CHARACTERS]).lower()
    return without_injections(spaced.strip())


def _tool_text(conversation: Conversation, tool: ToolCall) -> str:
    when = ", at an unknown point in the call" if conversation.turn_before(tool) is None else ""
    parts = [f"The tool {_text(tool.name)[:NAME_CHARACTERS]} {OUTCOMES[outcome(tool)]}{when}."]
    if tool.arguments is not None:
        parts.append(f"Arguments: {''.join(_flattened(tool.arguments))}.")
    if tool.result is not None:
        parts.append(f"Result: {''.join(_flattened(tool.result))}.")
    return " ".join(parts)


def _transfer_text(transfer: Transfer) -> str:
    destination = _text(transfer.destination)[:NAME_CHARACTERS]
    return TRANSFERS[transfer.success] + (f" to {destination}." if destination else ".")


def _flattened(value: Any, depth: int = 0) -> Iterator[str]:
    """JSON without its quotation marks, which would each cost an escape in the request."""
    if not isinstance(value, dict | list):
        yield _text(value) if isinstance(value, str) else str(value).lower()
        return
    named = value.items() if isinstance(value, dict) else (("", item) for item in value)
    yield "{"
    for place, (key, item) in enumerate(named if depth < MAX_DEPTH else ()):
        yield (", " if place else "") + (f"{_text(str(key))}: " if key else "")
        yield from _flattened(item, depth + 1)
    yield "}" if depth < MAX_DEPTH else f"{SHORTENED}}}"


def _text(text: str) -> str:
    return printable(without_injections(text))
