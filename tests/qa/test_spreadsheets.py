"""Forms as people keep them in spreadsheets."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from calls.errors import UnreadableError
from qa.evaluation.spreadsheet import KNOWN_HEADINGS, MAX_SPREADSHEET_BYTES, read_form
from tests.qa.cohorts import BOOKED, LATENCY, make_cohort

GREET, VERIFY, OFFER = (
    "Did the agent greet the caller?",
    "Was the name, or the address, checked?",
    "Was a plan offered?",
)
EXPECTED = [("Opening", GREET, 2.5, False), ("Opening", VERIFY, 10, True), ("Sales", OFFER, 5, False)]


def workbook():
    book = Workbook()
    book.active.append(["How to use this scorecard"])
    sheet = book.create_sheet("Form")
    for row in (["Call quality"], [], ["#", "Category", "Criteria", "Weight", "Critical?", "Score"]):
        sheet.append(row)
    for row in ([1, "Opening", GREET, 0.025], [2, None, VERIFY, 0.1, True], [3, "Sales", OFFER, 0.05, False]):
        sheet.append(row)
        sheet.cell(sheet.max_row, 4).number_format = "0.0%"
    sheet.merge_cells("B4:B5")
    sheet.append([None, None, "Total", "=SUM(D4:D6)"])
    book.save(data := io.BytesIO())
    return data.getvalue()


def read(written):
    form = read_form(written if isinstance(written, bytes) else written.encode())
    return [(each.section, each.question, each.weight, each.must_pass) for each in form.specs if not each.is_section]


@pytest.mark.parametrize(
    "written",
    [
        f'Section,Question,Weight,Must pass\nOpening,{GREET},2.5,no\nOpening,"{VERIFY}",10,yes\nSales,{OFFER},5,\n',
        f'```csv\nSection,Question,Weight,Fatal\nOpening,{GREET},2.5\nOPENING.,"{VERIFY}",10,y\nSales,{OFFER},5\n```',
        f"Questions\r\n\r\nCATEGORY;Item;Max. points;Auto-fail\r\nOpening;{GREET};2,5;\r\n;{VERIFY};10;X\r\n;;;\r\n"
        f"Sales;{OFFER};5;-\r\nTotal;;17,5;\r\n".encode("utf-16"),
        f"Question\tPoints\tFatal\nOpening\t\t\n1. {GREET}\t2.5 pts\t\n2) {VERIFY}\t10\tY\nSales:\t5\t\n{OFFER}\t5\tN",
        f"No.\tQuestion\tWeight\tFatal\n1. Opening\n1\t{GREET}\t2.5\n2\t{VERIFY}\t10\t✓\nSales\n3\t{OFFER}\t5",
        workbook(),
        f"Abschnitt;Frage;Gewicht;K.O.\nOpening;{GREET};2,5;Nein\n;{VERIFY};10;Ja\nSales;{OFFER};5;\n;Summe;17,5;",
        f"BÖLÜM;SORU;AĞIRLIK;KRİTİK\nOpening;{GREET};2,5;HAYIR\n;{VERIFY};10;Evet\nSales;{OFFER};5;\nToplam;;17,5;",
        f"القسم;السؤال;الوزن;إلزامي\nOpening;{GREET};2.5;لا\n;{VERIFY};١٠;نعم\nSales;{OFFER};٥;",
    ],
    ids=["csv", "from a chat", "as Excel saves it", "headings down", "headings across", "xlsx", "de", "tr", "ar"],
)
def test_a_form_reads_the_same_however_it_is_laid_out(written):
    assert read(written) == EXPECTED


def test_without_a_header():
    assert read(f"Opening\t{GREET}\t2.5\n\t{VERIFY}\tAuto-fail") == [EXPECTED[0], ("Opening", VERIFY, 0, True)]
    assert read(f"Opening:\n- {GREET}\n\n• {VERIFY}") == [("Opening", GREET, 1, False), ("Opening", VERIFY, 1, False)]
    assert [row[:2] for row in read(f"Opening\tGreets\nOpening\t{OFFER}")] == [
        ("Opening", "Greets"),
        ("Opening", OFFER),
    ]
    assert read(f"Question\n{VERIFY}") == [("", VERIFY, 1, False)]
    assert read(f"{GREET};2,5\n{VERIFY};1") == [("", GREET, 2.5, False), ("", VERIFY, 1, False)]


def test_what_is_assumed_is_said():
    form = read_form(f"Question,Weight,Kind,Guidance\nShows empathy,5,1-5,Listen\n{GREET},,Y/N,".encode())
    assert [(spec.kind, spec.manual) for spec in form.specs] == [("scale", True), ("question", False)]
    assert form.notes == [
        "Not read: the column “Guidance”. " + KNOWN_HEADINGS,
        "Not worded as a question, so left to a reviewer: row 2.",
        "No weight, so given 1: row 3.",
    ]


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("", "No question"),
        ("Question,Weight\nWas it?,lots", "Row 2, Weight: “lots” cannot be read"),
        ("Question,Weight\nWas it?,-1", "Row 2, Weight: Give a number from 0"),
        ('Question,Weight\nWas it?,"1,000"', "thousands or decimals"),
        ("Question,Kind\nWas it?,0-10", "Row 2, Kind"),
        ("Question,Kind\nDisclosure,phrase_said", "Row 2, Phrase"),
        ("Question,Kind,Must pass\nHow warm?,1 to 5,yes", "only a yes/no question or a rule"),
        ("Section,Question,Branch\nA,Was it?,Sales\nA,Was that?,Claims", "two branches"),
        ("Was it polite?\t5\t3", "what column 3 is"),
        ("Section,Weight\nOpening,5", "no column named Question"),
        ("Vraag;Weging\nWas hij beleefd?;5", "headings in row 1 are not known: “Vraag”, “Weging”"),
        ("Formulier\n\nRubriek,Vraag\nOpening,Was hij beleefd?", "headings in row 3 are not known"),
        ("Was it?\n" * 51, "51 criteria"),
        ("x" * 501 + "?", "Row 1, Question: Give text of up to 500"),
        (b"PK\x03\x04 broken", "damaged"),
        (b" " * (MAX_SPREADSHEET_BYTES + 1), "at most 2 MB"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_cannot_be_read_is_refused_by_its_row(written, told):
    with pytest.raises(UnreadableError, match=told):
        read(written)


def test_an_exported_form_is_imported_whole(api):
    sections = [{"name": "Sales", "branch": "Sales", "applies_when": "Was it new?", "manual": True}, {"name": "=End"}]
    criteria = [
        BOOKED | {"applies_when": "Was one wanted?", "must_pass": True},
        {"name": "Quiet", "kind": "fault_absent", "fault_code": "DEAD_AIR", "weight": 0},
        {"name": "Said", "kind": "phrase_said", "phrase": "hello, you\nhi", "speaker": "any", "section": "Sales"},
        {"name": "Was it warm?", "question": "Was it warm?", "manual": True, "section": "=End"},
    ]
    mood = {"name": "Mood", "kind": "sentiment", "section": "=End"}
    cohort = make_cohort(api, sections=sections, criteria=criteria, metrics=[LATENCY, mood])
    file = SimpleUploadedFile("form.csv", api.get(f"{cohort}/spreadsheet").getvalue())
    imported = api.post("/qa/criteria/import", {"file": file}, format="multipart").json()
    assert imported["notes"] == []
    assert api.patch(cohort, imported["form"]).json()["version"] == 1
    assert "Row 2" in api.post("/qa/criteria/import", {"text": "Question,Weight\nWas it?,lots"}).json()["text"][0]
