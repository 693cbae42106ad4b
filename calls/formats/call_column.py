"""Which column of a table of turns tells one call from the next, by its heading or by what its rows show."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby, islice, pairwise

from calls.formats.clock import PARTS
from calls.formats.draft import FEWEST_TURNS_A_CALL, Line, check_turn_count
from calls.formats.table import Row
from calls.formats.time_columns import rough_seconds
from calls.limits import MAX_TURNS
from rubrics.language import SUPPORTED, phrase_list, tokens

IDS = "id|sid|uuid|guid|key|no|nr|num|number|ref|reference|identifier|index|idx"
# Best first: a session or a ticket can span several calls.
NAMES_A_CALL = tuple(
    re.compile(rf"({things})({IDS}){optional}")
    for things, optional in (
        ("call|conversation|convo?|dialog(ue)?|interaction|llamada|anruf|gespräch|chiamata", "?"),
        ("session|meeting|chat|engagement|external", "?"),
        ("recording|contact|transcript|unique|linked", ""),
    )
)
THE_CALLS_OWN = ("callid", "conversationid")
MAY_NAME_A_CALL = re.compile(
    rf"(case|ticket|thread|room|job|audio|recording|source(?=file))?(file)?(name|path|{IDS})?|ucid"
)
PART_OF_A_CALL = re.compile(r"page|part|phase|section|segment|stage|step|topic|intent|turn|exchange|chunk|minute|leg")
LONGEST_PAUSE = 1800  # seconds without a word that can still be one call
LONG_HOLD = 300
MAY_BE_SEVERAL = (
    "Turn {} opens like a new call. If the file holds several, give each a file of its own, "
    'a "call id" column, or a heading such as "Call 2".'
)
LIKE_AN_ID = re.compile(r"(?!-?\d+[.,:]\d+$|\d\d?:\d\d)\D*\d.*")  # with a digit, but no score or time
ROUNDED = re.compile(r"\d(\.\d+|,\d+)?[Ee]\+\d\d")  # a long number, as a spreadsheet saves it
FEWEST_TURNS, SAMPLE_CALLS = 3, 50

Groups = dict[str, list[Row]]
Start = Callable[[Row], float | None]


def key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold().replace("#", "no"))


def id_column(headings: Iterable[str]) -> str:
    """The heading that plainly stands for the call's id, if there is one."""
    keys = {heading: key(heading) for heading in headings}
    return next((heading for name in NAMES_A_CALL for heading in keys if name.fullmatch(keys[heading])), "")


def by_call(rows: Iterator[Row], columns: Sequence[str], start: Start) -> tuple[str, Groups]:
    """The column and each call's rows. The first rows decide, so that a call which is too long is refused at once."""
    first = list(islice(rows, MAX_TURNS + 1))
    column, calls = _by_call(first, columns, start) if first else ("", {})
    if len(first) <= MAX_TURNS:
        return column, calls
    check_turn_count(max(map(len, calls.values())))
    return (column, _grouped([*first, *rows], column)) if column else _by_call([*first, *rows], columns, start)


def _by_call(rows: Sequence[Row], columns: Sequence[str], start: Start) -> tuple[str, Groups]:
    filled = [column for column in columns if any(row.cells[column] for row in rows)]
    named = id_column(filled)
    calls = _grouped(rows, named) if named else {"": list(rows)}
    if len(calls) > 1 or key(named) in THE_CALLS_OWN:
        return named, calls
    found = [(column, groups) for column in filled if _are_calls(column, groups := _grouped(rows, column), rows, start)]
    if found:  # an agent or a date also parts calls, but not all of them
        return max(found, key=lambda pair: (len(pair[1]), _is_named(pair[0])))
    blocks = _blocks(rows, filled)
    return ("", {str(number): block for number, block in enumerate(blocks, 1)}) if blocks else (named, calls)


def _blocks(rows: Sequence[Row], columns: Sequence[str]) -> list[list[Row]]:
    """Calls that follow each other with no id: their turns are counted afresh, or each opens with a greeting.

    The greeting comes after a gap, or with a new value in a column that repeats its call's start on every row.
    """

    def cut(breaks: Iterable[bool]) -> list[list[Row]]:
        edges = [0, *(at for at, is_break in enumerate(breaks, 1) if is_break), len(rows)]
        blocks = [list(rows[first:last]) for first, last in pairwise(edges)]
        return blocks if len(blocks) > 1 and all(len(block) >= FEWEST_TURNS for block in blocks) else []

    for column in (column for column in columns if all(row.cells[column].isdecimal() for row in rows)):
        blocks = cut(after <= before for before, after in pairwise(int(row.cells[column][:9]) for row in rows))
        if blocks and all(block[0].cells[column] in ("0", "1") and _has_two_sides(block) for block in blocks):
            return blocks
    blocks = cut(row.line - before.line > 1 + row.cells["text"].count("\n") for before, row in pairwise(rows))
    if not blocks:
        blocks = cut(one.cells.get("start") != other.cells.get("start") for one, other in pairwise(rows))
        starts = [block[0].cells["start"] for block in blocks]
        if not all(map(PARTS.fullmatch, starts)) or _are_minutes(starts):
            return []
    return blocks if all(map(_opens_with_a_greeting, blocks)) else []


