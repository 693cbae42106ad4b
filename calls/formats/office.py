"""Excel workbooks and Word documents, as the text that they show. The libraries load only when such a file turns up."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from typing import Any
from zipfile import ZipFile

from calls import limits
from calls.errors import TooLargeError, UnreadableError
from calls.formats.node import storable

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"  # also that of a newer file with a password
MOST_CELLS = 10_000_000


def office_kind(data: bytes) -> str:
    """`xlsx` or `docx`, and empty for any other file. Raises UnreadableError for one that cannot be opened."""
    if data.startswith(OLD_OFFICE_MARK):
        raise UnreadableError("This Office file is in an old format or has a password. Save it as .xlsx or .docx.")
    if not data.startswith(ZIP_MARKS):
        return ""
    with _opening("ZIP or Office file"), ZipFile(io.BytesIO(data)) as package:
        kind = kind_of_package(package.namelist())
        if kind and sum(part.file_size for part in package.infolist()) > limits.MAX_TRANSCRIPT_BYTES:
            limit = limits.MAX_TRANSCRIPT_BYTES // limits.MEGABYTE
            raise TooLargeError(f"The file unpacks to more than {limit} MB (VOICELENS_MAX_TRANSCRIPT_MB).")
    return kind


def kind_of_package(names: list[str]) -> str:
    if "mimetype" in names and "content.xml" in names:
        raise UnreadableError("This is an OpenDocument file. Save it as .xlsx, .docx or CSV.")
    folders = {name.split("/")[0] for name in names} if "[Content_Types].xml" in names else set()
    return "xlsx" if "xl" in folders else "docx" if "word" in folders else ""


def spreadsheet_rows(data: bytes) -> dict[str, list[list[str]]]:
    """Each visible sheet's rows, by its name. Empty rows stay, so that a row's position is its number in Excel."""
    from openpyxl import load_workbook

    if office_kind(data) != "xlsx":
        raise UnreadableError("This is not an Excel workbook (.xlsx).")
    sheets: dict[str, list[list[str]]] = {}
    cells = 0
    with _opening("Excel workbook"), warnings.catch_warnings(action="ignore"):  # of styles that it would not keep
        sheet: Any
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs state a wrong size
                rows = sheets[sheet.title] = []
                for row in sheet.iter_rows():
                    if (cells := cells + len(row) + 1) > MOST_CELLS:
                        raise UnreadableError(f"The workbook has more than {MOST_CELLS:,} cells.")
                    rows.append([_shown(cell) for cell in row])
    return sheets


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix("" if "h" in cell.number_format.lower() else " 00:00:00")
    if isinstance(value, time):
        return _clock(datetime.combine(datetime.min, value) - datetime.min, cell.number_format.lower())
    if isinstance(value, timedelta):
        return _clock(value, cell.number_format.lower())
    if type(value) in (int, float) and "%" in cell.number_format:
        return f"{value * 100:.12g}%"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else storable(str(value).replace("_x000D_", "")).strip()


def _clock(length: timedelta, number_format: str) -> str:
    """Excel takes a typed `1:05` for hours and minutes, and shows it as it was typed."""
    minutes, seconds = divmod(round(length.total_seconds(), 3), 60)
    shown = f"{minutes // 60:.0f}:{minutes % 60:02.0f}"
    if seconds or "s" in number_format or "am/pm" in number_format:
        shown += f":{seconds:06.3f}".removesuffix(".000")
    return shown


def document_text(data: bytes) -> str:
    """A Word document's paragraphs and tables, in their order. A table's cells are parted by tabs, as in CSV."""
    from docx import Document
    from docx.oxml.ns import qn
    from docx.table import Table
    from lxml.etree import strip_tags

    with _opening("Word document"):
        document = Document(io.BytesIO(data))
        # The library would pass over tracked insertions and the contents of a form's fields.
        strip_tags(document.element, *map(qn, ("w:ins", "w:moveTo", "w:sdt", "w:sdtContent", "w:smartTag")))
        return "\n".join(
            as_csv(([" ".join(cell.text.split()) for cell in row.cells] for row in block.rows), "\t")
            if isinstance(block, Table)
            else block.text
            for block in document.iter_inner_content()
        )


def as_csv(rows: Iterable[list[str]], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


@contextmanager
def _opening(what: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:  # the libraries raise whatever their ZIP and XML parsers do
        raise UnreadableError(f"This {what} is damaged, and cannot be opened ({type(error).__name__}).") from None
