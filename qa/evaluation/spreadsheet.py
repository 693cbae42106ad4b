"""A form as people keep it: a workbook, a CSV file, pasted cells or a plain list, with a question in each row."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from calls.errors import TooLargeError, UnreadableError
from calls.formats import office
from calls.formats.table import Row, Table, find_table
from calls.formats.text import decode
from qa.evaluation import forms, items, spreadsheet_cells
from qa.evaluation.cohort_file import CohortFileError, checked_item
from qa.evaluation.items import SECTION, ItemSpec, name_for
from qa.evaluation.spreadsheet_cells import FATAL, HEADINGS, is_number, key

MAX_SPREADSHEET_BYTES = 2_000_000
MAX_ROWS = 1000
LONGEST_HEADING = 3  # words
NAME_THE_COLUMNS = "Put a header above the rows, such as Section, Question, Weight, Must pass."
KNOWN_HEADINGS = "A column is read under a heading such as Section, Question, Weight, Must pass or Kind."
_NUMBERING = re.compile(r"^(?:[-*•·▪◦–]|\(?(?:[Qq]?\d{1,2}(?:\.\d{1,2})*[.):]|\d{1,2}(?:\.\d{1,2})+|[a-z]\)))\s+")
_TOTAL = re.compile(
    r"(?:(?:(?:sub|grand|section|overall) ?-?)?total[se]?(?: (?:score|points|weight|possible))*"
    r"|gesamt|(?:gesamt|zwischen)?summe|(?:genel |ara )?toplam|المجموع|الإجمالي):?",
    re.I,
)
_ASKED = re.compile(r"(?:did|does|do|was|were|is|are|has|have|had|how|the (?:agent|call\w*|customer))\b|.*[?؟？]", re.I)
_QUESTION_MARKS = ("?", "؟", "？")
_LABELS = {"manual": "Answered by", "fault_code": "Fault"}


@dataclass
class Imported:
    specs: list[ItemSpec] = field(default_factory=list)  # each section before its questions
    columns: set[str] = field(default_factory=set)  # the fields that the spreadsheet has a say in
    notes: list[str] = field(default_factory=list)  # what was assumed or left out


def read_form(data: bytes) -> Imported:
    """Raises UnreadableError, which names the row."""
    if len(data) > MAX_SPREADSHEET_BYTES:
        raise TooLargeError(f"A form's spreadsheet may be at most {MAX_SPREADSHEET_BYTES // 1_000_000} MB.")
    form = Imported()
    text = _sheet(data, form.notes) if office.office_kind(data) else decode(data) if data else ""
    if "\0" in text:
        raise UnreadableError("This is not a spreadsheet. Save it as .xlsx or CSV.")
    text = re.sub(r"(?m)^```.*$", "", unicodedata.normalize("NFC", text))  # a chat puts a fence around what is copied
    table = _table(text)
    if not table and find_table(text, HEADINGS, ("section", "weight")):
        raise UnreadableError(f"The header has no column named Question. {KNOWN_HEADINGS}")
    rows = _under_header(table, form.notes) if table else _without_header(text)
    if len(rows) > MAX_ROWS:
        raise UnreadableError(f"There are more than {MAX_ROWS:,} rows, and a form has up to {2 * items.MAX_ITEMS}.")
    form.columns = {name for row in rows for name in row.cells if name in HEADINGS}
    _add_rows(form, rows)
    if all(spec.is_section for spec in form.specs):
        raise UnreadableError("No question was found. Write one in each row.")
    if problem := items.count_problem(form.specs):
        raise UnreadableError(problem)
    return form


def _sheet(data: bytes, notes: list[str]) -> str:
    """The first with a header, or else the first with anything."""
    sheets = {name: rows for name, rows in office.spreadsheet_rows(data).items() if any(map(any, rows))}
    texts = {name: office.as_csv(rows, "\t") for name, rows in sheets.items()}
    chosen = next((name for name, text in texts.items() if _table(text)), next(iter(texts), ""))
    if len(texts) > 1:
        notes.append(f"Only the sheet “{chosen}” was read.")
    return texts.get(chosen, "")


def _table(text: str) -> Table | None:
    """A title such as "Questions" is taken for the header only where no line below names two columns."""
    pairs = [("question", other) for other in ("weight", "section", "kind", "must_pass", "manual", "name")]
    for required in (*pairs, ("name", "kind"), ("question",)):
        if table := find_table(text, HEADINGS, required):
            return table
    return None


def _under_header(table: Table, notes: list[str]) -> list[Row]:
    if len(table.columns) == 1 and "\t" not in table.body:  # a list, in which a comma is part of the question
        return _without_header("\n" * table.header_line + table.body.partition("\n")[2])
    rows = list(table.rows())
    unread = [name for name in table.columns if name and name not in HEADINGS and key(name) not in ("", "no", "sno")]
    if unread := [name for name in unread if any(row.cells[name] for row in rows)]:
        notes.append(f"Not read: the column{'s' * (len(unread) > 1)} {_quoted(unread)}. {KNOWN_HEADINGS}")
    return rows


def _without_header(text: str) -> list[Row]:
    """Questions alone, or beside a section on their left and a weight on their right."""
    _refuse_unknown_header(text)
    lines = [line for line in text.splitlines() if line.strip()]
    separator = "\t" if "\t" in text else next((mark for mark in ";," if _parts_cells(mark, lines)), "\t")
    try:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, strict=True)
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader if "".join(cells).strip()]
    except csv.Error:  # a line that merely starts with a quotation
        rows = [(at, line.strip().split(separator)) for at, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not rows:
        return []
    if max(len(cells) for _, cells in rows) > len(HEADINGS):
        raise UnreadableError(f"It is not clear what each column is. {NAME_THE_COLUMNS}")
    columns: dict[int, list[str]] = {}
    for _, cells in rows:
        for at, cell in enumerate(cells):
            columns.setdefault(at, []).extend([cell] if cell else [])
    question = max(columns, key=lambda at: sum(map(len, columns[at])))
    names = {question: "question"}
    for at, cells in columns.items():
        is_numeric = all(is_number(cell) or not key(cell) or key(cell) in FATAL for cell in cells)
        if at != question and cells and not (is_numeric and at < question):  # that is their numbering
            name = "weight" if is_numeric else "section" if at < question else ""
            if not name or name in names.values():
                raise UnreadableError(f"It is not clear what column {at + 1} is. {NAME_THE_COLUMNS}")
            names[at] = name
    return [Row(line, {name: "".join(cells[at : at + 1]) for at, name in names.items()}) for line, cells in rows]


def _refuse_unknown_header(text: str) -> None:
    """It is the first row of several cells: short words, above a column that has only figures or only questions."""
    mark = next((mark for mark in "\t;," if re.search(rf"{mark}\S", text)), "\t")
    lines = enumerate(text.splitlines()[:MAX_ROWS], 1)
    rows = [(at, [cell.strip(' "') for cell in re.split(rf"{mark}(?! )", line)]) for at, line in lines]
    (line, first), *below = [row for row in rows if sum(map(bool, row[1])) > 1] or [(0, [])]
    first = first[: len(HEADINGS)]
    columns = [[cell for _, cells in below if (cell := "".join(cells[at : at + 1]))] for at in range(len(first))]

    def is_value(cell: str) -> bool:
        return is_number(cell) or key(cell) in FATAL or cell.endswith(_QUESTION_MARKS)

    named = [(cell, column) for cell, column in zip(first, columns, strict=True) if cell]
    if any(is_value(cell) or len(cell.split()) > LONGEST_HEADING or cell in column for cell, column in named):
        return
    if any(column and all(map(is_value, column)) for _, column in named):
        raise UnreadableError(f"The headings in row {line} are not known: {_quoted(first)}. {KNOWN_HEADINGS}")


def _quoted(names: Sequence[str]) -> str:
    return ", ".join(f"“{name[:60]}”" for name in names if name)


def _parts_cells(mark: str, lines: Sequence[str]) -> bool:
    """In a sentence, a space follows it."""
    ends_in_weights = all(is_number(line.rpartition(mark)[2].strip()) for line in lines)
    return ends_in_weights or all(re.search(rf"\D{mark}\S", line) for line in lines)


def _add_rows(form: Imported, rows: Sequence[Row]) -> None:
    sections: dict[str, ItemSpec] = {}
    questions: list[ItemSpec] = []
    assumed: dict[str, list[int]] = {}
    weighed = any(row.cells.get("weight") for row in rows)
    section = ""
    for row in rows:
        cells = {name: _as_typed(text) for name, text in row.cells.items() if name in HEADINGS and text}
        label = cells.get("question") or cells.get("name") or ""
        if _TOTAL.fullmatch(label or cells.get("section", "")):
            continue
        if heading := _heading(row, cells, weighed=weighed, has_column="section" in form.columns):
            section = _as_first_written(heading, sections)
            _add_to_section(sections, section, cells, row.line, is_heading=True)
            if "section" not in cells and key(cells.get("kind", "")) != SECTION:
                assumed.setdefault("Read as the heading of a section", []).append(row.line)
        elif label:
            # Merged cells are empty below their first row.
            section = _as_first_written(cells.get("section", section), sections)
            own = section or _as_first_written(cells.get("branch", ""), sections)
            if own:
                _add_to_section(sections, own, cells, row.line, is_heading=False)
            questions.append(_question(cells, own, row.line, assumed, weighed=weighed))
        elif not (cells.keys() <= {"weight"}):
            raise UnreadableError(f"Row {row.line} has no question.")
    specs = dict(enumerate([*sections.values(), *questions]))
    form.specs = [specs[at] for at in forms.ordered(specs)]
    form.notes += [f"{what}: row{'s' * (len(at) > 1)} {', '.join(map(str, at))}." for what, at in assumed.items()]


def _as_first_written(name: str, sections: Mapping[str, ItemSpec]) -> str:
    """Letter case and a closing stop make no new section."""

    def plain(text: str) -> list[str]:
        return unicodedata.normalize("NFKC", text).casefold().rstrip(".: ").split()

    return next((known for known in sections if plain(known) == plain(name)), " ".join(name.split()))


def _as_typed(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running a cell."""
    return re.sub(r"^'(?=[=+\-@\d])", "", text)


