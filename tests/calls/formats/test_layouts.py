"""One short call, laid out as meeting tools, phone systems and people write it."""

import io
import tarfile
from datetime import UTC, datetime, time, timedelta

import pytest
from docx import Document
from docx.oxml import OxmlElement
from openpyxl import Workbook

from calls.errors import UnreadableError
from calls.formats import find_entries, read_entry, read_transcript
from calls.formats.clock import WHOLE_MINUTES
from calls.formats.dates import DateOrderError, start_from_name
from faults.grading import grade
from rubrics.spec import Phrase, RubricSpec

SAID = [
    (0, "Thank you for calling Harbour Gas, how can I help you today?"),
    (4, "My bill looks wrong: it is too high."),
    (8, "When can we call you back?"),
    (11, "Tuesday 10:30"),
    (68, "Thanks. Is there anything else I can help you with?"),
    (72, "Okay"),
]
BEGAN = datetime(2025, 3, 31, 14, 5)
NAMES, ROLES = ("Mia Chen", "John Smith"), ("Agent", "Customer")


def laid_out(layout, names=NAMES, began=BEGAN):
    return "".join(
        layout.format(
            name=names[at % 2],
            text=text,
            at=began + timedelta(seconds=start),
            until=began + timedelta(seconds=start + 2),
            s=start,
            m=f"{start // 60}:{start % 60:02}",
            hms=f"00:{start // 60:02}:{start % 60:02}",
            spelled=f"{start // 60} minutes {start % 60} seconds",
            unix=int(began.replace(tzinfo=UTC).timestamp()) + start,
            days=45747 + (14 * 3600 + 300 + start) / 86400,
            number=at + 1,
        )
        for at, (start, text) in enumerate(SAID)
    )


def assert_is_the_call(transcript, *, timed=True):
    expected = [(ROLES[at % 2].lower(), text, start if timed else None) for at, (start, text) in enumerate(SAID)]
    assert [(turn.role, turn.text, turn.start) for turn in transcript.conversation.turns] == expected


