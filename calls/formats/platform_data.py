"""What the platforms' readers share beside speech. An odd value here is dropped, and never costs us the call."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median, quantiles
from typing import Any

from calls.conversation import Cost, Seconds, StageLatency, ToolCall, Transfer
from calls.errors import UnreadableError
from calls.formats.node import Node, storable
from calls.tool_results import has_failed

SYSTEM_ROLES = ("system", "developer")
# Puts the caller through to a person. Not `transfer_funds`, nor a handoff to another voice agent.
TRANSFER_TOOL = re.compile(
    r"(transfer|forward)_?call.*|(warm|cold|sip)_?transfer.*|transfer_?to_?(number|phone|human|person|operator).*", re.I
)
DESTINATION_KEYS = ("transfer_number", "destination", "number", "phone_number", "transfer_to")


def at(node: Node, keys: str) -> Node:
    """The node at these keys, empty where the document has another shape."""
    return node[keys] if node.has(keys) else Node(None)


def text(node: Node) -> str:
    return node.text() if isinstance(node.value, str) else ""


def entries(node: Node) -> list[Node]:
    return node.entries() if isinstance(node.value, list) else []


def number(read: Callable[[], float | None]) -> float | None:
    try:
        return read()
    except UnreadableError:
        return None


def data(node: Node) -> Any:
    """Any JSON. What a database could not store as JSON is kept as text."""
    try:
        return node.data()
    except UnreadableError:
        return storable(json.dumps(node.value, ensure_ascii=False))


def variables(node: Node) -> dict[str, Any]:
    found = data(node)
    return found if isinstance(found, dict) else {}


def cost(amount: Node, unit: str = "USD", per_unit: int = 1) -> Cost | None:
    found = number(amount.number)
    return None if found is None else Cost(round(found / per_unit, 6), unit)


def stage_latencies(measured: Mapping[str, Iterable[Seconds | None]]) -> list[StageLatency]:
    """From each reply's seconds by stage. Zero stands for a stage that was not measured."""
    stages = ((stage, list(filter(None, values))) for stage, values in measured.items())
    return [StageLatency(stage, round(median(values), 3), _p95(values)) for stage, values in stages if values]


def _p95(values: list[Seconds]) -> Seconds | None:
    return round(quantiles(values, n=20, method="inclusive")[-1], 3) if len(values) > 1 else None


def positions(spoken: Iterable[bool]) -> list[int]:
    """For each entry of a list, the position among the spoken ones of the last spoken up to it; -1 for none."""
    found, last = [], -1
    for is_spoken in spoken:
        last += is_spoken
        found.append(last)
    return found


def briefing(told: Iterable[tuple[int, str]]) -> tuple[str, list[str]]:
    """Instructions and knowledge from system messages, each with its position: what comes in mid-call is knowledge."""
    given = [(position, said) for position, said in told if said]
    opening = dict.fromkeys(said for position, said in given if position == given[0][0])
    return "\n\n".join(opening), [said for _, said in given if said not in opening]


class Results:
    """Pairs tool calls with their results by id. Some models use one id again and again, so each is handed out once."""

    def __init__(self, results: Iterable[tuple[str, Node]]) -> None:
        self._waiting: dict[str, list[Node]] = {}
        for key, result in reversed(list(results)):
            self._waiting.setdefault(key, []).append(result)

    def take(self, key: str) -> Node:
        waiting = self._waiting.get(key)
        return waiting.pop() if waiting else Node(None)


def transfers(attempts: Sequence[ToolCall], *, went_through: bool, destination: str = "") -> list[Transfer]:
    """From the calls of a transfer tool, and from an ending that says that the caller was put through."""
    found = [
        Transfer(_destination(tool), False if has_failed(tool) else None, tool.time, tool.after_turn)
        for tool in attempts
    ]
    if went_through:
        last = found.pop() if found and found[-1].success is None else Transfer()
        found.append(Transfer(destination or last.destination, True, last.time, last.after_turn))
    return found


def _destination(tool: ToolCall) -> str:
    return next(filter(None, (text(at(Node(tool.arguments), key)) for key in DESTINATION_KEYS)), "")
