"""Turns what a reader has read into a conversation."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar
from unicodedata import normalize

from calls.conversation import Conversation, Part, ToolCall, Transfer, Turn
from calls.errors import SeveralCallsError, UnreadableError
from calls.formats import json_calls
from calls.formats.call_column import second_call_notes
from calls.formats.clock import with_start
from calls.formats.draft import Draft, Entry, Line, Transcript, check_span, check_turn_count
from calls.formats.entries import find_entries
from calls.formats.language import guess_language
from calls.formats.markup import without_tags
from calls.formats.readers import csv_rows, plain_text
from calls.formats.sizes import within_limits
from calls.formats.speakers import cast, speaker_numbers
from calls.formats.units import with_pace_checked
from rubrics.language import language_code

Event = TypeVar("Event", ToolCall, Transfer, Part)

UNSURE_START = "The date in the transcript is not used: it could be day or month first, or is no date."


def read_transcript(data: bytes, name: str = "", language: str = "", agent_channel: int | None = None) -> Transcript:
    """`language` overrides the file's own, and `agent_channel` settles the roles of a transcript made by channel.

    Raises SeveralCallsError for a file of several calls, which `find_entries` and `read_entry` take.
    """
    return read_entry(only_entry(find_entries(data, name)), language, agent_channel)


def read_json(parsed: Any, language: str = "", agent_channel: int | None = None) -> Transcript:
    return read_entry(only_entry(json_calls.calls_in(parsed)), language, agent_channel)


def only_entry(entries: Sequence[Entry]) -> Entry:
    if len(entries) > 1:
        raise SeveralCallsError(f"The file holds {len(entries)} calls. Give it by itself.")
    return entries[0]


def read_entry(
    entry: Entry, language: str = "", agent_channel: int | None = None, day_first: bool | None = None
) -> Transcript:
    """`day_first` says how to read a date such as 03/04/2025, where the file does not show it."""
    draft = entry.draft()
    if draft.unsure_start:
        draft = with_start(replace(draft, unsure_start=""), draft.unsure_start, day_first)
    draft = with_pace_checked(replace(draft, lines=[without_tags(line) for line in draft.lines]))
    notes = [*draft.notes, *filter(None, [draft.timing_problem])]
    if draft.unsure_start:
        notes.append(UNSURE_START)
    return _finish(replace(draft, notes=notes), entry.format, language, agent_channel)


def _finish(draft: Draft, format_name: str, language: str, agent_channel: int | None) -> Transcript:
    check_turn_count(len(draft.lines))
    for number, line in enumerate(draft.lines, 1):
        check_span(line.start, line.end, f"Turn {number}")
    order = _time_order(draft.lines)
    lines = [_plainly_named(draft.lines[position]) for position in order]
    moved = {position: index for index, position in enumerate(order)}
    stated = _stated_language(language, draft.details.language)
    spoken = stated or guess_language(line.text for line in lines)
    roles = cast(lines, spoken, agent_channel)
    doubts = second_call_notes(lines, spoken) if format_name in (csv_rows.NAME, plain_text.NAME) else []
    last_end = max((line.end for line in lines if line.end is not None), default=None)
    conversation = Conversation(
        turns=tuple(
            Turn(roles.of[line.speaker], line.text, line.start, line.end, line.words, line.interrupted, speaker=number)
            for line, number in zip(lines, speaker_numbers(lines, roles), strict=True)
        ),
        language=spoken,
        duration=max(draft.duration or 0.0, last_end or 0.0) or None,
        tool_calls=tuple(_placed(tool, moved) for tool in draft.tool_calls),
        speaker_confidence=draft.speaker_confidence if roles.told_apart else 0.0,
        timing_problem=draft.timing_problem,
        unscored_reason=draft.unscored_reason,
        notes=(*draft.notes, *roles.notes, *doubts),
        instructions=draft.instructions,
        knowledge=tuple(dict.fromkeys(filter(None, draft.knowledge))),
        variables=draft.variables,
        tool_calls_known=draft.tool_calls_known,
        transfers=tuple(_placed(transfer, moved) for transfer in draft.transfers),
        parts=tuple(_placed(part, moved) for part in draft.parts),
        ended_by=draft.ended_by,
        errors=tuple(draft.errors),
        latencies=tuple(draft.latencies),
        cost=draft.cost,
        started_on=draft.details.started_at.date().isoformat() if draft.details.started_at else "",
    )
    details = replace(draft.details, language=stated)
    return Transcript(within_limits(conversation), details, format_name, draft.recording, draft.time_of_day)


def _plainly_named(line: Line) -> Line:
    """One speaker, whichever way a space or an accent in the name is encoded."""
    return line if line.speaker.isascii() else replace(line, speaker=normalize("NFKC", line.speaker))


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
