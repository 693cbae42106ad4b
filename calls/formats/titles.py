"""What a text transcript holds beside speech: a title above, notes below, and the tool's own lines between."""

import re
from itertools import takewhile

from calls.formats.clock import STAMP
from calls.formats.headings import TextRow
from calls.formats.labels import NUMBERED, is_name
from calls.formats.speakers import named_role

DECORATION = "-=#*_ "
SENTENCE_ENDS = (".", "?", "!")
TOOLS_OWN_LINE = re.compile(  # or an empty one
    r"[^:.?!]{1,70} ((started|stopped) transcription|(inició|detuvo) la transcripción)"
    r"|([^:.?!]{1,70} )?Transkription (gestartet|beendet)"
    r"|Page \d+ of \d+|Transcribed by (https://)?otter\.ai|(Transcription|Meeting) ended after \d[\d:]+.{0,3}"
    r"|This editable transcript was computer generated.*|.{0,120}Messages and calls are end-to-end encrypted\..*"
    r"|[\[(]?End of (the )?(transcript|call|recording)[\]).]{0,2}|",
    re.IGNORECASE,
)
MEETING = "(?:call|chat|meeting|conversation)"
JOINS = rf"(?!(?:I|we|you|he|she|they) )[^:.?!]{{1,60}} (?:joined|left)(?: the {MEETING})?"
# Speech can read like one, so it has to stand out: by a time with no speaker, by marks around it, or by its name.
EVENT = re.compile(
    rf"{JOINS}|{MEETING} (?:was |has )?(?:started|ended|connected|disconnected|resumed|(?:placed |put )?on hold"
    r"|transferred(?: to [^:.?!]{1,60})?)\.?",
    re.IGNORECASE,
)
NAMED_EVENT = re.compile(rf"(?P<name>[^:]{{1,60}}?) (?:has )?(?:joined|left) the {MEETING}")
LEADING_TIME = re.compile(rf"[\[(]?{STAMP}[\])]? ")
TITLE_FIELD = re.compile(
    r"[-*\s]*((call|start|end) ?)?(date|time|duration|length|id|started|ended|date( and |/)time)\**:",
    re.IGNORECASE,
)
CLOSING = re.compile(
    r"[-#*\s]*(((call|agent|ai) )?(summary|disposition|outcome|notes?|duration|sentiment|tags)|action items|next steps)"
    r"\**(:|$)|Exported (from|on|by) ",
    re.IGNORECASE,
)
MOST_TITLE_ROWS = 20


def is_tools_own(row: str) -> bool:
    bare = row.strip(DECORATION)
    if TOOLS_OWN_LINE.fullmatch(bare):
        return True
    time = LEADING_TIME.match(row)
    rest = row[time.end() if time else 0 :].strip(DECORATION + "[]")
    if (time or row.startswith(("***", "--", "==", "["))) and EVENT.fullmatch(rest):
        return True
    event = NAMED_EVENT.fullmatch(bare)
    return bool(event and EVENT.fullmatch(bare) and is_name(event["name"]))


def title_length(rows: list[TextRow]) -> int:
    """Beside "Date: 31 March", "Agent: Mia Chen" is a field of the title and no turn."""
    opening = list(takewhile(_may_be_title, rows[:MOST_TITLE_ROWS]))
    length = max((at for at, row in enumerate(opening, 1) if TITLE_FIELD.match(row.said)), default=0)
    while 0 < length < len(opening) and opening[length].number == opening[length - 1].number + 1:
        if not is_name(opening[length].said.partition(": ")[2]):
            break
        length += 1
    return length


def _may_be_title(row: TextRow) -> bool:
    name, colon, value = row.said.replace("**", "").partition(": ")
    is_speech = colon and named_role(name) and not (is_name(value) or value.replace(" ", "").isdecimal())
    return bool(TITLE_FIELD.match(row.said)) or not (is_speech or row.said.endswith(SENTENCE_ENDS))


def untimed_title_length(rows: list[TextRow]) -> int:
    """Of rows with their speakers: those above the first time, if none of them reads as a turn."""
    length = next((at for at, row in enumerate(rows) if row.start), 0)
    below = [row for row in rows[length:] if row.name]
    speakers, untimed = {row.name for row in below}, {row.name for row in below if not row.start}

    def is_a_turn(row: TextRow) -> bool:
        if row.name in speakers:
            return row.name in untimed or not is_name(row.said)
        is_a_speaker = NUMBERED.fullmatch(row.name) or all(map(named_role, row.name.split()))
        return bool(is_a_speaker) and (not row.said or row.said.endswith(SENTENCE_ENDS))

    above = [row for row in rows[:length] if row.name]
    take_turns = len({row.name for row in above}) < len(above) / 2
    return length if above and len(speakers) > 1 and not take_turns and not any(map(is_a_turn, above)) else 0


def without_closing(rows: list[TextRow]) -> list[TextRow]:
    """Of rows with their speakers: a summary or the like, set off from the last turn, is cut."""
    last = {row.name: at for at, row in enumerate(rows) if row.name}
    speaks_until = -1  # the last row of anyone who has spoken so far
    for at, row in enumerate(rows):
        is_set_off = 0 <= speaks_until < at and rows[at - 1].said and row.number > rows[at - 1].number + 1
        if is_set_off and not row.start and CLOSING.match(f"{row.name}:" if row.name else row.said):
            return rows[:at]
        speaks_until = max(speaks_until, last.get(row.name, -1))
    return rows
