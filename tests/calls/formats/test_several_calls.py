import json
from datetime import timedelta

import pytest

from calls import limits
from calls.errors import SeveralCallsError, TooLargeError, UnreadableError
from calls.formats import find_entries, read_entry, read_transcript
from calls.formats.call_column import MAY_BE_SEVERAL
from calls.formats.office import as_csv
from tests.calls.formats import written
from tests.calls.formats.test_layouts import BEGAN, ROLES, SAID, assert_is_the_call, laid_out, workbook

TURNS = [{"role": ROLES[at % 2].lower(), "start": start, "text": text} for at, (start, text) in enumerate(SAID)]
ROWS = [list(turn.values()) for turn in TURNS]


def table(heading, values=("A17", "A18", "A19"), columns=(0, 1, 2)):
    rows = [[heading, "role", "start", "text"], *([value, *row] for value in values for row in ROWS)]
    return [[row[0], *(row[at + 1] for at in columns)] for row in rows]


def by_time(rows):
    return [rows[0], *sorted(rows[1:], key=lambda row: row[2])]


def merged(rows):
    return [rows[0], *([row[0] if row[2] == 0 else "", *row[1:]] for row in rows[1:])]


def lines(values):
    return "\n".join(map(json.dumps, values))


CALLS = [{"turns": TURNS, "externalId": name} for name in ("A17", "A18", "A19")]
FLAT = [{"conversationId": name, **turn} for name in ("A17", "A18", "A19") for turn in TURNS]
THREE_CALLS = {
    **{
        f"a column named {heading}": as_csv(table(heading))
        for heading in ("Call #", "CallSid", "session_id", "Interaction ID", "file", "id", "ticket", "Vorgang")
    },
    "calls at the same time": as_csv(by_time(table("Vorgang"))),
    "an id in a merged cell": as_csv(merged(table("Vorgang"))),
    "a list": json.dumps(CALLS, indent=1),
    "a page of an API": json.dumps({"next": None, "calls": CALLS}),
    "by id": json.dumps({call["externalId"]: {"turns": TURNS} for call in CALLS}),
    "JSON Lines": lines(CALLS) + "\n\n",
    "rows of a data set": lines({"id": call["externalId"], "call": {"turns": TURNS}} for call in CALLS),
    "turns that name their call": json.dumps(FLAT),
    "a turn a line": lines(FLAT),
    "turns with a speaker": lines({"speaker" if key == "role" else key: row[key] for key in row} for row in FLAT),
    "turns with any name for their call": json.dumps(FLAT).replace("conversationId", "Vorgang"),
    "objects one after another": "\n".join(json.dumps(call, indent=2) for call in CALLS),
    "a column with no heading": as_csv(table("")),
    "a call a row": as_csv(
        [["Call ID", "Transcript"], *([name, laid_out("[{m}] {name}: {text}\n")] for name in ("A17", "A18", "A19"))]
    ),
    "headings": "".join(
        f"=== Call {name} ===\n" + laid_out("[{m}] {name}: {text}\n") for name in ("A17", "A18", "A19")
    ),
    "a sheet": workbook(Calls=table("Call")),
    "a sheet each": workbook(**{name: [["role", "start", "text"], *ROWS] for name in ("A17", "A18", "A19")}),
}


@pytest.mark.parametrize("saved", THREE_CALLS.values(), ids=THREE_CALLS)
def test_each_call_of_a_file_is_found(saved):
    data = saved if isinstance(saved, bytes) else saved.encode()
    entries = find_entries(data)
    assert [entry.label for entry in entries] == ["A17", "A18", "A19"]
    for entry in entries:
        assert_is_the_call(read_entry(entry))
    with pytest.raises(SeveralCallsError, match="holds 3 calls"):
        read_transcript(data)


@pytest.mark.parametrize("values", [("17", "18"), ("Ann Lee", "Tom Fry")])
def test_calls_without_times_are_told_by_their_ids_or_their_greetings(values):
    assert len(find_entries(as_csv(table("Kunde", values, columns=(0, 2))).encode())) == 2


@pytest.mark.parametrize("columns", [(0, 1, 2), (0, 2)])
@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("id", "1 2 3 4 5 6"),
        ("file", "l.wav r.wav l.wav r.wav l.wav r.wav"),
        ("file", "1.wav 2.wav 3.wav 4.wav 5.wav 6.wav"),
        ("page", "1 1 1 2 2 2"),
        ("pair", "1 1 2 2 3 3"),
        ("about", "opening opening callback callback closing closing"),
        ("sentiment", "0 1 1 0 0 1"),
        ("mood", "1 0 0 1 1 0"),
        ("confidence", "0.9 0.9 0.9 0.8 0.8 0.8"),
        ("agent", "Mia Mia Mia Mia Tom Tom"),
    ],
)
def test_a_column_that_varies_within_one_call_does_not_cut_it_up(heading, values, columns):
    rows = table(heading, [""], columns)
    for row, value in zip(rows[1:], values.split(), strict=True):
        row[0] = value
    assert_is_the_call(read_transcript(as_csv(rows).encode()), timed=1 in columns)


