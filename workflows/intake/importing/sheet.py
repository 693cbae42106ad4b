"""The optional CSV or Excel sheet that says who took each call, when, and on which channel."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.dates import day_comes_first, read_moment
from calls.formats.node import storable
from calls.formats.office import as_csv, office_kind, spreadsheet_rows
from calls.formats.table import Row, find_table
from calls.formats.text import decode

COLUMNS = {
    "file": ["file", "filename", "filepath", "path", "recording"],
    "start": ["starttime", "startedat", "start", "started", "datetime", "timestamp", "time"],
    "day": ["date", "startdate", "calldate"],
    "agent": ["agent", "agentname"],
    "agent_type": ["agenttype"],
    "agent_version": ["agentversion"],
    "agent_channel": ["agentchannel"],
    "channel": ["channel", "channelname"],
    "rubric": ["rubric"],
    "branch": ["branch"],
    "language": ["language"],
    "disconnection_reason": ["disconnectionreason"],
    "external_id": ["externalid"],
}


@dataclass
class Sheet:
    rows: dict[str, tuple[int, Details]] = field(default_factory=dict)  # by file: the line, and what it says
    used: set[str] = field(default_factory=set)

    def details(self, *files: PurePosixPath) -> Details:
        """A row may name a file by its path in the folder, by its name, or without its suffix."""
        for file in files:
            for key in map(_key, (str(file), file.name, str(file.with_suffix("")), file.stem)):
                if key in self.rows:
                    self.used.add(key)
                    return self.rows[key][1]
        return Details()

    def of_call(self, name: str) -> Details:
        """One of a file's several calls is named as `calls.csv#C7`, or by its id alone."""
        for key in map(_key, (name, name.partition("#")[2])):
            if key in self.rows:
                self.used.add(key)
                return self.rows[key][1]
        return Details()

    def unused_lines(self) -> list[int]:
        return [line for key, (line, _) in self.rows.items() if key not in self.used]


def read_sheet(path: Path, folder: Path, day_first: bool | None) -> Sheet:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"It cannot be opened: {error.strerror}.") from None
    texts = map(as_csv, spreadsheet_rows(data).values()) if office_kind(data) else [storable(decode(data))]
    table = next(filter(None, (find_table(text, COLUMNS, ["file"]) for text in texts)), None)
    if table is None:
        raise UnreadableError("It needs a header with a column named “file”.")
    rows = list(table.rows())
    if day_first is None:
        day_first = day_comes_first(map(_start, rows))
    sheet = Sheet()
    for row in rows:
        key = _key(row.cells["file"]).removeprefix(_key(f"{folder}/"))
        try:
            details = _details(row, day_first)
        except UnreadableError as error:
            raise UnreadableError(f"Line {row.line}: {error}") from None
        line, first = sheet.rows.setdefault(key or f"\n{row.line}", (row.line, details))
        if first != details:
            raise UnreadableError(f"Lines {line} and {row.line} say different things about {row.cells['file']}.")
    return sheet


def _key(name: str) -> str:
    return re.sub(r"^\./", "", name.replace("\\", "/")).casefold()


def _start(row: Row) -> str:
    day, start = row.cells.get("day", ""), row.cells.get("start", "")
    is_time_of_day = re.fullmatch(r"\d{1,2}:[\d:.]+ ?([ap]m)?", start, re.IGNORECASE)
    return f"{day} {start}".strip() if is_time_of_day or not start else start


def _details(row: Row, day_first: bool | None) -> Details:
    cells = {name: row.cells.get(name, "") for name in COLUMNS}
    if cells["agent_channel"] not in ("", "0", "1"):
        raise UnreadableError(f"The agent channel must be 0 or 1, not “{cells['agent_channel']}”.")
    return Details(
        started_at=read_moment(_start(row), day_first) if _start(row) else None,
        language=cells["language"],
        agent=cells["agent"],
        agent_type=cells["agent_type"].lower(),
        agent_version=cells["agent_version"],
        agent_channel=int(cells["agent_channel"]) if cells["agent_channel"] else None,
        channel=cells["channel"],
        rubric=cells["rubric"],
        branch=cells["branch"],
        disconnection_reason=cells["disconnection_reason"],
        external_id=cells["external_id"],
        metadata={name: value for name, value in row.cells.items() if value and name not in COLUMNS},
    )
