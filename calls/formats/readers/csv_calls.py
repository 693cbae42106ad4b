"""CSV with a call a row, as platforms export their call history: the whole transcript is in one cell."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from calls import limits
from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.call_column import external_id, id_column
from calls.formats.clock import stated_start, with_start
from calls.formats.dates import day_comes_first
from calls.formats.draft import Draft, Entry, check_call_count
from calls.formats.readers import csv_rows, plain_text
from calls.formats.table import Row, find_table
from calls.formats.time_columns import DATE_COLUMN

NAME = "CSV"
READS_TEXT = True
COLUMNS = {
    "text": [*csv_rows.TEXT_COLUMN["text"], "calltranscript", "fulltranscript", "conversation"],
    "start": ["starttime", "starttimestamp", "timestamp", "time", "start"],
    **DATE_COLUMN,
    **csv_rows.AGENT_COLUMN,
}
NEXT_SPEAKER = re.compile(r" +(?:\| )?(?=(?:agent|assistant|bot|ai|user|customer|caller): )", re.IGNORECASE)
SAMPLE_ROWS = 20


def recognises(text: str) -> bool:
    with suppress(UnreadableError):
        table = find_table(text, COLUMNS, ["text"])
        if table and sum(map(bool, table.columns)) > 1:
            cells = list(islice(filter(None, map(_transcript, table.rows())), SAMPLE_ROWS))
            return 2 * sum(map(_is_a_call, cells)) > len(cells)
    return False


def split(text: str) -> list[Entry]:
    table = find_table(text, COLUMNS, ["text"])
    rows = list(islice(table.rows(), limits.MAX_CALLS_IN_A_FILE + 1)) if table else []
    check_call_count(len(rows))
    column = id_column(rows[0].cells) or next((name for name in rows[0].cells if name.casefold() == "id"), "")
    day_first = day_comes_first(map(_start, rows))
    return [
        Entry(
            row.cells.get(column) or str(number),
            json.dumps(row.cells, sort_keys=True).encode(),
            NAME,
            partial(_draft, row, column, day_first),
        )
        for number, row in enumerate(rows, 1)
    ]


def read(text: str) -> Draft:
    calls = split(text)
    if len(calls) > 1:
        raise UnreadableError(f"The CSV holds {len(calls)} calls. Give each call a file of its own.")
    return calls[0].draft()


def _transcript(row: Row) -> str:
    cell = row.cells["text"]
    return cell if "\n" in cell else NEXT_SPEAKER.sub("\n", cell.replace("\\n", "\n"))


def _is_a_call(cell: str) -> bool:
    return "\n" in cell and plain_text.recognises(cell) and len(plain_text.read(cell).lines) > 1


def _start(row: Row) -> str:
    day, start = row.cells.get("date", ""), row.cells.get("start", "")
    return stated_start(start) or stated_start(f"{day} {start}") or day or start


def _draft(row: Row, column: str, day_first: bool | None) -> Draft:
    if not plain_text.recognises(_transcript(row)):
        raise UnreadableError(f'Line {row.line} has no transcript with lines such as "Agent: …".')
    draft = plain_text.read(_transcript(row))
    known_by = external_id(column, row.cells.get(column, ""), among_several=True)
    details = Details(external_id=known_by, agent=row.cells.get("agent", "")).over(draft.details)
    draft = replace(draft, details=details)
    return with_start(draft, _start(row), day_first) if _start(row) else draft
