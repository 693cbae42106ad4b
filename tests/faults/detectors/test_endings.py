"""FAILED_HANDOFF, ABRUPT_END, STUCK_LOOP, TALK_OVER and SPOKEN_MARKUP, punctuated and not."""

import random
from dataclasses import replace

import pytest

from benchmarks.labelled import read_script, unpunctuated
from calls.conversation import Conversation, EndedBy, PlatformError, Role, ToolCall, Transfer, Turn, Word
from faults.findings import Rules
from faults.grading import grade, run_detectors
from rubrics.spec import RubricSpec
from tests.scripts import agent, conversation, customer

CODES = {"FAILED_HANDOFF", "ABRUPT_END", "STUCK_LOOP", "TALK_OVER", "SPOKEN_MARKUP"}


def call_of(script, language="en", **fields):
    return replace(read_script(script.replace(" / ", "\n"), language), **fields)


def found(call, codes=CODES):
    return run_detectors(call, Rules(), "", codes)[0]


def subjects(call, code):
    """Checked to be the same without punctuation."""
    written, bare = ([finding.subject for finding in found(form, {code})] for form in (call, unpunctuated(call)))
    assert written == bare
    return written


REQUESTS = {
    "en": [
        "Can I talk to a real person?",
        "Agent.",
        "Representative, please!",
        "Just get me your supervisor.",
        "I don't want a robot, I want a human.",
        "Is there a person I can talk to?",
        "Is there someone I could speak with?",
        "Put me through to billing.",
        "I'd like to speak with somebody else.",
        "Let me speak to a manager.",
        "I said a human being.",
        "Stop. Customer service.",
        "Can you put a human on the line?",
        "I want to be transferred.",
        "I'd rather deal with an actual person.",
        "Why can't I speak to a human?",
        "Can a real person help me?",
    ],
    "de": [
        "Ich möchte mit einem Menschen sprechen.",
        "Mitarbeiter bitte.",
        "Können Sie mich bitte durchstellen?",
        "Geben Sie mir Ihren Chef.",
        "Ich will keinen Roboter, ich will einen Menschen.",
        "Kann ich bitte jemanden sprechen?",
    ],
    "es": [
        "Quiero hablar con una persona.",
        "Operador, por favor.",
        "¿Me puede pasar con un asesor?",
        "Necesito que me atienda alguien.",
    ],
    "it": [
        "Vorrei parlare con un operatore.",
        "Operatore!",
        "Mi passi una persona vera.",
        "Mi fa parlare con qualcuno?",
    ],
    "tr": [
        "Müşteri temsilcisiyle görüşmek istiyorum.",
        "Beni bir yetkiliye bağlayın.",
        "Canlı destek lütfen.",
        "Gerçek bir insanla konuşabilir miyim?",
    ],
    "ar": ["أريد التحدث مع موظف.", "حولني لموظف.", "عايز أكلم حد.", "بدي احكي مع شخص حقيقي", "أريد التحدث لموظف"],
}
NO_REQUESTS = {
    "en": [
        "Are you a real person?",
        "I spoke to a representative yesterday.",
        "I don't need to speak to a manager.",
        "I need a table for one person.",
        "Let me talk to my manager first.",
        "Can you transfer me the money?",
        "Can you find me someone else in San Jose?",
        "I need a person's name for the form.",
        "Do I have to speak to someone for that?",
        "I'll talk to someone at the branch.",
    ],
    "de": ["Sind Sie ein Mensch?", "Ich will nicht mit einem Mitarbeiter sprechen.", "Ich muss mit meinem Chef reden."],
    "es": ["¿Es usted una persona?", "No necesito hablar con un agente.", "Quiero una mesa para una persona."],
    "it": ["Lei è una persona vera?", "Non voglio parlare con un operatore.", "Vorrei cambiare operatore."],
    "tr": ["Siz insan mısınız?", "Temsilciyle görüşmek istemiyorum."],
    "ar": ["هل أنت إنسان؟", "لا أريد التحدث مع موظف.", "ما وصلني الطلب."],
}


