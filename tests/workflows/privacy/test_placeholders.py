import random
import re
import uuid

import pytest

from calls.conversation import PlatformError, ToolCall, Transfer, Word
from tests.scripts import agent, conversation, customer
from workflows.privacy.placeholders import Placeholders, mask, masked_spans
from workflows.privacy.sensitive import Kind

# Each line is a turn, the agent's first. What stands in braces is what must be masked, and as what.
CALLS = {
    "a card in groups": ("en", "Go ahead.", "It's {4539 1488 0343 6467|CARD_A}, thanks."),
    "a card with dashes": ("en", "Yes?", "{4539-1488-0343-6467|CARD_A}."),
    "a card with commas and stops": ("en", "Yes?", "{4539, 1488. 0343, 6467|CARD_A}."),
    "a card in one piece": ("en", "Yes?", "Use {378282246310005|CARD_A} please"),
    "a card in words": (
        "en",
        "ready when you are",
        "{four five three nine um one four double eight oh three four three and then sixty four sixty seven|CARD_A}",
    ),
    "across turns, each group read back": (
        *("en", "Ready.", "{4539|CARD_A}", "{4539|CARD_A}, yes.", "{1488|CARD_A}", "Mm-hm."),
        *(
            "then {0343|CARD_A}",
            "Okay, go on.",
            "and {6467|CARD_A}.",
            "Thank you. That comes to 45 dollars today, in all.",
        ),
    ),
    "a misheard card after the question": (
        "en",
        "What is the card number?",
        "One moment.",
        "Sure.",
        "{4539 1488 0343 646|CARD_A}",
    ),
    "two cards, one of them twice": (
        *(
            "en",
            "Yes?",
            "{4539 1488 0343 6467|CARD_A}",
            "I am sorry, the bank has declined that one, do you have another?",
        ),
        *(
            "Try {5555 5555 5555 4444|CARD_B}",
            "That one has gone through, so I will not be using {4539148803436467|CARD_A}.",
        ),
    ),
    "a security code, read back": (
        "en",
        "And the three digits on the back?",
        "{seven three seven|CODE_A}",
        "{737|CODE_A}, thank you.",
    ),
    "card and code in one breath": ("en", "Yes?", "{4539 1488 0343 6467|CARD_A} and the CVV is {123|CODE_A}."),
    "a code before its name": ("en", "Yes?", "{123|CODE_A} is the security code."),
    "a social security number": (
        "en",
        "Your social security number?",
        "{oh seven eight, oh five, eleven twenty|ID_A}.",
    ),
    "one written so needs no question": ("en", "Yes?", "It is {078-05-1120|ID_A}."),
    "German": (
        "de",
        "Ihre Kreditkartennummer?",
        "{fünfundvierzig neununddreißig vierzehn achtundachtzig 0343 6467|CARD_A}",
        "Und die Prüfziffer?",
        "{eins zwo drei|CODE_A}",
    ),
    "Spanish": (
        "es",
        "¿Me da su DNI?",
        "Es el {12345678Z|ID_A}.",
        "¿Y el código de seguridad?",
        "{ciento veintitrés|CODE_A}",
    ),
    "Italian": (
        "it",
        "Il suo codice fiscale?",
        "{RSSMRA80A01H501U|ID_A}",
        "E il codice di sicurezza?",
        "{sette tre sette|CODE_A}",
    ),
    "Arabic": ("ar", "ما هو رقم الهوية؟", "{١٠٢٣٤٥٦٧٨٩|ID_A}", "ورمز الأمان؟", "{سبعة ثلاثة سبعة|CODE_A}"),
    "Turkish": (
        "tr",
        "TC kimlik numaranız?",
        "{100 000 001 46|ID_A}",
        "Güvenlik kodunu alabilir miyim?",
        "{yedi yüz otuz yedi|CODE_A}",
    ),
    "an order number that is no card": ("en", "The order number?", "1002 3004 5006 7009"),
    "a card's last four": ("en", "Is it the credit card ending 6467?", "Yes, and it was 250 dollars."),
    "an amount after the code": (
        "en",
        "The security code?",
        "{123|CODE_A}",
        "Thanks, that has gone through and you have paid 450 dollars.",
    ),
}


def versions(line):
    return re.sub(r"\{(.*?)\|\w+\}", r"\1", line), re.sub(r"\{.*?\|(\w+)\}", r"[\1]", line)


