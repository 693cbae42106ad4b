"""The calls in a transcript file, whatever it is saved as."""

import re
from dataclasses import replace
from functools import partial

from calls import limits
from calls.errors import SeveralCallsError, TooLargeError, UnreadableError
from calls.formats import json_calls, office
from calls.formats.draft import Entry, check_call_count
from calls.formats.node import storable
from calls.formats.readers import csv_calls, csv_rows, find_reader
from calls.formats.text import decode

OPENS_AS_JSON = re.compile(r'\s*(\{|\[\s*([\[{"\]]|$))')  # not "[00:12] Agent: ..."
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")  # in a transcript cut from an agent's log
UNKNOWN_TEXT = (
    "This is neither a recording nor a transcript that VoiceLens knows: JSON, WebVTT, SRT, CSV or Excel with speaker "
    'and text columns, or text or Word with lines such as "Agent: …" and "Customer: …".'
)
# Some of these hold their text as it is, and would read as one garbled call.
OTHER_FILES = re.compile(
    rb"(?P<archive>.{257}ustar[\0 ][0 ]|\x1f\x8b|7z\xbc\xaf|Rar!\x1a)|(?P<document>%PDF-|\{\\rtf)", re.DOTALL
)
NOT_OPENED = {
    "archive": "Of archives, only a ZIP is opened. Unpack this one, or pack it as a ZIP.",
    "document": "This is a PDF or RTF file, and no recording. If it is a transcript, save it as text or .docx.",
}
IS_A_ZIP = "This is a ZIP of calls. Give it by itself."


def find_entries(data: bytes, name: str = "") -> list[Entry]:
    """At least one. The name only sharpens the message about a file that nothing can read."""
    check_size(len(data))
    if other := OTHER_FILES.match(data):
        raise UnreadableError(NOT_OPENED[other.lastgroup or ""])
    kind = office.office_kind(data)
    if kind == "xlsx":
        entries = _in_workbook(data)
    elif kind == "docx":
        entries = _in_text(office.document_text(data))
    elif data.startswith(office.ZIP_MARKS):
        raise SeveralCallsError(IS_A_ZIP)
    else:
        entries = _in_text(decode(data), is_json=name.lower().endswith((".json", ".jsonl", ".ndjson")))
    check_call_count(len(entries))
    return entries


def check_size(size: int) -> None:
    if size > limits.MAX_TRANSCRIPT_BYTES:
        limit = limits.MAX_TRANSCRIPT_BYTES // limits.MEGABYTE
        raise TooLargeError(f"The transcript is larger than {limit} MB (VOICELENS_MAX_TRANSCRIPT_MB).")


def _in_text(text: str, *, is_json: bool = False) -> list[Entry]:
    text = re.sub(r"\r\n?", "\n", storable(TERMINAL_COLOUR.sub("", text)))
    if not text.strip():
        raise UnreadableError("The file is empty.")
    reader = None if OPENS_AS_JSON.match(text) else find_reader(text)
    if reader is None:
        if is_json or OPENS_AS_JSON.match(text):
            return json_calls.calls_in_text(text)
        raise UnreadableError(UNKNOWN_TEXT)
    several: list[Entry] = reader.split(text) if hasattr(reader, "split") else []
    return several or [Entry("", text.encode(), reader.NAME, partial(reader.read, text))]


def _in_workbook(data: bytes) -> list[Entry]:
    """The sheets that hold turns. Without a header, a sheet is read as the lines that it shows."""
    sheets = office.spreadsheet_rows(data)
    tables = {name: office.as_csv(rows) for name, rows in sheets.items()}
    texts = {name: text for name, text in tables.items() if csv_rows.recognises(text) or csv_calls.recognises(text)}
    if not texts:
        lines = {name: "\n".join("\t".join(filter(None, row)) for row in rows) for name, rows in sheets.items()}
        texts = {name: text for name, text in lines.items() if find_reader(text)}
    if not texts:
        raise UnreadableError('No sheet of this workbook has a header with "speaker" and "text" columns.')
    return [
        replace(entry, label=f"{name} {entry.label}".strip()) if len(texts) > 1 else entry
        for name, text in texts.items()
        for entry in _in_text(text)
    ]