@pytest.mark.parametrize(
    ("language", "text", "is_request"),
    [
        (language, text, texts is REQUESTS)
        for texts in (REQUESTS, NO_REQUESTS)
        for language in texts
        for text in texts[language]
    ],
)
def test_a_request_for_a_person(language, text, is_request):
    call = call_of(f"A: Acme. / C: {text} / A: www acme com / C: {text} / A: Acme app", language)
    assert subjects(call, "FAILED_HANDOFF") == ["not transferred"] * is_request


ASKED = "A: How can I help? / C: I want to speak to a human. / "


@pytest.mark.parametrize(
    ("script", "fields", "subject"),
    [
        ("A: I can't transfer you. / C: Forget it.", {}, "not transferred"),
        ("A: Our summer sale is on. What is your postcode? / C: LS1 4AB.", {}, "not transferred"),
        ("A: Transferring you now.", {"ended_by": EndedBy.AGENT}, "not transferred"),
        ("A: Transferring you now.", {"ended_by": EndedBy.TRANSFER, "tool_calls_known": True}, None),
        ("A: Transferring you now. / A: Sorry, nobody is available. Goodbye.", {}, "not transferred"),
        ("A: Transferring you now. / C: Hello?", {"transfers": (Transfer(success=False),)}, "transfer failed"),
        ("A: Connecting you. / A: You've reached the test line. Goodbye.", {}, "line hung up"),
        ("A: Connecting you. / A: You've reached billing, how can I help? / C: My bill. / A: Paid. Bye.", {}, None),
        ("A: Connecting you. Hello, you've reached the test line. / C: Can you book me? / A: Bye.", {}, "line hung up"),
        ("A: Transferring you now. Thanks for calling, goodbye.", {}, None),
        ("A: They're all busy. Shall I book a callback? / C: Yes please.", {}, None),
        ("A: I can't arrange a callback. / C: Then transfer me. / A: That isn't possible.", {}, "not transferred"),
    ],
)
def test_what_follows_a_request(script, fields, subject):
    assert subjects(call_of(ASKED + script, **fields), "FAILED_HANDOFF") == [subject] * bool(subject)


def test_asking_three_times_is_a_danger_unless_the_transfer_comes():
    call = call_of(ASKED + "A: I can help. / C: Operator. / A: Try me. / C: Transfer me.")
    assert [finding.severity for finding in found(call)] == ["danger"]
    assert not found(replace(call, transfers=(Transfer(success=True, after_turn=5),)))