def in_groups(language, first, prompt, groups=("4539", "1488", "0343", "6467"), answer="{}"):
    asks = [first, *[prompt] * (len(groups) - 1)]
    answers = [answer.format(f"{{{group}|CARD_A}}") for group in groups]
    return (language, *(line for pair in zip(asks, answers, strict=True) for line in pair))


NEXT_FOUR = {
    "en": ("Read me the first four digits", "Thank you. Now could you please read me the next four digits?"),
    "de": (
        "Nennen Sie mir die ersten vier Ziffern",
        "Vielen Dank. Könnten Sie mir jetzt bitte die nächsten vier Ziffern vorlesen?",
    ),
    "es": (
        "Dígame los primeros cuatro dígitos",
        "Muchas gracias. ¿Podría leerme ahora por favor los cuatro dígitos siguientes?",
    ),
    "it": (
        "Mi legga le prime quattro cifre",
        "La ringrazio. Ora potrebbe per favore leggermi le prossime quattro cifre?",
    ),
    "tr": (
        "İlk dört haneyi okur musunuz",
        "Çok teşekkür ederim. Şimdi lütfen bana sonraki dört haneyi okuyabilir misiniz?",
    ),
    "ar": ("اقرأ لي أول أربعة أرقام", "شكرا جزيلا لك. والآن هل يمكنك من فضلك أن تقرأ لي الأرقام الأربعة التالية؟"),
}
FEW_DIGITS = {
    "en": ("What is the security code?", "It's {seven three|CODE_A}."),
    "de": ("Wie lautet die Prüfziffer?", "{Sieben|CODE_A}, den Rest kann ich nicht lesen."),
    "es": ("¿Cuál es el código de seguridad?", "Es {siete tres|CODE_A}."),
    "it": ("Qual è il codice di sicurezza?", "È {73|CODE_A}."),
    "tr": ("Güvenlik kodu nedir?", "{Yedi|CODE_A}."),
    "ar": ("ما هو رمز الأمان؟", "{سبعة ثلاثة|CODE_A}"),
}
MISHEARD = ("4539", "1488", "0348", "6467")
CHAT = "Lovely, I have typed that in, the system is a little slow today so bear with me."
CALLS |= {f"groups across long prompts, {code}": in_groups(code, *asks) for code, asks in NEXT_FOUR.items()}
CALLS |= {f"misheard groups, {code}": in_groups(code, *asks, MISHEARD) for code, asks in NEXT_FOUR.items()}
CALLS |= {f"few digits of a code, {code}": (code, *lines) for code, lines in FEW_DIGITS.items()}
CALLS |= {
    "groups with any talk between": in_groups("en", "Ready.", CHAT),
    "misheard groups with any talk between": in_groups("en", "Your card number?", CHAT, MISHEARD),
    "groups in long answers": in_groups(
        "en", *NEXT_FOUR["en"], answer="Sure, let me see, the next four digits are {}."
    ),
    "a group said twice": in_groups("en", "Your card number?", CHAT, ("4539", "1488", "0343", "0343", "6467")),
    "groups of odd sizes": in_groups("en", "What are the first four?", CHAT, ("4539", "148", "0343 6467")),
    "a card broken off": in_groups("en", *NEXT_FOUR["en"], ("4539", "1488", "0343")),
    "a code after a long search": ("en", "And the three digits?", *["Hold on.", "Sure."] * 4, "{737|CODE_A}"),
    "an Amex in its groups": in_groups("en", "Ready.", CHAT, ("3782", "822463", "10005")),
    "a card in pairs": in_groups("en", "Two at a time.", f"{CHAT} The next two?", re.findall("..", "4539148803436467")),
    "groups read back in the prompts": (
        *("en", "The first four digits?", "{4539|CARD_A}"),
        *("I have {4539|CARD_A}, thank you very much. Could you give me the next four?", "{1488|CARD_A}"),
        *("That was {1488|CARD_A}, thank you very much. Could you give me the next four?", "One moment."),
        *("Of course, take all the time that you need.", "{0343|CARD_A}"),
        *("Thank you, and to finish could I have the last four digits?", "{6467|CARD_A}"),
        *("Thank you. Could you tell me your zip code as well, please?", "94110"),
    ),
    "an order number in groups": (
        *("en", "The first four digits of the order number?", "1002", NEXT_FOUR["en"][1], "3004"),
        *(NEXT_FOUR["en"][1], "5006", NEXT_FOUR["en"][1], "7009"),
    ),
    "a social security number in groups": (
        *("en", "Your social security number, slowly?", "{078|ID_A}", f"{CHAT} The next two?", "{05|ID_A}"),
        *(f"{CHAT} The last four?", "{1120|ID_A}"),
    ),
    "a code after a wait": ("en", "The CVV?", "One moment. Which one?", "The three digits.", "I think {7|CODE_A}."),
    "a code after the agent's own number": ("en", "The CVV, for the {450|CODE_A} dollars?", "{737|CODE_B}"),
    "a code said again": ("en", "The CVV?", "{737|CODE_A}", f"{CHAT} Could you repeat that?", "{738|CODE_A}"),
    "an account number beside talk of a PIN": ("en", "Your account number?", "93418043810, but I forgot my PIN"),
    "no code but a count": ("en", "Do you know your PIN?", "No, I lost it 2 days ago.", "How many cards?", "2"),
    "a phone number": ("en", "A number to call you on?", "{0412 555 014|PHONE_A}"),
    "a phone number in words, read back": (
        *("en", "Your phone number?", "{four one five, five five five, oh one two three|PHONE_A}"),
        "Thanks a lot, so that was {415-555-0123|PHONE_A}.",
    ),
    "phone numbers that need no question": (
        "en",
        "Try {+49 30 123456|PHONE_A} if you would like to",
        "Or {(415) 555-0123|PHONE_B}.",
    ),
    "an order number after talk of a phone": ("en", "Your phone number?", "No.", "The order number?", "41555501"),
    "a date of birth, read back": (
        *("en", "Your date of birth?", "The {third of March, nineteen eighty five|DOB_A}."),
        *("{March 3rd, 1985|DOB_A}, thanks. When would suit you?", "March 12th at 3."),
    ),
    "a date of birth in parts": ("en", "Date of birth?", "{May twenty-first|DOB_A}.", "And the year?", "{1990|DOB_B}."),
    "a date of birth in figures": ("en", "Yes?", "I was born on {03/04/1985|DOB_A}."),
    "an email address": ("en", "Yes?", "Write to {jo.smith@example.com|EMAIL_A}, please."),
    "an email address aloud, read back": (
        *("en", "Your email?", "It's {jo dot smith at example dot co dot uk|EMAIL_A}, thanks."),
        "I have {jo.smith@example.co.uk|EMAIL_A}.",
    ),
    "an email address spelled over turns": ("en", "Yes?", "{j o 85|EMAIL_A}", "Mm-hm.", "{at gmail dot com|EMAIL_A}"),
    "a web site is no address": ("en", "You can book at example dot com.", "I am at home."),
    "keypad entries": (
        "en",
        "Choose.",
        "[DTMF: {2|KEYPAD_A}]",
        "Which branch? I have plenty of them to choose from here.",
        "User's Keypad Entry: {4411#|KEYPAD_B}",
    ),
    "digits asked for on the keypad": ("en", "Enter your account number on the keypad.", "{55 01 72|KEYPAD_A}"),
    "German details": (
        *("de", "Ihr Geburtsdatum?", "Am {dritten März neunzehnhundertfünfundachtzig|DOB_A}."),
        *("Ihre Telefonnummer?", "{0171 2345678|PHONE_A}", "Ihre E-Mail?", "{jo punkt meier at web punkt de|EMAIL_A}"),
    ),
    "Spanish details": (
        *("es", "¿Su fecha de nacimiento?", "El {tres de marzo de mil novecientos ochenta y cinco|DOB_A}."),
        *(
            "¿Su teléfono?",
            "{612 345 678|PHONE_A}",
            "¿Su correo?",
            "Es {ana punto ruiz arroba ejemplo punto es|EMAIL_A}",
        ),
    ),
    "Italian details": (
        *("it", "Data di nascita?", "Il {tre marzo millenovecentottantacinque|DOB_A}."),
        *(
            "Il suo cellulare?",
            "{347 123 4567|PHONE_A}",
            "La sua email?",
            "{rossi chiocciola esempio punto it|EMAIL_A}",
        ),
    ),
    "Turkish details": (
        *("tr", "Doğum tarihiniz?", "{Üç Mart bin dokuz yüz seksen beş|DOB_A}."),
        *("Telefon numaranız?", "{532 123 45 67|PHONE_A}", "E-posta adresiniz?", "{ali et örnek nokta com|EMAIL_A}"),
    ),
    "a code whose name holds a digit": ("en", "And the CV2?", "{Double one nine|CODE_A}"),
    "the code on the front": ("en", "And the four digits on the front of your Amex?", "{9021|CODE_A}"),
    "the code, somewhere on the back": ("es", "¿Y el código que aparece por detrás?", "{ocho ocho tres|CODE_A}"),
    "the code behind": ("it", "E il codice che trova dietro?", "{otto otto tre|CODE_A}"),
    "the code behind, in dialect": ("ar", "والرقم اللي ورا؟", "{ثمانية ثمانية ثلاثة|CODE_A}"),
    "a month and year of birth": ("de", "Ihr Jahrgang und Geburtsmonat?", "{März fünfundachtzig|DOB_A}"),
    "a phone number that nobody names": (
        *("en", "Anything else?", "You can get me on {six one seven, five five five, oh one four two|PHONE_A}"),
    ),
    "a country code that nobody names": ("en", "Anything else?", "Try plus {four four, 7911, 123 456|PHONE_A}"),
    "the code by the signature": ("en", "The digits printed next to your signature?", "{Six oh six|CODE_A}"),
    "ten digits that are named as something else": ("en", "Your order number?", "6175550142"),
    "where to call": ("es", "¿Dónde le podemos localizar?", "En el {nueve uno, 555, veinte, treinta|PHONE_A}"),
    "which number to call": ("tr", "Size hangi numaradan ulaşabiliriz?", "{sıfır beş yüz otuz iki, 123 45 67|PHONE_A}"),
    "an address in two answers": (
        "en",
        "Your email?",
        "It's {j, o, dot, doe|EMAIL_A}",
        "At?",
        "{Acme dot com|EMAIL_A}",
    ),
    "an address spelled with examples": (
        *("en", "Spell the email?", "{B as in boy, R for Robert, O, W, N, at acme dot org|EMAIL_A}"),
    ),
    "an address in one word": ("en", "Your email?", "{tom smith eighty, all one word, at acme dot com|EMAIL_A}"),
    "Arabic details": (
        *("ar", "ما هو تاريخ الميلاد؟", "{الثالث من مارس ١٩٨٥|DOB_A}"),
        *("ورقم الجوال؟", "{٠٥٠١٢٣٤٥٦٧|PHONE_A}", "والبريد الإلكتروني؟", "{علي آت جيميل دوت كوم|EMAIL_A}"),
    ),
}