def _heading(row: Row, cells: Mapping[str, str], *, weighed: bool, has_column: bool) -> str:
    """The name of the section that the row starts, if it holds no question."""
    text = cells.get("question") or cells.get("name") or ""
    if key(cells.get("kind", "")) == SECTION:
        text = text or cells.get("section", "")
    elif not text:
        beside = [cell for cell in row.cells.values() if cell and not is_number(cell)]
        is_merged = not has_column and len(beside) == 1 and next(iter(row.cells.values())) == beside[0]
        text = cells.get("section") or (beside[0] if is_merged else "")
    else:
        is_bare = not text.endswith(_QUESTION_MARKS) and cells.keys() <= {
            "question",
            "weight",
            "branch",
            "applies_when",
        }
        is_set_apart = text.endswith(":") or re.match(r"(?i)section\b", text) or (weighed and "weight" not in cells)
        text = text if is_bare and is_set_apart and not has_column else ""
    return " ".join(_NUMBERING.sub("", text).split()).rstrip(": ")


def _add_to_section(
    sections: dict[str, ItemSpec], name: str, cells: Mapping[str, str], line: int, *, is_heading: bool
) -> None:
    """A branch is the section's wherever it is written. A condition is the section's only in its heading."""
    own = ("branch", "applies_when", "manual") if is_heading and "applies_when" in cells else ("branch",)
    given = _values({each: cells[each] for each in own if each in cells}, line)
    before = sections.get(name, ItemSpec(name, SECTION))
    if before.branch and given.get("branch", before.branch).casefold() != before.branch.casefold():
        raise UnreadableError(f"Row {line}: the section “{name}” has two branches. Give each a section of its own.")
    if name in sections and "branch" in given and not before.branch:
        raise UnreadableError(f"Row {line}: a branch holds for all of “{name}”. Write it in the section's first row.")
    sections[name] = _checked(replace(before, **given), line)


