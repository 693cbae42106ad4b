import pytest

from calls.errors import UnreadableError
from calls.formats import read_transcript

HELLO_HI = [("agent", "Hello.", None, None), ("customer", "Hi.", None, None)]
STARTS = [("agent", "Hello.", 1.0, None), ("customer", "Hi.", 63.0, None)]
TIMED = [("agent", "Hello.", 1.13, 2.5), ("customer", "Hi.", 63.0, 64.0)]

READ = {
    "a title and a system prompt": ("Call 7\nDate: 31 March\n\nSystem: Be\nkind.\nAGENT: Hello.\nuser:Hi.", HELLO_HI),
    "a heading of fields": ("Date: 31 March\nCall ID: 7\nAgent: Hello.\nCustomer: Hi.", HELLO_HI),
    "a coloured log": ("\x1b[32mAgent: Hello.\x1b[0m\nUser: Hi.", HELLO_HI),
    "Markdown": ("# Call\n- **Agent (Mia):** Hello.\n- **Customer**: Hi.", HELLO_HI),
    "names on their own lines": ("Assistant:\nHello.\n\nCaller:\nHi.", HELLO_HI),
    "one role and one name": ("Agent: Hello.\nTom: Hi.", HELLO_HI),
    "a simulated caller": ("AGENT (Ava): Hello.\nPATIENT (bot): Hi.\n[call ended: no reply]", HELLO_HI),
    "a department": ("Customer care: Hello.\nCustomer: Hi.", HELLO_HI),
    "times first": ("[00:01] Agent: Hello.\n[01:03] Customer: Hi.", STARTS),
    "times after the name": ("Agent (0:01): Hello.\nCustomer [00:01:03]: Hi.", STARTS),
    "colons in speech": (
        "Agent: We open\nat 10:30.\nReference: B7\nCustomer: One thing: why?",
        [("agent", "We open at 10:30. Reference: B7", None, None), ("customer", "One thing: why?", None, None)],
    ),
    "WebVTT's corners": (
        "WEBVTT - a call\n\nNOTE made\nby hand\n\nSTYLE\n::cue {color: red}\n\n"
        "intro\n0:0:1.130 --> 0:0:2.5 align:start\n"
        "<v.loud Agent><i>Hello&#46;</i>\n\n00:30.000 --> 00:31.000\n\n01:03.000 --> 01:04.000\n<v Customer>Hi.</v>",
        TIMED,
    ),
    "a Teams utterance around the other speaker's": (
        "WEBVTT\n\nx/1-0\n00:01.000 --> 00:03.000\n<v Agent>We close</v>\n\nx/2-0\n00:02.000 --> 00:02.500\n"
        "<v Customer>Okay.</v>\n\nx/1-1\n00:03.000 --> 00:04.000\n<v Agent>early.</v>",
        [("agent", "We close early.", 1, 4), ("customer", "Okay.", 2, 2.5)],
    ),
    "SRT that names a speaker only on a change, without blank lines": (
        "1\n00:00:01,000 --> 00:00:02,000\nCustomer: Hi.\n2\n00:00:02,000 --> 00:00:03,000\nAt 10:30\nthen.\n"
        "3\n00:00:04,000 --> 00:00:05,000\nAgent: Yes.",
        [("customer", "Hi.", 1, 2), ("customer", "At 10:30 then.", 2, 3), ("agent", "Yes.", 4, 5)],
    ),
    "CSV from a European spreadsheet": (
        "Call export;;;\n\n Text ;Start (s);End Time;SPEAKER;\nHello.;1,130;2,5;Agent;\n;;;;\nHi.;63;64;Customer;\n",
        TIMED,
    ),
    "CSV in milliseconds": ('role,start_ms,duration_ms,text\nagent,"1,130",1370,Hello.\nuser,63000,1000,Hi.', TIMED),
    "CSV with clock times": ("speaker\tstart\tend\ttext\nAgent\t0:01.13\t0:02.5\tHello.\nUser\t1:03\t1:04\tHi.", TIMED),
    "CSV with dates": (
        "timestamp,role,message\n2025-03-31 09:00:00,bot,Hello.\n2025-03-31 09:00:05,user,Hi.",
        [("agent", "Hello.", 0, None), ("customer", "Hi.", 5, None)],
    ),
}

