"""What WebVTT and SRT share: cues, and the speakers named in them."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from calls.errors import UnreadableError
from calls.formats.clock import Clock
from calls.formats.draft import MOST_ROWS_A_TURN, Draft, Line, check_one_call, check_span, check_turn_count
from calls.formats.headings import names_above
from calls.formats.labels import CLOCK, split_speakers
from calls.formats.speakers import NOT_SPEECH

TIMING = re.compile(
    rf"^[ \t]{{0,20}}({CLOCK})[ \t]*-->[ \t]*({CLOCK})(?:[ \t]+[\w-]+:\S+)*(?: \[([^\[\]<>\n]{{1,60}})\])?[ \t]*$",
    re.MULTILINE,
)
BROKEN_TIMING = re.compile(r"\S{1,30}\s*-->\s*-?\d|-?\d\S{0,30}\s*-->")
NOT_A_CUE = re.compile(r"(NOTE|STYLE|REGION)(\s|$)")
VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>", re.IGNORECASE)
MARKUP = re.compile(r"</?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}")
NAME_IN_AN_ID = re.compile(r'^\d+ "([^"]*)".*')  # Webex: 7 "Mia Chen" (123456)
PART_OF_AN_UTTERANCE = re.compile(r"(.+/\d+)-\d+")  # Teams: ".../15-0", ".../15-1"


@dataclass
class Cue:
    id: str
    start: float
    end: float
    rows: list[str]


def read_cues(text: str) -> list[Line]:
    return list(cue_draft(text).lines)


def cue_draft(text: str) -> Draft:
    check_turn_count(max(text.count("-->"), text.count("\n") // MOST_ROWS_A_TURN))
    clock = Clock([timing[1] for timing in TIMING.finditer(text)])
    lines = _lines(_cues(text, clock))
    check_one_call(lines)
    return clock.draft(lines)


def _lines(cues: list[Cue]) -> list[Line]:
    pieces = [(cue, voice, rows) for cue in cues for voice, rows in _voices(cue)]
    if any(voice for _, voice, _ in pieces):
        named = [(cue, voice, " ".join(rows)) for cue, voice, rows in pieces]
    elif any(names := names_above([rows[0] if len(rows) > 1 else "" for _, _, rows in pieces])):
        named = [(cue, name, " ".join(rows[bool(name) :])) for (cue, _, rows), name in zip(pieces, names, strict=True)]
    else:
        named = _by_prefix([(cue, rows) for cue, _, rows in pieces])
    # A name above the times stands where a cue's id does.
    ids = names_above([NAME_IN_AN_ID.sub(r"\1", cue.id) for cue, _, _ in named])
    if not any(name for _, name, _ in named) and len(set(ids)) < len(ids):
        named = [(cue, name, said) for (cue, _, said), name in zip(named, ids, strict=True)]
    lines: dict[object, Line] = {}
    speaker = next((name for _, name, _ in named if name), "")
    for at, (cue, name, said) in enumerate(named):
        speaker = name or speaker  # some tools name the speaker only when it changes
        part = PART_OF_AN_UTTERANCE.fullmatch(cue.id)
        key = (part[1], speaker) if part else at
        if begun := lines.get(key):
            lines[key] = replace(begun, text=f"{begun.text} {said}", end=max(cue.end, begun.end or 0.0))
        elif said and speaker.casefold() not in NOT_SPEECH:
            lines[key] = Line(speaker, said, cue.start, cue.end)
    return list(lines.values())


def _cues(text: str, clock: Clock) -> list[Cue]:
    """Goes by the timing lines, since blank lines get lost or doubled when a file is edited."""
    rows = [row.strip() for row in text.split("\n")]
    cues: list[Cue] = []
    cue, cue_id = None, ""
    for at, row in enumerate(rows):
        opens_block = at == 0 or not rows[at - 1]
        if timing := TIMING.fullmatch(row):
            place = f"The cue on line {at + 1}"
            cue = Cue(cue_id, clock.seconds(timing[1], place), clock.seconds(timing[2], place), [])
            cue.rows += [f"<v {timing[3]}>"] if timing[3] else []
            check_span(cue.start, cue.end, place)
            cues.append(cue)
            cue_id = ""
        elif BROKEN_TIMING.match(row):
            raise UnreadableError(f'Line {at + 1} is not a cue\'s times, such as "00:00:01.500 --> 00:00:04.000".')
        elif opens_block and NOT_A_CUE.match(row):
            cue = None
        elif row and _is_id(rows, at, opens_block):
            cue_id = row
        elif row and cue:
            cue.rows.append(row)
    return cues


def _is_id(rows: list[str], at: int, opens_block: bool) -> bool:
    after = [*rows[at + 1 : at + 3], "", ""]
    if TIMING.fullmatch(after[0]):
        return opens_block or rows[at].isdigit()
    return rows[at].isdigit() and opens_block and not after[0] and bool(TIMING.fullmatch(after[1]))


def _voices(cue: Cue) -> Iterator[tuple[str | None, list[str]]]:
    parts = [None, *VOICE.split("\n".join(cue.rows))]
    for voice, marked_up in zip(parts[::2], parts[1::2], strict=True):
        rows = [" ".join(html.unescape(row).split()) for row in MARKUP.sub("", marked_up or "").split("\n")]
        if any(rows):
            yield voice and html.unescape(voice).strip(), [row for row in rows if row]


def _by_prefix(cues: list[tuple[Cue, list[str]]]) -> list[tuple[Cue, str | None, str]]:
    rows = [(cue, row) for cue, cue_rows in cues for row in cue_rows]
    named: list[tuple[Cue, str | None, list[str]]] = []
    for (cue, _), (name, said) in zip(rows, split_speakers([row for _, row in rows]), strict=True):
        if name is None and named and named[-1][0] is cue:
            named[-1][2].append(said)
        else:
            named.append((cue, name, [said]))
    return [(cue, name, " ".join(said).strip()) for cue, name, said in named]