def _question(
    cells: dict[str, str], section: str, line: int, assumed: dict[str, list[int]], *, weighed: bool
) -> ItemSpec:
    for name in ("weight", "kind"):
        if key(cells.get(name, "")) in FATAL:
            cells = {each: text for each, text in cells.items() if each != name} | {"must_pass": "yes"}
    if key(cells.get("weight", "0")) in ("", "na"):
        cells = cells | {"weight": "0"}
    values = _values({name: text for name, text in cells.items() if name != "branch"}, line)
    values["section"] = section
    kind = values.setdefault("kind", "phrase_said" if "phrase" in values else "question")
    text = _NUMBERING.sub("", values.pop("question", "")) or values["name"]
    if kind in items.QUESTION_KINDS:
        values["question"] = text
        if "manual" not in values and not _ASKED.match(text):
            values["manual"] = True
            assumed.setdefault("Not worded as a question, so left to a reviewer", []).append(line)
    if weighed and "weight" not in values:
        values["weight"] = 0.0 if values.get("must_pass") else 1.0
        assumed.setdefault(f"No weight, so given {values['weight']:g}", []).append(line)
    spec = ItemSpec(values.pop("name", name_for(text)), **values)
    if spec.is_metric and (spec.must_pass or spec.applies_when or spec.voicemail):
        raise UnreadableError(f"Row {line}: only a yes/no question or a rule can be must-pass or have a condition.")
    return _checked(spec, line)