@pytest.mark.parametrize("case", CALLS.values(), ids=CALLS)
def test_masking(case):
    language, *lines = case
    said = conversation(
        *((agent, customer)[at % 2](versions(line)[0]) for at, line in enumerate(lines)), language=language
    )
    masked = mask(said, set(Kind))
    assert [turn.text for turn in masked.turns] == [versions(line)[1] for line in lines]
    assert mask(masked, set(Kind)) == masked


def test_only_the_chosen_kinds_are_masked():
    said = conversation(customer("4539 1488 0343 6467 and the CVV is 123"))
    assert mask(said, {Kind.SECURITY_CODE}).turns[0].text == "4539 1488 0343 6467 and the CVV is [CODE_A]"


def test_a_kind_that_is_off_hides_no_request_for_one_that_is_on():
    said = conversation(agent("Your card number, then your phone number?"), customer("4539 1488 0343 646"))
    assert mask(said, {Kind.CARD}).turns[1].text == "[CARD_A]"


def test_a_value_has_one_placeholder_in_speech_and_in_tool_data():
    lookup = ToolCall("look_up", arguments={"dob": "1985-03-21"}, result={"phone": "+14155550123", "pin_attempts": 2})
    pay = ToolCall(
        "pay",
        arguments={"source": 4539148803436467, "cvc": "737", "cents": 4500},
        result="Paid with 4539-1488-0343-6467.",
    )
    said = conversation(
        *(agent("When were you born?"), customer("March twenty-first, 1985. You could try 5555 5555 5555 4444.")),
        *(agent(CHAT), customer("4539 1488 0343 6467"), agent(CHAT), customer("737"), agent("I'll text 4155550123")),
        tool_calls=(lookup, pay),
        instructions="Ask for the security code.\nRefunds are at most 500 dollars. Her card is 4539148803436467.",
        knowledge=("Mail jo@example.com",),
        transfers=(Transfer("+14155550123"),),
        errors=(PlatformError("4539148803436467 was declined"),),
    )
    masked = mask(said, set(Kind))
    assert [turn.text for turn in masked.turns[1::2]] == ["[DOB_A]. You could try [CARD_A].", "[CARD_B]", "[CODE_A]"]
    assert masked.turns[-1].text == "I'll text [PHONE_A]"
    assert [(tool.arguments, tool.result) for tool in masked.tool_calls] == [
        ({"dob": "[DOB_A]"}, {"phone": "[PHONE_A]", "pin_attempts": 2}),
        ({"source": "[CARD_B]", "cvc": "[CODE_A]", "cents": 4500}, "Paid with [CARD_B]."),
    ]
    assert masked.instructions == said.instructions.replace("4539148803436467", "[CARD_B]")
    assert masked.knowledge == ("Mail [EMAIL_A]",)
    assert (masked.transfers[0].destination, masked.errors[0].message) == ("[PHONE_A]", "[CARD_B] was declined")
    assert mask(masked, set(Kind)) == masked


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"4539148803436467": 1, "5555555555554444": 2}, {"[CARD_A]": 1, "[CARD_B]": 2}),
        (
            {"card": {"number": "4539 1488 0343 646", "last4": "6467"}},
            {"card": {"number": "[CARD_A]", "last4": "6467"}},
        ),
        ([{"name": "cvv", "value": 73}], [{"name": "cvv", "value": "[CODE_A]"}]),
        (
            {"groups": ["4539", "1488", "0343", "6467"], "n": 4539148803436467.0},
            {"groups": ["[CARD_A]"], "n": "[CARD_A]"},
        ),
        ({"cc": "4539148803436", "card_expiry": "2027-05-31"}, {"cc": "[CARD_A]", "card_expiry": "2027-05-31"}),
        ("pay_4539_1488_0343_6467.wav", "pay_[CARD_A].wav"),
        ("a\n  b?cc=4539148803436467&cvv=737&x=y", "a\n  b?cc=[CARD_A]&cvv=[CODE_A]&x=y"),
        ('{"ssn": "078051120"}', '{"ssn": "[ID_A]"}'),
        (
            {"to": "Call (415) 555-0123 now", "birthDate": "1985-03-03T00:00:00Z"},
            {"to": "Call [PHONE_A] now", "birthDate": "[DOB_A]T00:00:00Z"},
        ),
    ],
)
def test_written_values(given, expected):
    assert Placeholders(set(Kind), "en").data(given) == expected