FROM_THE_START = {
    "Teams": "Billing-Meeting Recording\n1m 15s\nMia Chen started transcription\n"
    + laid_out("\n{name}   {m}\n{text}\n")
    + "Mia Chen stopped transcription",
    "Teams, copied": "AI-generated content may be incorrect\n"
    + laid_out("MC\n\n{name}\n{spelled}{m}\n{name} {spelled}\n{text}\n", ("Chen, Mia", "+61 412 345 678")),
    "Teams, on one line": laid_out("{name}   {m} {text}\n"),
    "Otter": "SPEAKERS\nMia Chen, Speaker 1\n\n"
    + laid_out("{name}  {m}  \n{text}\n\n", ("Mia Chen", "Speaker 1"))
    + "Transcribed by https://otter.ai",
    "Markdown": laid_out("**{name}** {m}\n{text}\n\n"),
    "names in lower case": laid_out("{name} {m}\n{text}\n", ("mia chen", "john@example.com")),
    "the time first": laid_out("{hms} {name}\n{text}\n"),
    "a company after the name": laid_out("@{m} - {name} (Harbour Gas)\n  {text}\n\n"),
    "a bar": laid_out("{m} | {name}\n{text}\n"),
    "brackets": laid_out("{name} ({hms}):\n{text}\n\n"),
    "a colon before the time": laid_out("{name}: {m}\n{text}\n\n"),
    "name, time, words": laid_out("{name}\n{m}\n{text}\n\n"),
    "time, name, words": laid_out("[{hms}]\n{name}\n{text}\n\n"),
    "the time above": laid_out("{hms}\n{name}: {text}\n\n") + "Transcription ended after 00:01:15",
    "the time before the colon": laid_out("{name} {m}: {text}\n"),
    "the time after the colon": laid_out("{name}: ({m}) {text}\n"),
    "a bare time after the colon": laid_out("{name}:  {hms}  {text}\n"),
    "the time last": laid_out("{name}: {text} ({m})\n"),
    "seconds": laid_out("[{s}.0s - {s}.9s] {name}: {text}\n"),
    "units": laid_out("{name} (0m {s}s): {text}\n"),
    "a video's frames": laid_out("{hms}:00 - {hms}:20\n{name}\n{text}\n\n"),
    "SBV": laid_out("{hms}.000,{hms}.900\n{name}: {text}\n\n"),
    "a test call between two bots": laid_out("[{m}] {name}: {text}\n", ("AGENT", "BOT")),
    "a phone number": laid_out("[{m}] {name}: {text}\n", ("Mia", "+1 (415) 555-0123")),
    "Webex": "WEBVTT\n\n" + laid_out('{number} "{name}" (7)\n{hms}.000 --> {hms}.900\n{text}\n\n'),
    "a dash": laid_out("[{m}] {name} - {text}\n"),
    "tabs": laid_out("{m}\t{name}\t{text}\n"),
    "a name alone in a cue": laid_out("{hms}.0 --> {hms}.9\n{name}\n{text}\n\n"),
    "a name in brackets in a cue": "WEBVTT\n\n" + laid_out("{number}\n{hms}.000 --> {hms}.900\n[{name}]\n{text}\n\n"),
    "a name above a cue": "WEBVTT\n\n" + laid_out("{name}\n{hms}.000 --> {hms}.900\n{text}\n\n"),
    "a name after a cue's times": laid_out("{hms},000 --> {hms},900 [{name}]\n{text}\n\n"),
    **{
        f"the name {agent}": laid_out("{name}   {m}\n{text}\n\n", (agent, caller))
        for agent, caller in (
            ("Mia Chen | Harbour Gas Billing Team", "@1"),
            ("Maria de los Angeles Garcia Lopez", "+61*******78"),
            ("Mia Chen (Guest)", "John Smith [Acme]"),
            ("Mia Chen (Customer Success)", "John Smith (Acme Services)"),
            ("Mia Chen", "Ai Tanaka"),
            ("Mia Chen - Harbour Gas Billing Team", 'SMITH,John "Jack"'),
            ("7-Eleven Store", "4471"),
        )
    },
    "Zoom, with a firm": laid_out("{hms}.0 --> {hms}.9\n{name}: {text}\n\n", ("Mia Chen | Harbour Gas Billing", "jo")),
    "Teams, with no gap": laid_out("{name}{m}\n{text}\n"),
    "Teams, with comings and goings": laid_out("{name}   {m}\n{text}\n\nAnn Lee joined the meeting\n")
    + "Mia Chen detuvo la transcripción",
    "Meet, under its notes": "Notes\nThe two spoke of a bill.\n* Billing Complaint: It was too high (00:00:04).\n"
    "* Customer Callback: A time was agreed.\n\nSupport: gas bill - Transcript\n"
    + laid_out("### **{hms}** {{#{hms}}}\n\n**{name}:** {text}\n\n"),
    "fields above and below": "Agent: Mia Chen\nCustomer: John\n\n"
    + laid_out("[{m}] {name}: {text}\n", ROLES)
    + "[1:15] Call ended\n\nSummary: The bill was wrong.\nDisposition: Resolved",
    "the date of the export": "Exported on 2025-04-01 09:00\n" + laid_out("[{m}] {name}: {text}\n"),
    "a name in brackets before a cue's words": laid_out("{hms},0 --> {hms},9\n[{name}] {text}\n\n"),
    "spaced units": laid_out("( {s}s ) {name}: {text}\n", ("Mia", "Visitor")),
    "a name and a time in one cell": laid_out("{name} {m}\t{text}\n"),
    "a Markdown table": "| Time | Speaker | Text |\n|---|:---|---|\n" + laid_out("| {m} | {name} | {text} |\n"),
    **{
        f"a column headed {heading}": f"name,{heading},text\n" + laid_out(f'{{name}},{cell},"{{text}}"\n')
        for heading, cell in (
            ("Start Time (mm:ss)", "{m}"),
            ("Zeitmarke", "{hms}"),
            ("From,To", "{s},{s}.5"),
            ("elapsed (in ms)", "{s}000"),
            ("start", "{s}000.0"),
            ("time", "{hms} - {hms}.5"),
            ("start time", "{hms}:12"),
        )
    },
    "milliseconds under a plain heading": "start,speaker,text\n" + laid_out('{s}000,{name},"{text}"\n'),
    "both a role and a speaker": "role,speaker,start,text\n" + laid_out('{name},x,{s},"{text}"\n', ROLES),
}
TIME_OF_DAY = {
    "brackets": laid_out("[{at:%H:%M:%S}] {name}: {text}\n"),
    "twelve hours": laid_out("{name} ({at:%-I:%M:%S %p}): {text}\n"),
    "a narrow space": laid_out("{at:%-I:%M:%S}\u202fp.m. - {name}: {text}\n"),
    "dots": laid_out("[{at:%H.%M.%S}] {name}: {text}\n"),
    "a day with no year": laid_out("[{at:%b %d %H:%M:%S}] <{name}> {text}\n"),
    "both in brackets": laid_out("[{name} {at:%H:%M:%S}] {text}\n"),
    "seconds of the day": "who,start,text\n"
    + "".join(f'{NAMES[at % 2]},{50700 + s},"{text}"\n' for at, (s, text) in enumerate(SAID)),
    "the time below": laid_out("{name}\n{text}\n{at:%X}\n\n"),
    "Zoom's chat": laid_out("{at:%X} From  {name}  to  Harbour Gas Billing(Direct Message):\n\t{text}\n"),
    "Zoom's captions": laid_out("[{name}] {at:%H:%M:%S}\n{text}\n\n"),
    "cues": laid_out("{number}\n{at:%H:%M:%S},000 --> {until:%H:%M:%S},000\n{name}: {text}\n\n"),
    "CSV": "speaker,start,end,text\n" + laid_out('{name},{at:%I:%M:%S %p},{until:%I:%M:%S %p},"{text}"\n'),
}
DATED = {
    **{
        stamp: laid_out(f"[{{at:{stamp}}}] {{name}}: {{text}}\n")
        for stamp in ("%Y-%m-%d %H:%M:%S", "%d/%m/%Y, %H:%M:%S", "%m/%d/%y %I:%M:%S %p", "%a, %d %b %Y %H:%M:%S AEDT")
    },
    "the date last": laid_out("[{at:%H:%M:%S %d/%m/%Y}] {name}: {text}\n"),
    "fields above": "Agent: Mia Chen\nDate: 2025-03-31\nStart time: 14:05\nCustomer: John Smith\n\n"
    + laid_out("[{m}] {name}: {text}\n", ROLES),
    "the date in a column": laid_out("{at:%d/%m/%Y} | {at:%X} | {name} | {text}\n"),
    "ctime": laid_out("[{at:%c}] {name}: {text}\n"),
    "a date without marks": laid_out("[{at:%Y%m%d %X}] {name}: {text}\n"),
    "a log with levels": laid_out("{at} [INFO] {name}: {text}\n"),
    "WhatsApp": "[31.03.25, 14:04:00] Mia Chen: Messages and calls are end-to-end encrypted. Tap for more.\n"
    + laid_out("[{at:%d.%m.%y, %X}] {name}: {text}\n", ("~\u202fMia", "\u202a+61\xa0412\xa0345\xa0678\u202c")),
    "PM only in the title": "Chat started on 31 Mar 2025, 02:05 PM\n"
    + laid_out("({at:%I:%M:%S}) {name}: {text}\n({at:%I:%M:%S}) *** Ann has joined ***\n"),
    "CSV under a date": "Date,2025-03-31\nExported,2025-04-01\ntime,who,text\n" + laid_out('{at:%X},{name},"{text}"\n'),
    "CSV with a spreadsheet's day": "date,time,who,text\n" + laid_out('45747,{at:%X},{name},"{text}"\n'),
    "CSV with any heading": "Sent At,who,text\n" + laid_out('{at},{name},"{text}"\n'),
    "CSV that repeats the call's start": "start time,duration,timestamp,who,text\n"
    + laid_out('2025-03-31 14:05:00,75,{m},{name},"{text}"\n'),
    "a log": laid_out("{at:%Y-%m-%d %H:%M:%S},000 {name}: {text}\n"),
    "a heading": laid_out("{name}  {at:%B %d, %Y at %I:%M:%S %p}\n{text}\n"),
    "the date in a title": "Date: 31 March 2025\n\n" + TIME_OF_DAY["brackets"],
    "the start in a title": "March 31, 2025, 2:05PM\n" + FROM_THE_START["Teams"],
    "the start right above": "Mon, Mar 31, 2025 2:05PM\n" + laid_out("{name}  {m}\n{text}\n"),
    "CSV": "speaker;time;text\n" + laid_out("{name};{at:%d.%m.%Y %H:%M:%S};{text}\n"),
    "CSV with a date column": "date,time,who,text\n" + laid_out('{at:%d-%b-%y},{at:%H:%M:%S},{name},"{text}"\n'),
    "CSV with only a date column": "created at,who,text\n" + laid_out('{at},{name},"{text}"\n'),
    "CSV with a spreadsheet's days": "time,who,text\n" + laid_out('{days},{name},"{text}"\n'),
}


