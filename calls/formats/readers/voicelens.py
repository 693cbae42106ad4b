"""Our own JSON: `{"turns": [{"role", "text", "start", "end", "words"}]}`, or the bare list of turns."""

from collections.abc import Iterator

from calls.conversation import (
    HEARD_KINDS,
    Cost,
    EndedBy,
    Part,
    PartKind,
    PlatformError,
    Role,
    StageLatency,
    ToolCall,
    Transfer,
    Word,
)
from calls.details import Details
from calls.formats.draft import Draft, Line, check_span, check_turn_count
from calls.formats.node import Node
from calls.limits import MOST_KEYS, MOST_PARTS
from rubrics.language import language_code

NAME = "VoiceLens"
ROLES = ("agent", "assistant", "customer", "user", "caller")


def recognises(document: Node) -> bool:
    return document.has("turns") or document.lists("text") or (document.lists("role") and not document.lists("content"))


def read(document: Node) -> Draft:
    if isinstance(document.value, list):
        document = Node({"turns": document.value})
    if document["turns"].value is None:
        document["turns"].refuse("a list")
    turns = document["turns"].entries()
    check_turn_count(len(turns))
    return Draft(
        lines=[_line(turn) for turn in turns],
        details=_details(document),
        duration=document["duration"].seconds(),
        tool_calls=[_tool_call(tool, len(turns)) for tool in document["toolCalls"].entries()],
        tool_calls_known=document["toolCalls"].value is not None and document["toolCallsKnown"].flag() is not False,
        instructions=document["instructions"].text(),
        knowledge=_texts(document["knowledge"]),
        variables=document["variables"].mapping(),
        transfers=[_transfer(transfer, len(turns)) for transfer in document["transfers"].entries()],
        parts=list(_parts(document["parts"], len(turns))),
        ended_by=_ended_by(document["endedBy"]),
        errors=[_error(error) for error in document["errors"].entries()],
        latencies=[_latency(latency) for latency in document["latencies"].entries()],
        cost=_cost(document["cost"]),
    )


def _line(turn: Node) -> Line:
    role = turn["role"].keyword()
    if role not in ROLES:
        turn["role"].refuse('"agent" or "customer"')
    if turn["text"].value is None:
        turn["text"].refuse("text")
    start, end = turn["start"].seconds(), turn["end"].seconds()
    check_span(start, end, turn.path)
    words = tuple(_word(word) for word in turn["words"].entries())
    person = turn["speaker"].value if isinstance(turn["speaker"].value, str | int) else ""
    return Line(role, turn["text"].text(), start, end, words, bool(turn["interrupted"].flag()), str(person or 1))


def _parts(parts: Node, turns: int) -> Iterator[Part]:
    """The other kinds are worked out again. Other programs have their own uses for the name."""
    listed = parts.entries() if isinstance(parts.value, list) else []
    heard = [part for part in listed if isinstance(part.value, dict) and part["kind"].value in HEARD_KINDS]
    if len(heard) > MOST_PARTS:
        parts.refuse(f"a list of at most {MOST_PARTS:,} sounds")
    for part in heard:
        start, end = part["start"].seconds(), part["end"].seconds()
        check_span(start, end, part.path)
        role = Role(part["role"].value) if part["role"].value in tuple(Role) else None
        keys, after_turn = part["keys"].label()[:MOST_KEYS], _after_turn(part["afterTurn"], turns)
        yield Part(PartKind(part["kind"].value), start, end, role, keys, after_turn)


def _word(word: Node) -> Word:
    if word["text"].value is None:
        word["text"].refuse("text")
    start, end = word["start"].seconds(), word["end"].seconds()
    check_span(start, end, word.path)
    return Word(word["text"].text(), start, end, word["confidence"].confidence())


def _tool_call(tool: Node, turns: int) -> ToolCall:
    if not tool["name"]:
        tool["name"].refuse("the tool's name")
    return ToolCall(
        name=tool["name"].text(),
        time=tool["time"].seconds(),
        success=tool["success"].flag(),
        arguments=tool["arguments"].data(),
        result=tool["result"].data(),
        after_turn=_after_turn(tool["afterTurn"], turns),
    )


def _transfer(transfer: Node, turns: int) -> Transfer:
    after_turn = _after_turn(transfer["afterTurn"], turns)
    return Transfer(transfer["destination"].label(), transfer["success"].flag(), transfer["time"].seconds(), after_turn)


def _after_turn(place: Node, turns: int) -> int | None:
    if place.value is not None and (type(place.value) is not int or not -1 <= place.value < turns):
        place.refuse(f"a turn's position, from -1 (before the first) to {turns - 1}")
    return None if place.value is None else int(place.value)


def _texts(texts: Node) -> list[str]:
    return [texts.text()] if isinstance(texts.value, str) else [text.text() for text in texts.entries()]


def _ended_by(ended_by: Node) -> EndedBy | None:
    word = ended_by.text().lower()
    word = {"user": "customer", "caller": "customer", "assistant": "agent"}.get(word, word)
    if word and word not in tuple(EndedBy):
        ended_by.refuse('"customer", "agent", "transfer" or "error"')
    return EndedBy(word) if word else None


def _error(error: Node) -> PlatformError:
    if isinstance(error.value, str):
        return PlatformError(error.text())
    if not error["message"]:
        error["message"].refuse("text")
    return PlatformError(error["message"].text(), error["time"].seconds())


def _latency(latency: Node) -> StageLatency:
    median = latency["p50"].seconds()
    if not latency["stage"]:
        latency["stage"].refuse("the stage's name")
    if median is None:
        latency["p50"].refuse("a number of seconds")
    return StageLatency(latency["stage"].text(), median, latency["p95"].seconds())


def _cost(cost: Node) -> Cost | None:
    """A bare number is in US dollars."""
    amount, unit = (cost["amount"], cost["unit"].text()) if isinstance(cost.value, dict) else (cost, "")
    number = amount.number("an amount")
    return None if number is None else Cost(number, unit or "USD")


def _details(document: Node) -> Details:
    agent_type = document["agentType"].text().lower()
    if agent_type not in ("", "ai", "human", "unknown"):
        document["agentType"].refuse('"ai" or "human"')
    agent_channel = document["agentChannel"].label()
    if agent_channel not in ("", "0", "1"):
        document["agentChannel"].refuse("0 or 1")
    return Details(
        started_at=document["startedAt"].moment(),
        language=_language(document["language"]),
        agent=document["agent"].label(),
        agent_type=agent_type,
        agent_version=document["agentVersion"].label(),
        agent_channel=int(agent_channel) if agent_channel else None,
        channel=document["channel"].label(),
        rubric=document["rubric"].label(),
        branch=document["branch"].label(),
        disconnection_reason=document["disconnectionReason"].text(),
        external_id=document["externalId"].label(),
        metadata=document["metadata"].mapping(),
    )


def _language(language: Node) -> str:
    try:
        return language_code(language.text()) if language else ""
    except ValueError:
        language.refuse('a language code such as "en"')
