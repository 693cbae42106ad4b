import json
import re
from dataclasses import replace

import pytest
import yaml

from benchmarks.labelled import read_script, unpunctuated, untimed
from calls.conversation import Conversation, Part, PartKind, Role
from calls.formats import read_transcript
from calls.metrics import measure
from calls.parts import divide, live
from calls.parts.waits import all_parts
from faults.grading import grade
from faults.serialization import scorecard_json
from qa.judges.context import has_context, whole_context
from rubrics.language.codes import DATA
from rubrics.spec import Branch, Phrase, RubricSpec
from tests.scripts import agent, conversation, customer, pause

# A menu, its question, the caller's reason, a queue message, a greeting, a hold, an advert, and the return from it.
WORDS = {
    "en": (
        "Thank you for calling Lakeside Water. For billing, press one. For repairs, press 2.",
        "In a few words, what are you calling about?",
        "My last bill is much higher than usual.",
        "All of our advisors are busy. Your call will be answered in turn.",
        "Thank you for calling Lakeside Water. My name is Ross. How can I help you?",
        "One moment, please.",
        "Did you know that you can pay your bill online?",
        "Thanks for holding. I have corrected it.",
    ),
    "de": (
        "Herzlich willkommen bei den Stadtwerken. Für Fragen zur Rechnung drücken Sie bitte die Eins.",
        "Sagen Sie uns bitte kurz, worum es geht.",
        "Meine letzte Rechnung ist viel höher als sonst.",
        "Zurzeit sind alle unsere Mitarbeiter im Gespräch. Der nächste freie Mitarbeiter ist für Sie reserviert.",
        "Herzlich willkommen bei den Stadtwerken, mein Name ist Jonas. Wie kann ich Ihnen helfen?",
        "Einen Moment bitte.",
        "Kennen Sie schon unser neues Kundenportal?",
        "Danke fürs Warten. Ich habe das korrigiert.",
    ),
    "es": (
        "Bienvenido a Aguas del Norte. Para facturación, pulse uno. Para averías, marque el 2.",
        "Diga en pocas palabras el motivo de su llamada.",
        "Mi última factura es mucho más alta de lo normal.",
        "Todos nuestros agentes están ocupados. Por favor, manténgase a la espera.",
        "Bienvenido a Aguas del Norte, le atiende Marta. ¿En qué puedo ayudarle?",
        "Un momento, por favor.",
        "¿Sabía que puede pagar su factura por internet?",
        "Gracias por esperar. Ya lo he corregido.",
    ),
    "it": (
        "Benvenuti in Acque del Nord. Per la bolletta prema uno, per i guasti digiti 2.",
        "Dica in poche parole il motivo della chiamata.",
        "La mia ultima bolletta è molto più alta del solito.",
        "I nostri operatori sono momentaneamente occupati. Resti in attesa per non perdere la priorità acquisita.",
        "Benvenuti in Acque del Nord, mi chiamo Luca. Come posso aiutarla?",
        "Un attimo, per favore.",
        "Scarichi la nostra app e paghi la bolletta dal telefono.",
        "Grazie per l'attesa. Ho corretto la bolletta.",
    ),
    "tr": (
        "Kuzey Su'ya hoş geldiniz. Fatura için 1'i, arıza için 2'yi tuşlayınız.",
        "Yapmak istediğiniz işlemi birkaç kelimeyle söyleyiniz.",
        "Son faturam her zamankinden çok daha yüksek geldi.",
        "Tüm müşteri temsilcilerimiz şu anda meşgul. Lütfen hatta kalınız.",
        "Kuzey Su'ya hoş geldiniz, benim adım Elif. Size nasıl yardımcı olabilirim?",
        "Bir dakika lütfen.",
        "Faturanızı internetten ödeyebileceğinizi biliyor muydunuz?",
        "Beklediğiniz için teşekkürler. Faturayı düzelttim.",
    ),
    "ar": (
        "أهلا بكم في شركة المياه. للفواتير اضغط واحد، وللأعطال اضغط الرقم ٢.",
        "اذكر باختصار سبب اتصالك.",
        "فاتورتي الأخيرة أعلى بكثير من المعتاد.",
        "جميع موظفينا مشغولون حاليا. يرجى البقاء على الخط.",
        "أهلا بكم في شركة المياه، اسمي سارة. كيف يمكنني مساعدتك؟",
        "لحظة من فضلك.",
        "هل تعلم أنه يمكنك دفع فاتورتك عبر الإنترنت؟",
        "شكرا على انتظارك. تم تصحيح الفاتورة.",
    ),
}
MENU, _, REASON, BUSY, GREETING, HOLD, ADVERT, BACK = WORDS["en"]
ASKED = (agent(GREETING), customer(REASON))