@pytest.mark.parametrize("text", FROM_THE_START.values(), ids=FROM_THE_START)
def test_times_from_the_start_of_the_call(text):
    transcript = read_transcript(text.encode())
    assert_is_the_call(transcript)
    assert (transcript.details.started_at, transcript.time_of_day) == (None, None)


@pytest.mark.parametrize("layout", ["{name}\n{text}\n\n", "{name}\t{text}\n", "{name} - {text}\n"])
def test_no_times(layout):
    assert_is_the_call(read_transcript(laid_out(layout).encode()), timed=False)


@pytest.mark.parametrize("text", TIME_OF_DAY.values(), ids=TIME_OF_DAY)
def test_a_time_of_day_counts_from_the_first_turn(text):
    transcript = read_transcript(text.encode())
    assert_is_the_call(transcript)
    assert (transcript.details.started_at, transcript.time_of_day) == (None, time(14, 5))


@pytest.mark.parametrize("text", DATED.values(), ids=DATED)
def test_a_date_gives_the_start(text):
    transcript = read_transcript(text.encode())
    assert_is_the_call(transcript)
    assert transcript.details.started_at == BEGAN


@pytest.mark.parametrize("stamp", ["{at:%Y-%m-%dT%H:%M:%S}Z", "{unix}", "{unix}000", "{at} UTC", "{at}+00"])
def test_a_zone_is_kept(stamp):
    transcript = read_transcript(("timestamp,who,text\n" + laid_out(stamp + ',{name},"{text}"\n')).encode())
    assert_is_the_call(transcript)
    assert transcript.details.started_at == BEGAN.replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("stamp", "hour"), [("%H:%M:%S", 23), ("%I:%M:%S", 12), ("%I:%M:%S %p", 23), ("%I:%M:%S %p", 11), ("%x %X", 23)]
)
def test_a_call_runs_past_midnight_or_noon(stamp, hour):
    text = laid_out(f"[{{at:{stamp}}}] {{name}}: {{text}}\n", began=datetime(2025, 3, 4, hour, 59, 30))
    assert_is_the_call(read_transcript(text.encode()))


