"""CSV with a turn a row: a speaker, a text, perhaps times, and perhaps a column that tells several calls apart."""

import json
from dataclasses import replace
from functools import partial

from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.call_column import ROUNDED, by_call, external_id
from calls.formats.clock import with_start
from calls.formats.dates import DAY_IN_TEXT, about_the_call, day_comes_first
from calls.formats.draft import Draft, Entry, Line, check_call_count, check_one_call, check_turn_count
from calls.formats.speakers import NOT_SPEECH
from calls.formats.table import Row, Table, find_table
from calls.formats.time_columns import DATE_COLUMN, TIME_COLUMNS, Times, rough_start
from calls.formats.unnamed_times import with_time_columns

NAME = "CSV"
READS_TEXT = True

TEXT_COLUMN = {
    "text": [
        *("text", "transcript", "utterance", "content", "message", "transcription", "speech", "transcripttext"),
        *("utterancetext", "messagetext", "sentence", "dialogue", "said", "words", "body"),
        *("texto", "testo", "inhalt", "metin", "النص"),
    ]
}
AGENT_COLUMN = {"agent": ["agentname", "agent"]}
COLUMNS = {
    "speaker": [
        *("role", "participantrole", "speakerrole", "speaker", "speakername", "participant", "party", "who"),
        *(
            "speakerlabel",
            "speakertype",
            "participanttype",
            "speakerid",
            "sendertype",
            "authortype",
            "sender",
            "author",
        ),
        *("usertype", "name", "from"),
        *("hablante", "rol", "sprecher", "rolle", "parlante", "ruolo", "konuşmacı", "المتحدث", "channel"),
    ],
    "interrupted": ["interrupted"],
    **TEXT_COLUMN,
    **TIME_COLUMNS,
    **DATE_COLUMN,
    **AGENT_COLUMN,
}
REQUIRED = ("speaker", "text")
ROUNDED_ID = "A spreadsheet has rounded this call's id to {}, so calls whose ids begin alike may be joined here."


def recognises(text: str) -> bool:
    return find_table(text, COLUMNS, REQUIRED) is not None


def split(text: str) -> list[Entry]:
    table = _table(text)
    rows = (row for row in table.rows() if row.cells["text"] and row.cells["speaker"].casefold() not in NOT_SPEECH)
    of_the_call = [name for name in table.columns if name and name not in (*REQUIRED, *TIME_COLUMNS, "interrupted")]
    column, calls = by_call(rows, of_the_call, rough_start)
    if not calls:
        raise UnreadableError("The CSV has a header but no turns.")
    check_call_count(len(calls))
    day_first = day_comes_first(part[0].cells.get(name, "") for part in calls.values() for name in ("start", "date"))
    days = set(DAY_IN_TEXT.findall(about_the_call(table.title)))
    day = days.pop() if len(days) == 1 else ""

    def entry(value: str, part: list[Row]) -> Entry:
        content = json.dumps([row.cells for row in part], sort_keys=True).encode()
        known_by = external_id(column, value, among_several=len(calls) > 1)
        notes = [ROUNDED_ID.format(value)] if ROUNDED.fullmatch(value) else []
        return Entry(value, content, NAME, partial(_draft, part, table.separator, known_by, day_first, day, notes))

    return [entry(value, part) for value, part in calls.items()]


def read(text: str) -> Draft:
    calls = split(text)
    if len(calls) > 1:
        raise UnreadableError(f"The CSV holds {len(calls)} calls. Give each call a file of its own.")
    return calls[0].draft()


def _table(text: str) -> Table:
    """A column with no heading may still be the one that names the call."""
    table = find_table(text, COLUMNS, REQUIRED)
    if not table:
        raise UnreadableError('The CSV has no header with "speaker" and "text" columns.')
    width = max(at for at, name in enumerate(table.columns) if name)
    named = [name or f"column {at}" for at, name in enumerate(table.columns[:width], 1)]
    return replace(table, columns=named + table.columns[width:])


def _draft(rows: list[Row], separator: str, known_by: str, day_first: bool | None, day: str, notes: list[str]) -> Draft:
    check_turn_count(len(rows))
    rows = with_time_columns(rows)
    times = Times(rows, separator, day_first, day)
    lines, speaker = [], ""
    for row in rows:
        speaker = row.cells["speaker"].casefold() or speaker  # a spreadsheet's merged cell names it once
        if not speaker:
            raise UnreadableError(f"Line {row.line} has no speaker.")
        interrupted = row.cells.get("interrupted", "").lower() in ("true", "yes", "1")
        lines.append(Line(speaker, " ".join(row.cells["text"].split()), *times.span(row), interrupted=interrupted))
    check_one_call(lines)
    agents = {row.cells.get("agent", "") for row in rows} - {""}
    draft = times.clock.draft(lines, Details(external_id=known_by, agent=agents.pop() if len(agents) == 1 else ""))
    draft = replace(draft, notes=[*draft.notes, *notes])
    return with_start(draft, times.date, day_first) if times.date and not times.clock.is_time_of_day else draft