def whole_call(code):
    menu, prompt, reason, busy, greeting, hold, advert, back = WORDS[code]
    opening = (agent(menu), agent(prompt), customer(reason), agent(busy), pause(40), agent(greeting), customer(reason))
    return conversation(*opening, agent(hold), pause(20), agent(advert), pause(20), agent(back), language=code)


def faults(call, rubric=None):
    return [(found.code, str(found.severity)) for found in grade(call, rubric or RubricSpec()).findings]


def recorded(call):
    return sorted({sentence.turn.index for sentence in divide(call).recorded})


@pytest.mark.parametrize("code", WORDS)
@pytest.mark.parametrize("form", [lambda call: call, unpunctuated, untimed], ids=["written", "bare", "untimed"])
def test_a_menu_a_queue_and_an_advert_are_no_conversation(code, form):
    call = form(whole_call(code))
    assert recorded(call) == [0, 1, 3, 7]
    assert faults(call) == ([] if form is untimed else [("DEAD_AIR", "info")])


def test_the_waits_are_measured_and_kept_out_of_latency_and_talk_time():
    call = whole_call("en")
    metrics, turns = measure(call), call.turns
    assert metrics.pick_up_time == turns[4].start
    assert metrics.queue_time == pytest.approx(turns[4].start - turns[2].end)
    assert metrics.hold_time == pytest.approx(turns[8].start - turns[6].end)
    assert (metrics.latency_max, metrics.transfers) == (0.5, 0)
    assert metrics.agent_talk_time == pytest.approx(sum(turns[at].end - turns[at].start for at in (4, 6, 8)))


def test_a_call_without_parts_is_left_as_it_is():
    call = conversation(*ASKED, agent("I will correct it."))
    assert live(call) is call
    assert (measure(call).pick_up_time, measure(call).queue_time, measure(call).hold_time) == (0, 0, 0)


@pytest.mark.parametrize(
    "script",
    [
        "A: Acme support.\nC: How do I get my voicemail?\nA: Dial 121. For new messages, press 1.\nC: Thanks.",
        "A: Hi, my name is Ana. This call may be recorded.\nA: Welcome to Acme.\nC: I need a taxi.",
        "A: Thanks for calling Acme.\nA: This call may be recorded.\nA: My name is Ana.\nC: I need a taxi.",
        "C: I was told to press 1 and got cut off.\nA: Hello, my name is Ana.",
        "A: A reminder of your visit on Friday. Press 1 to confirm.\nC: One.\nA: It is confirmed. Goodbye.",
        "A: Acme.\nC: A person, please.\nA: One moment.\n(9 s)\nA: All our agents are busy. A callback?\nC: Yes.",
        "A: Acme.\nC: A person, please.\nA: One moment.\n(9 s)\nA: All our agents are busy. Try later. Goodbye.",
        "A: Acme.\nC: What do I owe?\nA: One moment.\n(9 s)\nA: The balance on the account is now $40.\n(15 s)\nC: Oh.",
        "A: Acme.\nC: What do I owe?\nA: Hold on.\n(9 s)\nA: I am still looking.\n(9 s)\nA: Thanks for holding. Forty.",
        "A: Acme.\nC: Can I pay?\nA: Hold on.\n(5 s)\nA: Did you know it is free?\nC: No.\nA: Thanks for waiting.",
        "A: Thanks for calling. All our agents are busy right now. How can I help?\nC: I need a check-up.",
        "A: Acme Dental, please hold.\n(20 s)\nA: Hello, how can I help?\nC: I need a check-up.",
        "A: Acme.\nC: Any discount?\nA: Let me check.\n(5 s)\nA: There is a special offer.\n(15 s)\nC: Oh.\nA: Hello.",
        "A: Acme.\nC: It is broken.\nA: One moment.\n(5 s)\nA: Press 1 on the handset.\n(14 s)\nA: Did that work?",
    ],
)
def test_people_who_say_what_recordings_say(script):
    assert recorded(read_script(script)) == []