def test_a_call_in_the_first_hour_of_the_day_does_not_open_with_silence():
    text = laid_out("[{at:%H:%M:%S}] {name}: {text}\n", began=datetime(2025, 3, 4, 0, 40))
    assert_is_the_call(read_transcript(text.encode()))


@pytest.mark.parametrize("stamp", ["%H:%M", "%-I:%M %p", "%H:%M:00"])
def test_whole_minutes_are_too_rough_for_a_deadline(stamp):
    transcript = read_transcript(laid_out(f"{{name}} ({{at:{stamp}}}): {{text}}\n").encode())
    call = transcript.conversation
    assert ([turn.start for turn in call.turns], transcript.time_of_day) == ([0, 0, 0, 0, 60, 60], time(14, 5))
    assert call.timing_problem == WHOLE_MINUTES
    assert not grade(call, RubricSpec(required=(Phrase(("anything else",), within_seconds=30),))).findings


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp (UTC),who,text\n" + laid_out('{at},{name},"{text}"\n'),
        "Chat started 2025-03-31 2:05 PM (GMT+0)\n" + TIME_OF_DAY["brackets"],
    ],
)
def test_a_zone_in_a_heading_or_a_title_is_kept(text):
    assert read_transcript(text.encode()).details.started_at == BEGAN.replace(tzinfo=UTC)


