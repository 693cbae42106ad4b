"""The calls in JSON: one, a list of them, a page of an API's answer, or JSON Lines."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from itertools import islice
from typing import Any

from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.call_column import by_call, external_id
from calls.formats.draft import Draft, Entry, check_call_count
from calls.formats.node import Node, parse_json, storable
from calls.formats.office import as_csv
from calls.formats.readers import csv_rows, find_reader
from calls.formats.table import Row
from calls.formats.time_columns import rough_start

UNKNOWN_JSON = (
    'This JSON is in no transcript format that VoiceLens knows. Its own is {"turns": [{"role": "agent", "text": "…"}]}.'
)
KEYS_OF_A_TURN = ("role", "speaker", "text", "content", "start", "end", "timestamp")
ONE_AFTER_ANOTHER = re.compile(r"(?<=\n\})\s*(?=\{\n)")  # indented objects, as jq prints them
SAMPLE = 50
ID_KEYS = ("externalId", "call_id", "call.call_id", "conversation_id", "data.conversation_id", "job_id", "uuid", "id")


def calls_in_text(text: str) -> list[Entry]:
    try:
        parsed = parse_json(text)
    except UnreadableError:
        if len(documents := ONE_AFTER_ANOTHER.split(text)) > 1 and "\n" in documents[0].strip():
            return _calls_in_lines(dict(enumerate(documents, 1)))
        lines = {number: line.strip() for number, line in enumerate(text.split("\n"), 1) if line.strip()}
        is_whole = [line[0] + line[-1] in ("{}", "[]") for line in lines.values()]
        if len(lines) < 2 or text.lstrip().split("\n", 1)[0].strip() in ("[", "{") or 2 * sum(is_whole) < len(lines):
            raise
        return _calls_in_lines(lines)
    return calls_in(parsed)


def _calls_in_lines(lines: dict[int, str]) -> list[Entry]:
    values: dict[int, Any] = {}
    for number, line in lines.items():
        try:
            values[number] = parse_json(line)
        except UnreadableError as error:
            values[number] = UnreadableError(str(error).replace("(line 1,", f"(line {number},"))
    if _are_calls(values.values()):
        return [_entry(value, str(number)) for number, value in values.items()]
    if broken := next((value for value in values.values() if isinstance(value, UnreadableError)), None):
        raise broken
    return calls_in(list(values.values()))  # a turn a line


def calls_in(parsed: Any) -> list[Entry]:
    if isinstance(parsed, list):
        if _are_calls(parsed):
            return [_entry(value, str(number)) for number, value in enumerate(parsed, 1)]
        return _calls_in_turns(parsed)
    if isinstance(parsed, dict) and not _is_a_call(parsed):
        if len(parsed) > 1 and all(map(_is_a_call, parsed.values())):
            return [_entry(value, storable(name)) for name, value in parsed.items()]
        for value in parsed.values():  # {"calls": [...], "next": ...}
            if isinstance(value, list) and _are_calls(value):
                return calls_in(value)
    elif isinstance(parsed, dict) and isinstance(parsed.get("items"), list) and _are_calls(parsed["items"]):
        return calls_in(parsed["items"])  # a page of Vapi's calls has LiveKit's keys
    return [_entry(parsed, "")]


def _calls_in_turns(turns: list[Any]) -> list[Entry]:
    """A flat list, as a database gives it, in which each turn may name its call."""
    if not turns or not all(isinstance(turn, dict) for turn in turns):
        return [_entry(turns, "")]
    shared = [name for name in turns[0] if all(isinstance(turn.get(name), str | int | float) for turn in turns)]
    if "role" not in shared and csv_rows.recognises(as_csv([shared])):
        names = [name for name, value in turns[0].items() if not isinstance(value, dict | list)]
        rows = (["" if turn.get(name) is None else str(turn[name]) for name in names] for turn in turns)
        return [replace(entry, format="JSON") for entry in csv_rows.split(storable(as_csv([names, *rows])))]
    if not find_reader(Node(turns[:SAMPLE])):
        raise UnreadableError(UNKNOWN_JSON)
    others = [name for name in shared if name not in KEYS_OF_A_TURN]
    column, calls = by_call((_row(at, turn, others) for at, turn in enumerate(turns)), others, rough_start)
    if len(calls) == 1:
        return [_entry(turns, "")]
    return [
        _entry([turns[row.line] for row in rows], value, external_id(column, value, among_several=True))
        for value, rows in calls.items()
    ]


def _row(at: int, turn: dict[str, Any], others: list[str]) -> Row:
    said = {"speaker": turn.get("role"), "text": turn.get("text") or turn.get("content")}
    cells = {name: turn[name] for name in others} | said | {"start": turn.get("start", turn.get("timestamp", ""))}
    return Row(at, {name: storable(str(value)) for name, value in cells.items()})


def _unwrapped(value: Any) -> Node:
    """A row of a data set may hold its call under `call`."""
    document = Node(value)
    return document["call"] if document.has("call") and not find_reader(document) else document


def _are_calls(values: Collection[Any]) -> bool:
    if found := any(map(_is_a_call, islice(values, SAMPLE))):
        check_call_count(len(values))
    return found


def _is_a_call(value: Any) -> bool:
    has = Node(value).has
    is_a_turn = has("role") or (has("text") and (has("speaker") or has("start")))
    return not is_a_turn and find_reader(_unwrapped(value)) is not None


def _entry(value: Any, place: str, known_by: str = "") -> Entry:
    document = _unwrapped(value)
    reader = find_reader(document)

    def draft() -> Draft:
        if reader is None:
            raise value if isinstance(value, UnreadableError) else UnreadableError(UNKNOWN_JSON)
        read: Draft = reader.read(document)
        return replace(read, details=read.details.over(Details(external_id=known_by)))

    if not place:
        return Entry("", b"", reader.NAME if reader else "", draft)
    ids = (Node(value)[key].value for key in ID_KEYS if Node(value).has(key))
    label = next((storable(str(found)) for found in ids if type(found) in (str, int) and found != ""), place)
    return Entry(label, json.dumps(value, sort_keys=True, default=str).encode(), reader.NAME if reader else "", draft)