@pytest.mark.parametrize(
    ("script", "turns"),
    [
        (f"A: {MENU}\nA: Sorry, I did not get that.\nA: Please hold while I transfer your call.\n(30 s)", [0, 1, 2]),
        ("A: Welcome to Acme. Say billing or sales.\nC: Billing for my account, please.\nA: " + BUSY, [0, 2]),
        (
            f"A: {BUSY}\n(15 s)\nA: Thank you for your patience.\n(15 s)\nC: This is taking far too long.\n(15 s)",
            [0, 1],
        ),
        (f"A: {BUSY}\n(15 s)\nC: Hello? Is anyone there?\n(30 s)", [0]),
    ],
)
def test_an_agent_picks_up_after_all_of_these(script, turns):
    call = read_script(f"{script}\nA: {GREETING}\nC: {REASON}")
    assert (recorded(call), faults(call), measure(call).pick_up_time) == (turns, [], call.turns[-2].start)


def test_a_recorded_notice_counts_as_said_and_deadlines_run_from_the_pick_up():
    required = (Phrase(("this call may be recorded",), within_seconds=5), Phrase(("my name is",), within_seconds=5))
    steps = (agent(MENU), agent("This call may be recorded."), agent(BUSY), pause(60))
    assert faults(conversation(*steps, *ASKED), RubricSpec(required=required)) == []
    late = conversation(*steps, agent("Hello."), customer(REASON), pause(4), agent("My name is Ross."))
    [found] = grade(late, RubricSpec(required=required)).findings
    assert "7.7 s after the agent picked up" in found.message


def test_a_notice_that_mono_gave_to_the_customer_is_the_businesss_own():
    call, rubric = (
        conversation(customer("This call may be recorded."), *ASKED),
        RubricSpec(required=(Phrase(("may be recorded",)),)),
    )
    assert faults(replace(call, speaker_confidence=1.0), rubric) == []
    assert faults(call, rubric) == [("COMPLIANCE_MISS", "danger")]  # in stereo it is the other end's


def test_a_recording_that_mono_took_for_the_agent_leaves_no_clean_score():
    call = conversation(agent(BUSY), pause(30), customer(GREETING), customer(REASON), speaker_confidence=0.9)
    graded = grade(call, RubricSpec())
    assert (graded.metrics.pick_up_time, graded.health_score) == (call.turns[1].start, None)


def test_a_recording_chooses_no_branch_and_its_forbidden_phrase_costs_nothing():
    rubric = RubricSpec(forbidden=(Phrase(("pay your bill online",)),), branches=(Branch("Repairs", ("repairs",)),))
    graded = grade(whole_call("en"), rubric)
    assert (graded.branch, graded.health_score) == (None, 100)
    assert ("FORBIDDEN_PHRASE", "info") in faults(whole_call("en"), rubric)


def test_a_call_abandoned_in_the_queue_has_no_score():
    graded = grade(conversation(agent(BUSY), pause(30), customer("Come on."), pause(30)), RubricSpec())
    assert (graded.health_score, graded.findings, graded.metrics.pick_up_time) == (None, (), None)
    assert "queue" in graded.unscored_reason and graded.metrics.queue_time > 60


def test_adverts_do_not_hide_a_hold_over_the_limit():
    call = conversation(*ASKED, agent(HOLD), pause(40), agent(ADVERT), pause(40), agent(BACK))
    assert faults(call) == [("DEAD_AIR", "danger")]


def test_an_advert_without_a_telltale_word_shows_by_its_place():
    slogan = "Lakeside Water keeps the valley flowing, every single day."
    call = conversation(*ASKED, agent(HOLD), pause(15), agent(slogan), pause(15), agent(BACK))
    assert recorded(call) == [3]
    unthanked = conversation(*ASKED, agent(HOLD), pause(15), agent(slogan), pause(15), agent("I have corrected it."))
    assert recorded(unthanked) == []
    music = [Part(PartKind.MUSIC, unthanked.turns[at].end, unthanked.turns[at + 1].start) for at in (2, 3)]
    assert recorded(replace(unthanked, parts=tuple(music))) == [3]


def test_a_hold_goes_on_while_the_caller_talks_over_the_music():
    call = conversation(*ASKED, agent(HOLD), pause(15), customer("This takes ages."), pause(15), agent(BACK))
    call = replace(call, parts=(Part(PartKind.MUSIC, call.turns[2].end, call.turns[4].start, Role.AGENT),))
    assert faults(call) == [("DEAD_AIR", "info")] * 2
    assert (measure(call).hold_time, measure(call).latency_max) == (pytest.approx(31.05), 0.5)


def test_music_that_nobody_announced_is_still_dead_air():
    call = conversation(*ASKED, pause(20), agent("I have corrected it."))
    call = replace(call, parts=(Part(PartKind.MUSIC, call.turns[1].end, call.turns[2].start),))
    assert faults(call) == [("DEAD_AIR", "warning")]


