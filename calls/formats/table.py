"""A CSV file as people save it: any separator, any spelling of the header, a title above it, empty rows."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from calls.errors import UnreadableError

SEPARATORS = ",;\t|"
HEADER_WITHIN_LINES = 30
LONGEST_HEADER = 5000


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by column name; other columns keep their own heading


@dataclass(frozen=True, slots=True)
class Table:
    separator: str
    header_line: int
    columns: list[str]
    body: str
    title: list[str]  # the lines above the header

    def rows(self) -> Iterator[Row]:
        # Strict, or a quote left open would swallow the rows after it. Spaces after a closing quote are harmless.
        body = re.sub(rf'" +(?={re.escape(self.separator)}|$)', '"', self.body, flags=re.MULTILINE)
        reader = csv.reader(io.StringIO(body), delimiter=self.separator, skipinitialspace=True, strict=True)
        header = None
        try:
            for cells in ([cell.strip() for cell in cells] for cells in reader):
                line = self.header_line + reader.line_num - 1
                header = header or cells
                if any(cells) and cells != header and not _is_a_rule(cells):
                    self._check(cells, line)
                    named = zip(self.columns, cells + [""] * len(self.columns), strict=False)
                    yield Row(line, {column: cell for column, cell in named if column})
        except csv.Error as error:
            line = self.header_line + reader.line_num - 1
            raise UnreadableError(f"The CSV is not valid at line {line} ({error}). Check its quotes.") from None

    def _check(self, cells: list[str], line: int) -> None:
        width = max(at for at, column in enumerate(self.columns, 1) if column)
        if any(cells[width:]):
            raise UnreadableError(
                f"Line {line} has more cells than the header. Put quotes around text that holds {self.separator!r}."
            )


def _is_a_rule(cells: list[str]) -> bool:
    """As under the header of a Markdown table."""
    return all(re.fullmatch(r"(:?-{3,}:?)?", cell) for cell in cells)


def find_table(text: str, names: Mapping[str, Collection[str]], required: Collection[str]) -> Table | None:
    """`names` gives each column's headings, best first, in lower case and without spaces or punctuation."""
    lines = re.sub(r"\r\n?", "\n", text).split("\n", HEADER_WITHIN_LINES)
    for at, line in enumerate(lines[:HEADER_WITHIN_LINES]):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            headings = next(csv.reader([line[:LONGEST_HEADER]], delimiter=separator, skipinitialspace=True), [])
            columns = _columns(headings, names)
            if set(required) <= set(columns):
                named = [column for column in columns if column]
                if twice := next((column for column in named if named.count(column) > 1), None):
                    raise UnreadableError(f'The header has two columns for "{twice}". Remove or rename one.')
                return Table(separator, at + 1, columns, "\n".join(lines[at:]), lines[:at])
    return None


def _columns(headings: list[str], names: Mapping[str, Collection[str]]) -> list[str]:
    keys = [re.sub(r"[\W_]", "", heading.casefold()) for heading in headings]
    chosen = {next((key for key in spellings if key in keys), None): name for name, spellings in names.items()}
    # Where "role" is the speaker, a column headed "speaker" must not pass for it too.
    others = (f"{heading.strip()} " if heading.strip() in chosen.values() else heading.strip() for heading in headings)
    return [chosen.get(key, other) for key, other in zip(keys, others, strict=True)]