def test_calls_with_no_id_are_told_by_their_turns_numbers_or_by_a_gap_before_each_greeting():
    numbered = [[number, role, text] for number, (role, _, text) in enumerate(ROWS)]
    header, bare = ["turn", "role", "text"], [["", *row[1:]] for row in numbered]
    tables = ([header, *numbered, *numbered], [header, *bare, header, *bare], [header, *bare[:3], [], *bare[3:]])
    assert [len(find_entries(as_csv(rows).encode())) for rows in tables] == [2, 2, 1]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("=====\n".join([laid_out("{name}: {text}\n")] * 2), 2),
        (laid_out("{name}: {text}\n") + "-----\n" + "Mia Chen: It is done.\nJohn Smith: Good.\n" * 2, 1),
        ("".join(f"Call ID: {name}\n" + laid_out("{name}: {text}\n") for name in ("ab-c", "de-f")), 2),
        (as_csv(table("start time", ("2025-03-31 09:00", "2025-03-31 09:05"), columns=(0, 2))), 2),
        (as_csv(table("start time", ("2025-03-31 09:00", "2025-03-31 09:01"), columns=(0, 2))), 1),
    ],
    ids=["rules", "a rule within a call", "ids with no digit", "the call's start", "the next minute"],
)
def test_untimed_calls_that_follow_each_other(text, count):
    assert len(find_entries(text.encode())) == count


@pytest.mark.parametrize(
    ("between", "minutes", "is_doubted"), [("Bye.", 2, True), ("Okay", 20, True), ("Okay", 2, False)]
)
def test_a_greeting_after_a_goodbye_or_a_long_silence_is_pointed_out(between, minutes, is_doubted):
    first, second = (laid_out("[{at}] {name}: {text}\n", ROLES, BEGAN + timedelta(minutes=at)) for at in (0, minutes))
    notes = read_transcript((first.replace("Okay", between) + second).encode()).conversation.notes
    assert notes == (MAY_BE_SEVERAL.format(7),) * is_doubted


def test_a_rule_at_a_transfer_parts_no_calls():
    parts = (laid_out("[{at}] {name}: {text}\n", began=BEGAN + timedelta(minutes=at)) for at in (0, 2))
    assert len(find_entries("-----\n".join(parts).encode())) == 1


def test_an_id_that_a_spreadsheet_has_rounded_is_no_id():
    read = read_transcript(as_csv(table("call id", ["1.23457E+15"])).encode())
    assert (read.details.external_id, "rounded this call's id" in read.conversation.notes[0]) == ("", True)


def test_the_calls_id_outranks_the_sessions():
    rows = [["session id" if at == 0 else "s1", *row] for at, row in enumerate(table("call id"))]
    assert [read_entry(entry).details.external_id for entry in find_entries(as_csv(rows).encode())] == [
        "A17",
        "A18",
        "A19",
    ]


def test_calls_that_are_only_counted_get_no_id_for_the_next_file_to_replace():
    entries = find_entries(as_csv(table("call id", "12")).encode())
    assert [read_entry(entry).details.external_id for entry in entries] == ["", ""]


@pytest.mark.parametrize(
    "text",
    [
        as_csv([["role", "start", "text"], *ROWS, *ROWS]),
        laid_out("[{m}] {name}: {text}\n") * 2,
        laid_out("{hms}.0 --> {hms}.9\n{name}: {text}\n\n") * 2,
        laid_out("[1{hms}] {name}: {text}\n").replace("[100", "[10") + laid_out("[{at:%X}] {name}: {text}\n"),
    ],
)
def test_calls_that_nothing_tells_apart_are_refused_and_not_merged(text):
    with pytest.raises(UnreadableError, match="after turn 6, so this seems to be several calls"):
        read_transcript(text.encode())


def test_turns_sorted_by_speaker_are_one_call():
    assert_is_the_call(read_transcript(as_csv([["role", "start", "text"], *sorted(ROWS)]).encode()))


def test_a_list_may_mix_platforms():
    documents = [write() for write in written.WITH_ENDS + written.WITHOUT_ENDS if not isinstance(write(), str)]
    read = [read_entry(entry) for entry in find_entries(json.dumps(documents).encode())]
    assert read == [read_transcript(written.saved(document)) for document in documents]


def test_a_bad_line_is_refused_alone():
    first, broken, last = find_entries(f'{json.dumps(CALLS[0])}\n{{"turns": [\n{json.dumps(CALLS[1])}'.encode())
    assert (read_entry(first).details.external_id, read_entry(last).details.external_id) == ("A17", "A18")
    with pytest.raises(UnreadableError, match=r"Not valid JSON.*line 2,"):
        read_entry(broken)


def test_too_many_calls_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CALLS_IN_A_FILE", 2)
    with pytest.raises(TooLargeError, match="more than 2 calls"):
        find_entries(lines(CALLS).encode())
