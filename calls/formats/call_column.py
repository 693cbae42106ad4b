"""Which column of a table of turns tells one call from the next, by its heading or by what its rows show."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise

from calls.formats.table import Row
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
MAY_NAME_A_CALL = re.compile(rf"(case|ticket|thread|room|job|audio|recording|source)?(file)?(name|path|{IDS})?|ucid")
PART_OF_A_CALL = re.compile(r"page|part|phase|section|segment|stage|step|topic|intent|turn|exchange|chunk|minute|leg")
LONGEST_PAUSE = 1800  # seconds without a word that can still be one call
FEWEST_TURNS = 3

Groups = dict[str, list[Row]]
Start = Callable[[Row], float | None]


def key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold().replace("#", "no"))


def id_column(headings: Iterable[str]) -> str:
    """The heading that plainly stands for the call's id, if there is one."""
    keys = {heading: key(heading) for heading in headings}
    return next((heading for name in NAMES_A_CALL for heading in keys if name.fullmatch(keys[heading])), "")


def by_call(rows: Sequence[Row], columns: Sequence[str], start: Start) -> tuple[str, Groups]:
    """The column and each call's rows. No column, where the rows are one call."""
    filled = [column for column in columns if any(row.cells[column] for row in rows)]
    if named := id_column(filled):
        return named, _grouped(rows, named)
    found = [(column, groups) for column in filled if _are_calls(column, groups := _grouped(rows, column), rows, start)]
    # An agent or a date also parts calls, but not all of them.
    return max(found, key=lambda pair: (len(pair[1]), _is_named(pair[0])), default=("", {"": list(rows)}))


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
    talks = [part for part in groups.values() if len({row.cells["speaker"].casefold() for row in part} - {""}) > 1]
    if len(groups) < 2 or 2 * len(talks) <= len(groups):
        return False
    value_of = {row.line: value for value, part in groups.items() for row in part}
    in_blocks = sum(1 for _ in groupby(value_of[row.line] for row in rows)) == len(groups)
    are_ids = all(re.search(r"\d", value) for value in groups) and len(rows) >= FEWEST_TURNS * len(groups)
    if PART_OF_A_CALL.search(key(column)):
        return False
    if _is_named(column) and len(talks) == len(groups) and (are_ids or in_blocks) and key(column) != "name":
        return True
    greeted = sum(map(_opens_with_a_greeting, talks)) > max(len(talks) / 2, 1)
    times = [[time for row in part if (time := start(row)) is not None] for part in groups.values()]
    if not all(times):
        return (in_blocks and (are_ids or greeted)) or (are_ids and greeted)
    # Within one call the clock runs on from block to block. Between two it starts again, or leaps.
    breaks = sum(not 0 <= min(after) - max(before) <= LONGEST_PAUSE for before, after in pairwise(times))
    return (are_ids and greeted) or (in_blocks and (2 * breaks >= len(times) - 1 or (greeted and len(talks) > 2)))


def _opens_with_a_greeting(rows: list[Row]) -> bool:
    opening = " ".join(row.cells["text"] for row in rows[:2])[:300]
    lists = "greetings welcomes help_offers"
    return any(phrase_list(lists, code).found_in(tokens(opening, code)) for code in SUPPORTED)


def external_id(column: str, value: str, *, among_several: bool) -> str:
    """A file that only counts its calls gives them no id, or the next file's calls would replace them."""
    if not among_several:
        return value if key(column) in ("callid", "conversationid") else ""
    is_a_count = len(value) < 5 and value.isdecimal()
    return value if id_column([column]) and key(column).endswith(("id", "ref", "reference")) and not is_a_count else ""