def _values(cells: Mapping[str, str], line: int) -> dict[str, Any]:
    values = {}
    for name, text in cells.items():
        try:
            values[name] = spreadsheet_cells.value_of(name, text)
        except ValueError as error:
            raise UnreadableError(f"Row {line}, {_label(name)}: “{text[:60]}” cannot be read. {error}") from None
    return values


def _checked(spec: ItemSpec, line: int) -> ItemSpec:
    try:
        return checked_item(spec, f"Row {line}")
    except CohortFileError as error:
        place, _, problem = str(error).partition(": ")
        raise UnreadableError(f"Row {line}, {_label(place.rpartition('.')[2])}: {problem}") from None


def _label(name: str) -> str:
    return _LABELS.get(name, name.replace("_", " ").capitalize())


COLUMNS = {_label(name): name for name in HEADINGS}


def as_records(specs: Mapping[int, ItemSpec]) -> Iterator[dict[str, Any]]:
    """Rows under COLUMNS, which `read_form` takes back."""
    kinds = {"question": "Yes/No", "yes_no": "Yes/No metric", "scale": "1 to 5", "number": "Number", SECTION: "Section"}
    for spec in (specs[at] for at in forms.ordered(specs)):
        own = ("branch", "applies_when") if spec.is_section else ("section", "weight", "must_pass", "applies_when")
        values = {name: getattr(spec, name) for name in (*own, "voicemail", *items.FIELDS_OF[spec.kind])}
        values["section" if spec.is_section else "name"] = "" if spec.name == name_for(spec.question) else spec.name
        values["kind"] = kinds.get(spec.kind, spec.kind)
        if spec.is_question or (spec.is_section and spec.applies_when):
            values["manual"] = "Reviewer" if spec.manual else "Judge"
        shown = {name: ("Yes" if value else "") if isinstance(value, bool) else value for name, value in values.items()}
        yield {label: shown.get(name, "") for label, name in COLUMNS.items()}