def test_a_name_that_is_encoded_in_two_ways_is_one_speakers():
    text = "who,text\n" + laid_out('{name},"{text}"\n', ("Zo\xeb Chen", "John"))
    other = text.replace("Zo\xeb ", "Zoe\u0308\xa0", 1)
    assert read_transcript(other.encode()) == read_transcript(text.encode())


def test_a_table_with_the_newest_turn_first_keeps_the_order_within_a_minute():
    rows = laid_out('{at:%Y-%m-%d %H:%M},{name},"{text}"\n').splitlines(keepends=True)
    turns = read_transcript("".join(["sent,who,text\n", *reversed(rows)]).encode()).conversation.turns
    assert [turn.text for turn in turns] == [text for _, text in SAID]


def test_the_calls_length_on_every_row_ends_no_turn():
    text = "start,duration,who,text\n" + laid_out('{s},75,{name},"{text}"\n')
    assert {turn.end for turn in read_transcript(text.encode()).conversation.turns} == {None}


@pytest.mark.parametrize("heading", ["response time", "turn", "start_char"])
def test_other_numbers_that_rise_are_no_times(heading):
    text = f"{heading},who,text\n" + laid_out('{s},{name},"{text}"\n')
    assert_is_the_call(read_transcript(text.encode()), timed=False)


@pytest.mark.parametrize("said", ["my husband left the call", "I joined the meeting", "Call ended", "Note: be quick"])
def test_speech_that_reads_like_a_tools_line_stays(said):
    turns = read_transcript(FROM_THE_START["Teams"].replace("Tuesday 10:30", said).encode()).conversation.turns
    assert turns[3].text == said


@pytest.mark.parametrize("opening", ["IVR: Please hold.", "Mia Chen: One moment."])
def test_a_turn_above_the_first_time_is_no_title(opening):
    text = f"{opening}\n" + laid_out("[{m}] {name}: {text}\n")
    assert read_transcript(text.encode()).conversation.turns[0].text == opening.partition(": ")[2]


def test_a_date_that_could_be_day_or_month_first_is_not_guessed():
    [entry] = find_entries(laid_out("[03/04/2025 {at:%H:%M:%S}] {name}: {text}\n").encode())
    assert_is_the_call(unsure := read_entry(entry))
    assert unsure.details.started_at is None
    assert "day or month first" in unsure.conversation.notes[0]
    assert read_entry(entry, day_first=True).details.started_at == datetime(2025, 4, 3, 14, 5)


def test_a_time_alone_is_the_next_turns_and_no_speech():
    text = "00:00:00\nAgent: Hello.\nUser: Hi.\n00:05:00\nAgent: Bye.\n"
    turns = read_transcript(text.encode()).conversation.turns
    assert [(turn.text, turn.start) for turn in turns] == [("Hello.", 0), ("Hi.", None), ("Bye.", 300)]


def test_a_time_that_is_a_whole_answer_was_said():
    turns = read_transcript(FROM_THE_START["Teams"].replace("Tuesday 10:30", "10:30").encode()).conversation.turns
    assert (turns[3].text, turns[3].start, turns[4].start) == ("10:30", 11, 68)


def test_a_wrapped_cue_has_no_name_above_it():
    text = "1\n00:00:01,000 --> 00:00:02,000\nHarbour Gas\nhere.\n\n2\n00:00:03,000 --> 00:00:04,000\nI need\nhelp."
    assert [turn.text for turn in read_transcript(text.encode()).conversation.turns] == [
        "Harbour Gas here.",
        "I need help.",
    ]


def saved(office_file):
    office_file.save(data := io.BytesIO())
    return data.getvalue()


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def test_word_paragraphs_as_teams_writes_them():
    document = Document()
    for block in laid_out("\n{name}   {m}\n{text}|").split("|"):
        document.add_paragraph(block)
    assert_is_the_call(read_transcript(saved(document)))


