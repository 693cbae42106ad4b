"""Records as a download that is written while it is sent."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from core.jobs.scan import newest_first

CONTENT_TYPES = {"csv": "text/csv; charset=utf-8", "jsonl": "application/x-ndjson"}
ROWS_A_QUERY = 500
# A spreadsheet would run the first as a formula, and would drop the second's leading zero or round it.
NOT_LEFT_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]|(0\d+|\d{16,})$")

Record = Mapping[str, Any]


def in_batches(rows: QuerySet[Any]) -> Iterator[Any]:
    return newest_first(rows, batch=ROWS_A_QUERY)


def download(name: str, suffix: str, columns: Sequence[str], records: Iterable[Record]) -> StreamingHttpResponse:
    lines = csv_lines(columns, records) if suffix == "csv" else (json.dumps(record) + "\n" for record in records)
    blocks = iter(lambda: "".join(islice(lines, ROWS_A_QUERY)), "")
    headers = {"Content-Disposition": f'attachment; filename="{name}.{suffix}"', "Cache-Control": "private, no-store"}
    return StreamingHttpResponse(blocks, CONTENT_TYPES[suffix], headers=headers)


def csv_lines(columns: Sequence[str], records: Iterable[Record]) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel reads UTF-8 as its own code page
    for row in chain([columns], ([_cell(record[column]) for column in columns] for record in records)):
        line = io.StringIO()
        # Quoted throughout: where the list separator is a semicolon, a bare one would start a cell of its own.
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(row)
        yield line.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value)):
        value = json.dumps(value, ensure_ascii=False) if value else ""
    elif isinstance(value, list):
        value = " | ".join(map(str, value))
    return f"'{value}" if isinstance(value, str) and NOT_LEFT_AS_TEXT.match(value) else value