def _are_minutes(values: Collection[str]) -> bool:
    """Whether they are times, most of them a minute or less after another: those of one call's turns."""
    if not all(map(PARTS.fullmatch, values)):
        return False
    times = sorted(rough_seconds(value) or 0.0 for value in values)
    return 2 * sum(after - before <= 60 for before, after in pairwise(times)) >= len(times) - 1


def _has_two_sides(rows: list[Row]) -> bool:
    return len({row.cells["speaker"].casefold() for row in rows} - {""}) > 1


def _grouped(rows: Sequence[Row], column: str) -> Groups:
    groups: Groups = defaultdict(list)
    value = next(row.cells[column] for row in rows if row.cells[column])
    for row in rows:
        value = row.cells[column] or value  # a merged cell holds it once
        groups[value].append(row)
    return groups


def _is_named(column: str) -> bool:
    return bool(key(column) and MAY_NAME_A_CALL.fullmatch(key(column)))


def _are_calls(column: str, groups: Groups, rows: Sequence[Row], start: Start) -> bool:
    talks = [part for part in groups.values() if _has_two_sides(part)]
    if len(groups) < 2 or 2 * len(talks) <= len(groups) or PART_OF_A_CALL.search(key(column)) or _are_minutes(groups):
        return False
    are_ids = all(map(LIKE_AN_ID.fullmatch, groups)) and len(rows) >= FEWEST_TURNS * len(groups)
    is_named = _is_named(column) and len(talks) == len(groups)
    greeted = sum(map(_opens_with_a_greeting, talks[:SAMPLE_CALLS])) > max(len(talks[:SAMPLE_CALLS]) / 2, 1)
    value_of = {row.line: value for value, part in groups.items() for row in part}
    if sum(1 for _ in groupby(value_of[row.line] for row in rows)) > len(groups):
        # Calls at the same time. Unlike a column of sentiment, theirs sorts the turns into better dialogues.
        takes_turns = sum(map(_speaker_changes, groups.values())) > _speaker_changes(rows)
        return are_ids and takes_turns and (is_named or greeted)
    times = [[time for row in part if (time := start(row)) is not None] for part in groups.values()]
    if not all(times):
        open_alike = len({part[0].cells["speaker"].casefold() for part in talks}) == 1
        return is_named or greeted or (are_ids and open_alike and max(map(len, groups)) > 1)
    # Within one call the clock runs on from block to block. Between two it starts again, or leaps.
    breaks = sum(not 0 <= min(after) - max(before) <= LONGEST_PAUSE for before, after in pairwise(times))
    return is_named or 2 * breaks > len(times) - 1 or (greeted and (are_ids or len(talks) > 2))


def _speaker_changes(rows: Sequence[Row]) -> int:
    return sum(one.cells["speaker"] != other.cells["speaker"] for one, other in pairwise(rows))


def _opens_with_a_greeting(rows: list[Row]) -> bool:
    return is_a_greeting(row.cells["text"] for row in rows)


def is_a_greeting(turns: Iterable[str]) -> bool:
    """Whether the first two turns read like the opening of a call."""
    opening = " ".join(islice(turns, 2))[:300]
    lists = "greetings welcomes help_offers"
    return any(phrase_list(lists, code).found_in(tokens(opening, code)) for code in SUPPORTED)


def second_call_notes(lines: Sequence[Line], language: str) -> list[str]:
    """A greeting after a goodbye or a long silence. A transfer reads the same, so the call is not cut there."""
    for at in range(FEWEST_TURNS_A_CALL, len(lines) - FEWEST_TURNS_A_CALL + 1):
        before, line = lines[at - 1], lines[at]
        if phrase_list("welcomes help_offers", language).found_in(tokens(line.text[:300], language)):
            is_late = line.start is not None and before.start is not None and line.start - before.start > LONG_HOLD
            closing = tokens(f"{lines[at - 2].text[-100:]} {before.text[-100:]}", language)
            if is_late or phrase_list("goodbyes", language).found_in(closing):
                return [MAY_BE_SEVERAL.format(at + 1)]
    return []


def external_id(column: str, value: str, *, among_several: bool) -> str:
    """A file that only counts its calls gives them no id, or the next file's calls would replace them."""
    if ROUNDED.fullmatch(value):
        return ""
    if not among_several:
        return value if key(column) in THE_CALLS_OWN else ""
    is_a_count = len(value) < 5 and value.isdecimal()
    return value if id_column([column]) and key(column).endswith(("id", "ref", "reference")) and not is_a_count else ""