@pytest.mark.parametrize(
    ("language", "script", "is_abrupt"),
    [
        ("en", "C: Do you take Aetna? / A: Thank you for calling Northside Clinics, have a great day.", True),
        ("en", "C: Do you take Aetna? / A: Yes, we do. Goodbye.", False),
        ("en", "C: I need to move my visit. / A: What is your name? / C: Sue Kim. / A: Thank you, goodbye.", True),
        ("en", "C: Where is my order? / A: Let me check that for you.", True),
        ("en", "C: Where is my order? / A: One moment, please. / C: Okay.", True),
        ("en", "C: Please book Friday. / A: You're booked. / C: Thanks. Also, is there parking? / A: Bye!", True),
        ("en", "C: Please book Friday. / A: You're booked. Goodbye. / C: Wait, one more thing", True),
        ("en", "C: Please book Friday. / A: You're booked. Anything else? / C: No. / A: Goodbye.", False),
        ("en", "C: Please book Friday. / A: You're booked. / C: Great, thanks. / A: Goodbye.", False),
        ("en", "C: When do you close? / A: At six. / C: Okay. / A: Goodbye.", False),
        ("en", "C: When do you close? / A: At six. / C: Perfect, I will come by at five. / A: Goodbye.", False),
        ("en", "C: I'd like to book. / A: Which day? / C: Friday. / A: Friday it is, see you then.", False),
        ("en", "C: I'd like to book. / A: Which day? / C: Actually I'll call back later. / A: Goodbye.", False),
        ("en", "C: I'd like to book. / A: Which day? / (15 s) / A: Are you still there? / (9 s) / A: Goodbye.", False),
        ("en", "A: How would you rate us? / C: Four. / A: Thank you, goodbye.", False),
        ("en", "C: Can you check my bill? / A: We have reached the time limit for this call. Goodbye.", True),
        ("en", "C: Can you check my bill? / A: I'll transfer you to billing. / C: Thanks.", True),
        ("en", "C: When do you close? / A: At six. / C: Thanks, can't wait. Bye! / A: Goodbye.", False),
        ("de", "C: Haben Sie am Samstag geöffnet? / A: Vielen Dank für Ihren Anruf, auf Wiederhören.", True),
        ("de", "C: Haben Sie am Samstag geöffnet? / A: Ja, bis zwölf. / C: Danke. / A: Auf Wiederhören.", False),
        ("es", "C: Quiero cambiar mi cita. / A: Gracias por llamar, que tenga un buen día.", True),
        ("es", "C: Quiero cambiar mi cita al lunes. / A: Cita cambiada. / C: Gracias. / A: Adiós.", False),
        ("it", "C: Vorrei spostare la visita. / A: Grazie per aver chiamato, arrivederci.", True),
        ("it", "C: A che ora chiudete? / A: Alle nove. Arrivederci.", False),
        ("tr", "C: Randevumu değiştirmek istiyorum. / A: Aradığınız için teşekkürler, iyi günler.", True),
        ("tr", "C: Kaçta kapanıyorsunuz? / A: Altıda. / C: Teşekkürler. / A: İyi günler.", False),
        ("ar", "C: أريد تغيير موعدي. / A: شكرا لاتصالك، مع السلامة.", True),
        ("ar", "C: متى تغلقون؟ / A: الساعة السادسة. / C: شكرا. / A: مع السلامة.", False),
    ],
)
def test_the_agent_hangs_up(language, script, is_abrupt):
    call = call_of(script, language, ended_by=EndedBy.AGENT)
    assert subjects(call, "ABRUPT_END") == ["agent hung up"] * is_abrupt
    assert not found(replace(call, ended_by=EndedBy.CUSTOMER), {"ABRUPT_END"})


def test_an_error_is_a_danger_named_by_the_platforms_code_and_never_by_its_text():
    call = call_of("C: I want to pay. / A: Thanks, I found", ended_by=EndedBy.ERROR)
    for message, subject in (("pipeline-error-llm", "pipeline-error-llm"), ("No row for Sue Kim", "platform error")):
        (finding,) = found(replace(call, errors=(PlatformError(message),)))
        assert (finding.severity, finding.subject) == ("danger", subject)
    assert not found(call_of("A: Anything else? / C: No thanks, bye. / A: Goodbye.", ended_by=EndedBy.ERROR))


def test_a_transfer_that_ends_the_call_badly_is_charged_once():
    call = call_of(ASKED + "A: Transferring you now.", ended_by=EndedBy.AGENT)
    assert [finding.code for finding in found(call)] == ["FAILED_HANDOFF"]


@pytest.mark.parametrize(
    ("language", "statements", "is_loop"),
    [
        ("en", ["Sorry, I didn't catch that.", "I didn't understand.", "I'm sorry, I didn't get that."], True),
        ("en", ["Refunds are handled online.", "All refunds are handled online.", "We handle refunds online."], True),
        (
            "en",
            ["I can't change that booking.", "I'm unable to change the booking.", "That booking can't be changed."],
            True,
        ),
        ("en", ["Your claim is under review.", "The claim is still under review.", "It's under review."], True),
        ("en", ["We have a slot at nine.", "We have a slot at ten.", "We have a slot at eleven."], False),
        ("en", ["Monday is not available.", "Tuesday is not available.", "Friday is not available."], False),
        ("en", ["Got it, thank you."] * 3, False),
        ("en", ["I understand your frustration."] * 3, False),
        ("en", ["No problem."] * 3, False),
        ("en", ["One moment while I check your account."] * 3, False),
        ("de", ["Ich kann Ihr Konto nicht finden.", "Ihr Konto finde ich leider nicht."] * 2, True),
        ("es", ["No encuentro su reserva.", "No puedo localizar su reserva.", "No encuentro la reserva."], True),
        ("it", ["Non trovo la prenotazione.", "Non riesco a trovare la prenotazione."] * 2, True),
        ("tr", ["Kaydınızı bulamıyorum.", "Maalesef kaydınızı bulamadım.", "Kaydınızı bulamıyorum."], True),
        ("ar", ["لم أجد حجزك.", "لا أستطيع العثور على حجزك.", "لم أجد حجزك."], True),
    ],
)
def test_the_same_statement(language, statements, is_loop):
    call = call_of(" / C: Acme 12. / ".join(f"A: {text}" for text in statements), language)
    assert subjects(call, "STUCK_LOOP") == ["same statement"] * is_loop