REFUSED = {
    "a negative cue": ("WEBVTT\n\n-00:01.000 --> 00:02.000\nHi", "line 3 must be a number of seconds"),
    "a broken cue": ("WEBVTT\n\n00:01.000 --> 00:02.000\nHi\n\n00:03.000 --> soon\nHo", "Line 6 is not a cue's times"),
    "a cue that ends first": ("1\n00:00:05,000 --> 00:00:02,000\nHi", "line 2 has its end"),
    "NaN in a CSV": ("role,start,text\nagent,NaN,Hi", "start on line 2 must be a number"),
    "an ambiguous number": (
        'role,start,text\nagent,"1,234",Hi',
        "start on line 2 must be written with a decimal point",
    ),
    "an unquoted comma": ("role,text\nagent,Hello, Tom", "Line 2 has more cells"),
    "an open quote": ('role,text\nagent,"Hello\nuser,Hi\n', "Check its quotes"),
    "a table without text": ("speaker,start,end\nagent,0,1\nuser,2,3\nagent,4,5\nuser,6,7", "neither"),
    "unknown headings": ("Wer\tVon\tWas\nagent\t0\tHallo\nuser\t2\tTag\nagent\t4\tJa", "neither"),
    "two calls": ("call id,role,text\n1,agent,Hi\n2,agent,Hi", "holds 2 calls"),
}

SPOKEN = {
    "es": (
        "cp1252",
        "Agente: Buenos días, ¿en qué le puedo ayudar?\nCliente: No me ha llegado la factura de este año.",
    ),
    "de": (
        "cp1252",
        "Berater: Schönen guten Tag, was kann ich für Sie tun?\nKunde: Ich habe die Straße nicht gefunden.",
    ),
    "it": (
        "cp1252",
        "Operatore: Buongiorno, come posso aiutarla?\nCliente: Non ho ricevuto la bolletta, perché è così?",
    ),
    "tr": (
        "cp1254",
        "Temsilci: İyi günler, size nasıl yardımcı olabilirim?\nMüşteri: Bu ay bir fatura gelmedi, neden?",
    ),
    "ar": ("cp1256", "الموظف: مرحبا، كيف يمكنني مساعدتك؟\nالعميل: أنا لم أستلم الفاتورة في هذا الشهر، هل هناك مشكلة؟"),
    "en": ("cp1252", "Agent: That’s £5 at the café.\nCustomer: No, I said no."),
}


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_text_as_people_write_it(text, expected):
    turns = read_transcript(text.encode()).conversation.turns
    assert [(turn.role, turn.text, turn.start, turn.end) for turn in turns] == expected


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_text_that_would_be_misread_is_refused(text, message):
    with pytest.raises(UnreadableError, match=message):
        read_transcript(text.encode())


@pytest.mark.parametrize("language", SPOKEN)
def test_the_language_and_its_role_names_are_recognised_in_any_encoding(language):
    windows_encoding, text = SPOKEN[language]
    for encoding in ("utf-8", windows_encoding):
        call = read_transcript(text.encode(encoding)).conversation
        assert [turn.text for turn in call.turns] == [line.split(": ")[1] for line in text.splitlines()]
        assert (call.language, [turn.role for turn in call.turns]) == (language, ["agent", "customer"])


def test_utf_8_is_never_taken_for_another_encoding():
    assert read_transcript("Agent: Zoë 魑魅魍魎魑魅魍魎".encode()).conversation.turns[0].text == "Zoë 魑魅魍魎魑魅魍魎"


def test_a_given_language_wins():
    assert read_transcript(SPOKEN["es"][1].encode(), language="Italian").conversation.language == "it"