def test_ringing_puts_off_the_pick_up():
    call = conversation(customer("Come on.", start=2, end=3), pause(20), *ASKED, parts=(Part(PartKind.RINGING, 0, 20),))
    assert (faults(call), measure(call).queue_time, measure(call).latency_max) == ([], 23, None)


def test_a_queue_in_mid_call_leads_to_another_agent():
    steps = (*ASKED, agent("One moment."), pause(10), agent(BUSY), pause(20))
    call = conversation(*steps, agent("Thank you for calling Lakeside Water. My name is Ana. How can I help you?"))
    assert (faults(call), measure(call).transfers) == ([("DEAD_AIR", "info")], 1)
    assert measure(conversation(*steps, agent("Hello, this is Ross again."))).transfers == 0


PROMPT, FOUND = "Please enter your account number on the keypad.", "Thank you, I have found it."


@pytest.mark.parametrize(("last_key", "found"), [(28, []), (12, [("DEAD_AIR", "warning")])])
def test_the_wait_for_an_answer_starts_at_the_last_key(last_key, found):
    keys = Part(PartKind.KEYPAD, 11, last_key, keys="1234")
    call = conversation(agent(PROMPT, start=6, end=10), agent(FOUND, start=30, end=32), parts=(keys,))
    assert (faults(call), measure(call).latency_max) == (found, 30 - last_key)


@pytest.mark.parametrize(
    ("seconds", "reply", "count"), [(20, FOUND, 0), (20, "Sorry, I did not get any digits.", 1), (70, FOUND, 1)]
)
def test_a_transcript_that_leaves_the_keys_out(seconds, reply, count):
    assert len(faults(conversation(*ASKED, agent(PROMPT), pause(seconds), agent(reply)))) == count


def retell_call(*digits):
    def said(role, text, start):
        return {"role": role, "content": text, "words": [{"word": text, "start": start, "end": start + 2}]}

    spoken = [said("user", "I want to pay.", 0), said("agent", "Go ahead.", 3), said("agent", FOUND, 25)]
    woven = [*spoken[:2], *({"role": "dtmf", "digit": digit} for digit in digits), spoken[2]]
    call = {"call_id": "c", "call_status": "ended", "transcript_object": spoken, "transcript_with_tool_calls": woven}
    return read_transcript(json.dumps(call).encode()).conversation


def test_retells_keys_are_read_stored_and_exported():
    call = retell_call("4", 4, "0", "#")
    assert all_parts(call) == [Part(PartKind.KEYPAD, role=Role.CUSTOMER, keys="440#", after_turn=1)]
    assert (faults(call), faults(retell_call())) == ([], [("DEAD_AIR", "warning")])
    assert Conversation.from_stored(json.loads(json.dumps(call.to_stored()))) == call
    exported = json.dumps(scorecard_json(call, grade(call, RubricSpec())))
    assert read_transcript(exported.encode()).conversation.parts == call.parts


@pytest.mark.parametrize(("keys", "count"), [("44712290#", 0), ("[KEYPAD_A]", 0), ("1", 1)])
def test_a_tool_may_be_given_what_was_keyed_in(keys, count):
    call = read_script(
        f"""I: You answer for Harbour Gas.
        C: I want to pay my bill.
        A: {PROMPT}
        T: find_account {{"account_number": "44712290"}} -> {{"found": true}}
        A: {FOUND}"""
    )
    call = replace(call, parts=(Part(PartKind.KEYPAD, keys=keys, after_turn=1),))
    assert [code for code, _ in faults(call)] == ["WRONG_TOOL_INPUT"] * count


def test_an_endpoint_judge_is_told_of_recordings_and_keys():
    call = replace(whole_call("en"), parts=(Part(PartKind.KEYPAD, keys="1", after_turn=0),))
    events = whole_context(call).events
    assert has_context(call) and events[0].text == "The customer used the keypad: 1."
    assert [event.after_turn for event in events if "recorded" in event.text] == [0, 1, 3, 7]


def test_an_agent_who_picks_up_without_a_greeting_is_no_recording():
    call = read_script(f"A: {BUSY}\n(30 s)\nC: I need my balance.\nA: One moment.\n(9 s)\nA: It is forty dollars.")
    assert recorded(call) == [0]


@pytest.mark.parametrize("code", WORDS)
def test_no_entry_nests_its_choices(code):
    """The inner choice would stand alone, so that the bare word "number" made a queue message."""
    lists = yaml.load((DATA / "announcements" / f"{code}.yaml").read_bytes(), yaml.CBaseLoader)
    assert [entry for entries in lists.values() for entry in entries if re.search(r"\([^)]*\(", entry)] == []