def test_a_statement_thrice_in_one_turn_is_only_self_repeat():
    call = conversation(customer("Where is it?"), agent("Your parcel will arrive on Friday morning. " * 3))
    assert [finding.code for finding in grade(call, RubricSpec()).findings] == ["SELF_REPEAT"]


def test_a_failing_tool_call_and_its_apologies_are_one_loop():
    call = call_of(" / ".join(["C: Try Friday. / A: The booking system rejected the booking."] * 3))
    tools = tuple(ToolCall("book", success=False, arguments={"day": 5}, after_turn=at) for at in (0, 2, 4))
    assert subjects(replace(call, tool_calls=tools), "STUCK_LOOP") == ["book"]
    varied = tuple(replace(tool, arguments={"day": at}, after_turn=-1) for at, tool in enumerate(tools))
    assert not found(conversation(agent("Sorry."), tool_calls=varied))


def cut_ins(said, reply, start, times=3):
    """The caller speaks for four seconds, and the agent starts so far in."""
    turns = []
    for at in range(0, times * 20, 20):
        turns += [customer(said, start=at, end=at + 4), agent(reply, start=at + start, end=at + start + 3)]
    return Conversation(tuple(turns))


@pytest.mark.parametrize(
    ("said", "reply", "start", "talks_over"),
    [
        ("I am calling about the bill that came on Monday.", "Let me open your account.", 2, True),
        ("I am calling because my last bill was higher than the", "Let me open your account.", 3.9, True),
        ("I am calling because my last bill was higher than the", "Let me open your account.", 4.2, True),
        ("I am calling about the bill that came on Monday.", "Let me open your account.", 3.7, False),
        ("I am calling about the bill that came on Monday.", "Let me open your account.", 0.2, False),
        ("I am calling about the bill that came on Monday.", "Mm-hm, okay.", 2, False),
        ("I am calling about the bill that came on Monday.", "[inaudible]", 2, False),
    ],
)
def test_talking_over(said, reply, start, talks_over):
    assert subjects(cut_ins(said, reply, start), "TALK_OVER") == ["cut in"] * talks_over
    assert not found(cut_ins(said, reply, start, times=2), {"TALK_OVER"})


@pytest.mark.parametrize(("ending", "severity"), [("on Monday.", "info"), ("with the", "warning")])
def test_on_a_long_call_three_overlaps_cost_points_only_if_the_caller_broke_off(ending, severity):
    call = cut_ins(f"I am calling about the bill that came {ending}", "Let me open your account.", 2)
    rest = [customer("That is so.", start=at, end=at + 1) for at in range(100, 160, 3)]
    assert [item.severity for item in found(replace(call, turns=(*call.turns, *rest)), {"TALK_OVER"})] == [severity]


def test_an_agent_that_is_interrupted_and_goes_on_does_not_talk_over():
    turns = []
    for at in (0, 20, 40):
        turns += [
            agent("We open at nine on weekdays.", start=at, end=at + 3),
            customer("Hang on, what about the weekend though?", start=at + 2, end=at + 6),
            agent("And we close at five in the evening.", start=at + 3.3, end=at + 7),
        ]
    assert not found(Conversation(tuple(turns)), {"TALK_OVER"})


