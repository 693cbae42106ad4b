"""Finds the reader for a document, and turns what it read into a conversation."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from calls.conversation import Conversation, ToolCall, Transfer, Turn
from calls.errors import UnreadableError
from calls.formats.draft import Draft, Line, Transcript, check_span, check_turn_count
from calls.formats.language import guess_language
from calls.formats.node import Node, parse_json, storable
from calls.formats.readers import find_reader
from calls.formats.sizes import within_limits
from calls.formats.speakers import cast
from calls.formats.text import decode
from calls.limits import MAX_TRANSCRIPT_BYTES, MEGABYTE
from rubrics.language import language_code

Event = TypeVar("Event", ToolCall, Transfer)

OPENS_AS_JSON = re.compile(r'\s*(\{|\[\s*([\[{"\]]|$))')  # not "[00:12] Agent: ..."
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")  # in a transcript cut from an agent's log
UNKNOWN_JSON = (
    'This JSON is in no transcript format that VoiceLens knows. Its own is {"turns": [{"role": "agent", "text": "…"}]}.'
)
UNKNOWN_TEXT = (
    "This is neither a recording nor a transcript that VoiceLens knows: JSON, WebVTT, SRT, CSV with speaker and text "
    'columns, or lines such as "Agent: …" and "Customer: …".'
)


def read_transcript(data: bytes, name: str = "", language: str = "", agent_channel: int | None = None) -> Transcript:
    """`language` overrides the file's own, and `agent_channel` settles the roles of a transcript made by channel.

    The name only sharpens the message about a file that nothing can read.
    """
    check_size(len(data))
    text = re.sub(r"\r\n?", "\n", storable(TERMINAL_COLOUR.sub("", decode(data))))
    if not text.strip():
        raise UnreadableError("The file is empty.")
    if OPENS_AS_JSON.match(text):
        return read_json(parse_json(text), language, agent_channel)
    reader = find_reader(text)
    if reader is None:
        if name.lower().endswith(".json"):
            return read_json(parse_json(text), language, agent_channel)
        raise UnreadableError(UNKNOWN_TEXT)
    return _finish(reader.read(text), reader.NAME, language, agent_channel)


def read_json(parsed: Any, language: str = "", agent_channel: int | None = None) -> Transcript:
    document = Node(parsed)
    reader = find_reader(document)
    if reader is None:
        raise UnreadableError(UNKNOWN_JSON)
    return _finish(reader.read(document), reader.NAME, language, agent_channel)


def check_size(size: int) -> None:
    if size > MAX_TRANSCRIPT_BYTES:
        limit = MAX_TRANSCRIPT_BYTES // MEGABYTE
        raise UnreadableError(f"The transcript is larger than {limit} MB (VOICELENS_MAX_TRANSCRIPT_MB).")


def _finish(draft: Draft, format_name: str, language: str, agent_channel: int | None) -> Transcript:
    check_turn_count(len(draft.lines))
    for number, line in enumerate(draft.lines, 1):
        check_span(line.start, line.end, f"Turn {number}")
    order = _time_order(draft.lines)
    lines = [draft.lines[position] for position in order]
    moved = {position: index for index, position in enumerate(order)}
    stated = _stated_language(language, draft.details.language)
    spoken = stated or guess_language(line.text for line in lines)
    roles = cast(lines, spoken, agent_channel)
    last_end = max((line.end for line in lines if line.end is not None), default=None)
    conversation = Conversation(
        turns=tuple(
            Turn(roles.of[line.speaker], line.text, line.start, line.end, line.words, line.interrupted)
            for line in lines
        ),
        language=spoken,
        duration=max(draft.duration or 0.0, last_end or 0.0) or None,
        tool_calls=tuple(_placed(tool, moved) for tool in draft.tool_calls),
        speaker_confidence=draft.speaker_confidence if roles.told_apart else 0.0,
        unscored_reason=draft.unscored_reason,
        notes=(*draft.notes, *roles.notes),
        instructions=draft.instructions,
        knowledge=tuple(dict.fromkeys(filter(None, draft.knowledge))),
        variables=draft.variables,
        tool_calls_known=draft.tool_calls_known,
        transfers=tuple(_placed(transfer, moved) for transfer in draft.transfers),
        ended_by=draft.ended_by,
        errors=tuple(draft.errors),
        latencies=tuple(draft.latencies),
        cost=draft.cost,
        started_on=draft.details.started_at.date().isoformat() if draft.details.started_at else "",
    )
    return Transcript(
        within_limits(conversation), replace(draft.details, language=stated), format_name, draft.recording
    )


def _placed(event: Event, moved: dict[int, int]) -> Event:
    """It stays behind its turn when the turns are put in time order."""
    return replace(event, after_turn=moved[event.after_turn]) if event.after_turn in moved else event


def _time_order(lines: Sequence[Line]) -> list[int]:
    """A line without a time stays behind the one that it followed."""
    keyed, clock = [], 0.0
    for position, line in enumerate(lines):
        clock = clock if line.start is None else line.start
        keyed.append((clock, position))
    return [position for _, position in sorted(keyed)]


def _stated_language(asked: str, in_file: str) -> str:
    if asked:
        try:
            return language_code(asked)
        except ValueError as error:
            raise UnreadableError(str(error)) from None
    with suppress(ValueError):  # platforms also write "multi" and "auto"
        return language_code(in_file) if in_file else ""
    return ""