def test_a_word_document_reads_with_its_tracked_changes_made():
    document = Document()
    paragraph = document.add_paragraph("Agent: It is ")
    for change, text in (("w:del", "nine"), ("w:ins", "five")):
        tracked = OxmlElement(change)
        tracked.append(paragraph.add_run(text).element)
        paragraph._element.append(tracked)
    assert read_transcript(saved(document)).conversation.turns[0].text == "It is five"


def test_a_tar_is_not_read_as_the_text_inside_it(tmp_path):
    (tmp_path / "a.txt").write_text(laid_out("{name}: {text}\n"))
    with tarfile.open(tmp_path / "calls.tar", "w") as archive:
        archive.add(tmp_path / "a.txt")
    with pytest.raises(UnreadableError, match="only a ZIP"):
        read_transcript((tmp_path / "calls.tar").read_bytes())


@pytest.mark.parametrize("header", [[], [["Time", "Speaker", "Text"]]])
def test_a_word_table(header):
    document = Document()
    document.add_heading("Billing call")
    table = document.add_table(0, 3)
    for row in header + [line.split("|") for line in laid_out("{m}|{name}|{text}\n").splitlines()]:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    assert_is_the_call(read_transcript(saved(document)))


@pytest.mark.parametrize(
    "cell",
    [float, lambda s: timedelta(seconds=s), lambda s: time(14, 5 + s // 60, s % 60), lambda s: BEGAN + timedelta(0, s)],
)
def test_excel_with_each_kind_of_time(cell):
    rows = [[cell(start), NAMES[at % 2], text] for at, (start, text) in enumerate(SAID)]
    data = workbook(About=[["Exported today"]], Call=[["Billing"], [], ["Start", "Speaker", "Text"], *rows])
    assert_is_the_call(read_transcript(data))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old format or has a password"),
        (workbook(Sales=[["month", "total"], [1, 20]]), "No sheet"),
        (workbook(Call=[["speaker", "text"]])[:-40], "damaged"),
    ],
    ids=["old", "no transcript", "cut short"],
)
def test_office_files_that_cannot_be_read(data, message):
    with pytest.raises(UnreadableError, match=message):
        read_transcript(data)


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("2025-03-31_14-05-08.wav", "2025-03-31 14:05:08"),
        ("out-0412345678-100-20250331-140508-1743393908.12.wav", "2025-03-31 14:05:08"),
        ("[Mia]_100-0412345678_20250331140508(12).wav", "2025-03-31 14:05:08"),
        ("call_20250331_1405.txt", "2025-03-31 14:05:00"),
        ("Recording 2025-03-31 at 2.05.08 PM.m4a", "2025-03-31 14:05:08"),
        ("GMT20250331-140508_Recording.vtt", "2025-03-31 14:05:08+00:00"),
        ("a1b2_20250331T14:05_UTC.wav", "2025-03-31 14:05:00+00:00"),
        ("2025-03-31T14-05-08.123Z.json", "2025-03-31 14:05:08+00:00"),
        ("2025-03-31T140508+1100.wav", "2025-03-31 14:05:08+11:00"),
        ("Billing (2025-03-31 at 14_05 GMT-7) - Transcript.docx", "2025-03-31 14:05:00-07:00"),
        ("31-03-2025 14h05.mp3", "2025-03-31 14:05:00"),
        ("03_31_2025.mp3", "2025-03-31 00:00:00"),
        ("Mia 31 March 2025.docx", "2025-03-31 00:00:00"),
        ("20250331_4155550123.json", "2025-03-31 00:00:00"),
        ("2025-03-31_99.wav", "2025-03-31 00:00:00"),
        ("4155550123.wav", "None"),
        ("120250331.wav", "None"),
        ("20991231.wav", "None"),
        ("2025-02-31.wav", "None"),
        ("2025-03-01 to 2025-03-31.txt", "None"),
    ],
)
def test_the_start_in_a_files_name(name, start):
    assert str(start_from_name(name)) == start


def test_a_name_that_could_be_day_or_month_first_is_not_guessed():
    with pytest.raises(DateOrderError):
        start_from_name("03-04-2025 14.05.wav")
    assert start_from_name("03-04-2025 14.05.wav", day_first=False) == datetime(2025, 3, 4, 14, 5)