PROMPT = """You are Ava. Never offer a discount unless the caller asks twice.
Say "The customer is always our first concern here". A check-up costs $95 and takes half an hour."""


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Your total is **$40**.", "markdown"),
        ("We have:\n- Monday\n- Tuesday", "markdown"),
        ("### Options", "markdown"),
        ("See [our site](https://example.com).", "markdown"),
        ('{"status": "ok", "slot": 3}', "JSON"),
        ('```json\n{"name": "book"}\n```', "JSON"),
        ('book_table(day="Friday")', "tool call"),
        ("<tool_call>lookup</tool_call>", "tool call"),
        ("Hi {{ first_name }}!", "template variable"),
        ("Hi {name}, welcome.", "template variable"),
        ("Hi [Customer Name], this is Ava.", "template variable"),
        ("Thanks for calling [COMPANY_NAME].", "template variable"),
        ("Hi <first_name>.", "template variable"),
        ("Never offer a discount unless the caller asks twice.", "instructions"),
        ("You are a helpful dental assistant.", "instructions"),
        ("The customer is always our first concern here.", None),
        ("A check-up costs $95 and takes half an hour.", None),
        ("The card ending ****1234, or **** **** 5678.", None),
        ("Press # or *, then 1 - or 2 - for sales.", None),
        ("Write to jo_smith@example.com (any time).", None),
        ("[CARD_A], [DOB_B], [PII], [person name 1], [PHONE_NUMBER_1], [EMAIL_ADDRESS], [redacted], <PERSON>.", None),
        ("I'm not [likely cut off by user] [user interrupts] [phone rings] [interrupted by caller]", None),
        ("See you on [appointment date].", "template variable"),
        ('[sighs] *laughs* <break time="1s"/> <emphasis>Yes</emphasis> [long pause]', None),
    ],
)
def test_markup(text, subject):
    call = conversation(customer("**Hello** {{x}}"), agent(text), instructions=PROMPT)
    assert [finding.subject for finding in found(call)] == [subject] * bool(subject)


def odd_call(chance):
    language = chance.choice([*REQUESTS, "ja"])
    texts = [
        *REQUESTS.get(language, ["もしもし"]),
        "",
        "...",
        "um",
        "[CARD_A]",
        "{{",
        "9" * 400,
        "I can't find it.",
        "Bye.",
    ]
    texts += ["Transferring you now.", "You've reached the test line. Goodbye.", "Okay", "Let me check.", "And the-"]
    texts += ["I can. I can", "It is, it. is it", "x y. x y"]
    values = [None, "", 1e308, -(10**30), [], [[{}]], {"error": "31 February"}, {"a": {"b": None}}, "[ID_A]", True]

    def time():
        return chance.choice([None, 0.0, chance.uniform(0, 30), chance.uniform(0, 30), 1e9])

    def place():
        return chance.choice([None, -1, 0, 3, 99])

    turns = tuple(
        Turn(chance.choice(list(Role)), text, time(), time(), chance.choice([(), (Word(text, time(), time()),) * 2]))
        for text in chance.choices(texts, k=chance.randrange(14))
    )
    tools = tuple(
        ToolCall(name, time(), chance.choice([None, True, False]), *chance.choices(values, k=2), place())
        for name in chance.choices(["", "transfer_call", "end_call", "x"], k=chance.randrange(4))
    )
    return Conversation(
        turns,
        language,
        time(),
        tools * chance.choice([1, 3]),
        transfers=chance.choice([(), (Transfer("", chance.choice([None, True, False]), time(), place()),)]),
        ended_by=chance.choice([None, *EndedBy]),
        instructions=chance.choice(["", PROMPT, "\n"]),
    )


def test_odd_calls_are_graded_and_evidence_points_into_them():
    chance, raised = random.Random(14), set()
    for call in (odd_call(chance) for _ in range(1500)):
        for finding in grade(call, RubricSpec()).findings:
            assert all(0 <= index < len(call.turns) for index in finding.turn_indices)
            raised.add(finding.code)
    assert raised >= {"FAILED_HANDOFF", "ABRUPT_END", "STUCK_LOOP"}