def test_ids_times_and_measurements_are_left():
    chance = random.Random(1)
    values = [
        [
            str(uuid.UUID(int=chance.getrandbits(128))),
            f"CA{chance.getrandbits(128):032x}",
            chance.random() * 9,
            f"20250314_{chance.randrange(235959):06}.wav",
            1_700_000_000_000 + chance.randrange(10**10),
            f"2025-03-24T14:32:{chance.randrange(60):02}.{chance.randrange(10**6):06}+00:00",
        ]
        for _ in range(200)
    ]
    assert Placeholders(set(Kind), "en").data(values) == values


WORDS = tuple(Word(text, 10 + at, 10.8 + at) for at, text in enumerate(["My", "CVV", "is", "1", "23,", "thanks"]))
SPOKEN = customer("My CVV is 1 23, thanks", start=10, end=16, words=WORDS)


def test_words_are_masked_too_and_say_where_to_silence():
    masked = mask(conversation(SPOKEN), set(Kind))
    assert [word.text for word in masked.turns[0].words] == ["My", "CVV", "is", "[CODE_A],", "thanks"]
    assert masked_spans(masked, by_word=True) == [(12.55, 15.25)]
    assert masked_spans(masked, by_word=False) == [(9.75, 16.25)]


def test_without_trustworthy_times_the_whole_recording_is_silenced():
    masked = mask(conversation(SPOKEN, timing_problem="too long", duration=20), set(Kind))
    assert masked_spans(masked, by_word=True) == [(0, 20)]


@pytest.mark.parametrize("language", NEXT_FOUR)
def test_a_whole_card_is_masked_among_any_words(language):
    chance = random.Random(language)
    lines = [versions(line)[0] for code, *case in CALLS.values() if code == language for line in case]
    words = [*" ".join(lines).split(), "[CARD_A]", "[DOB_A]", "@", "+", "(", "²", "1.5", "0", "...", "9" * 5000]
    for _ in range(40):
        turns = [
            chance.choice((agent, customer))(" ".join(chance.choices(words, k=chance.randrange(9)))) for _ in range(8)
        ]
        turns.insert(chance.randrange(8), customer("x 5555 5555 5555 4444 x"))
        data = ToolCall("pay", arguments={turn.text: turn.text for turn in turns})
        kinds = {Kind.CARD, *chance.sample(list(Kind), 4)}
        assert "5555 4444" not in repr(mask(conversation(*turns, language=language, tool_calls=(data,)), kinds))
