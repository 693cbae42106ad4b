"""Rarer ways to write a turn's time and speaker, rewritten as the usual ones.

Speech can look like any of them, so one is rewritten only in a file where many lines have it.
"""

import re
from collections.abc import Callable

from calls.formats.clock import STAMP
from calls.formats.dates import DAY, MERIDIEM, MONTH
from calls.formats.labels import CLOCK

LEAST_SHARE, SAMPLE_ROWS = 0.25, 200
TIME = rf"{CLOCK}(?:{MERIDIEM})?"
OPENING = r"^(?P<before>[^\d\[(]{0,60}(?:\d\d? ?)?[\[(]|)"  # the start of the line, or its first bracket
SECONDS = r"\d{1,5}(?:\.\d{1,6})?"
SECONDS_SPAN = rf"(?P<start>{SECONDS})s?(?: ?(?:-+>?|–) ?(?P<end>{SECONDS})s?)?"
ROLE = r"(?i:agent|customer|caller|user|assistant|speaker[ _]?\d\d?)"


def _from_seconds(match: re.Match[str]) -> str:
    times = (divmod(float(seconds), 60) for seconds in (match["start"], match["end"]) if seconds)
    return match["before"] + " - ".join(f"{minutes:.0f}:{seconds:06.3f}" for minutes, seconds in times)


def _from_units(match: re.Match[str]) -> str:
    return match["before"] + ":".join(match[unit] or "0" for unit in "hms")


SPELLINGS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (rf"{OPENING}((?:{DAY}),? |)([012]?\d)\.([0-5]\d)\.([0-5]\d)(?![\d.]|,? \d\d?[.:]\d)", r"\1\2\3:\4:\5"),
    (rf"{OPENING}({TIME}),? (?:on )?({DAY})", r"\1\3 \2"),  # [14:05:08 31/03/2025]
    (rf"^({DAY})(?:\t| \| )(?={CLOCK})", r"\1 "),  # the date in a column of its own
    (rf"{OPENING}(20\d\d)([01]\d)([0-3]\d)[ T](?={CLOCK})", r"\1\2-\3-\4 "),  # [20250331 14:05:08]
    (rf"^(\[?)[A-Z][a-z]{{2}} ({MONTH}) +(\d\d?) ({CLOCK}) (\d{{4}})", r"\1\3 \2 \5 \4"),  # ctime
    (rf"^\[({DAY})\] ?\[", r"[\1 "),  # [2025-03-31] [14:05:08]
    (rf"{OPENING}(?:{MONTH} \d\d?|\d\d? {MONTH}|\d\d?/\d\d?),? (?={CLOCK})", r"\1"),  # a day with no year
    (r"(?<![\d:])(\d\d:\d\d:\d\d)[:;]\d\d(?![\d:])", r"\1"),  # a video's frames
    (rf"^({CLOCK}),({CLOCK})$", r"\1 - \2"),  # YouTube's SBV
    (rf"{OPENING}(?<=[\[(])(?=\d+[.s]){SECONDS_SPAN}(?=[\])])", _from_seconds),  # [4.9s - 7.5s]
    (r"^(?P<before>\() (?:(?P<h>\d\d?)h )?(?:(?P<m>\d\d?)m )?(?P<s>\d\d?)s ", _from_units),  # ( 1m 8s )
    (rf"^({STAMP}) \[?(?:INFO|DEBUG)\]? +(?=\w)", r"\1 "),  # a log's level
    (rf"^({STAMP})\s+From +(\S[^:]{{0,60}}?) +[Tt]o +[^:]{{1,80}}:", r"[\1] \2:"),  # Zoom's chat
    (rf"{OPENING}(?:(?P<h>\d\d?)h ?)?(?P<m>\d\d?)m ?(?P<s>\d\d?)s\b", _from_units),
    (rf"^\[(?!{DAY})([^\W\d_][^\[\]:]{{0,60}}?),? (?:[-@|] )?({STAMP})\]:?", r"[\2] \1:"),  # [Mia 14:05:08]
    (rf"^\[([^\W\d_][^\[\]:]{{0,60}})\] ({STAMP}) (?=[^\s:])(?![AaPp]\.?[Mm]\b)", r"[\2] \1: "),  # [Mia] 14:05:08 …
    (rf"^(\[?{STAMP}\]? )<([^<>:]{{1,60}})>", r"\1\2:"),  # [14:05:08] <Mia> …
    (rf"^(\[?{STAMP}\]? +{ROLE}) +(?=[^\W\d_][^:]*[.?!,])", r"\1: "),  # 14:05:08 Agent …
    (rf"^({ROLE}) ({STAMP}) (?=[^\W\d_].*[.?!,])(?![AaPp]\.?[Mm]\b)", r"[\2] \1: "),  # Agent 14:05:08 …
    (rf"^([^\W\d_][^:\[(]{{0,60}}: .*\S) ([\[(]{STAMP}[\])])$", r"\2 \1"),  # Mia: … [14:05:08]
]


def respelled(rows: list[str]) -> list[str]:
    for pattern, usual in SPELLINGS:
        sample = list(filter(None, rows[:SAMPLE_ROWS]))
        if sum(bool(re.search(pattern, row)) for row in sample) >= max(LEAST_SHARE * len(sample), 2):
            rows = [re.sub(pattern, usual, row) for row in rows]
    return rows
