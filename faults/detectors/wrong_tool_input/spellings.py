"""Arguments that must be right letter for letter: identifiers, phone numbers, email addresses and names."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from faults.grounding.codes import compact, digits, same_code
from faults.grounding.fields import Field, is_money
from faults.grounding.names import any_listed, names, words_of
from faults.grounding.record import Record, Utterance
from faults.grounding.sources import sources
from faults.grounding.values import Kind
from rubrics.language import lexicon

Wrong = tuple[str, Utterance | None]
IDENTIFIER, PHONE, EMAIL, NAME, HOUSE = "identifier", "phone number", "email address", "name", "house number"
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "herr", "frau", "sr", "sra", "sig", "bey", "hanim"}
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


def kind_of(field: Field) -> str:
    key, words = field.key, words_of(field.key)
    if _EMAIL.fullmatch(field.text):
        return EMAIL
    if names(key, "phone") and len(digits(field.text)) > 5 and not field.of(Kind.DATE):
        return PHONE
    if names(key, "name") and (len(words) == 1 or any_listed(words, "person") or words == ("ad", "soyad")):
        return NAME
    if names(key, "address") and not names(key, "identifier") and " " in field.text:
        return HOUSE if digits(field.text) else ""
    if any(item.sure and item.kind in (Kind.DATE, Kind.TIME) for item in field.values) or names(key, "count"):
        return ""
    if names(key, "identifier") or (names(key, "callers_own") and not is_money(key, field.parent)):
        plain = len(digits(field.text)) > 0 and len(compact(field.text)) > 2
        return IDENTIFIER if plain or (is_stand_in(field) and names(key, "callers_own")) else _letters_only(field)
    return ""


def _letters_only(field: Field) -> str:
    return IDENTIFIER if re.fullmatch("[A-Z]{5,8}", field.text) and names(field.key, "identifier") else ""


def is_stand_in(field: Field) -> bool:
    return not compact(field.text) or (len(words_of(field.text)) == 1 and names(field.text, "stand_in"))


def pieces(field: Field, kind: str, language: str) -> list[str]:
    """What must each have been said."""
    if kind == NAME:
        return [compact(word) for word in lexicon(language).fold(field.text).split() if word.strip(".") not in _TITLES]
    if kind == EMAIL:
        return [compact(word) for word in re.findall(r"[^\W\d_]+|\d+", field.text.rpartition(".")[0])]
    if kind == HOUSE:
        return re.findall(r"\d+", field.text)[:1]
    return [compact(field.text.removesuffix(".0"))]


def check(record: Record, field: Field, kind: str, callers: Sequence[Utterance], before: float) -> Wrong | None:
    if is_stand_in(field):
        return ("from_nowhere", None) if kind == IDENTIFIER else None
    for piece in filter(None, pieces(field, kind, record.language)):
        wrong = (
            _check_code(record, piece, callers, before)
            if kind in (IDENTIFIER, PHONE)
            else _check_word(record, piece, kind, callers, before)
        )
        if wrong:
            return wrong
    return None


def _check_code(record: Record, code: str, callers: Sequence[Utterance], before: float) -> Wrong | None:
    spoken = [
        (said, item.readings) for said in callers for item in said.of(Kind.CODE) if max(map(len, item.readings)) > 2
    ]
    same = [at for at, (_, readings) in enumerate(spoken) if any(same_code(code, each) for each in readings)]
    later = spoken[same[-1] + 1 :] if same else spoken
    near = next((said for said, readings in reversed(later) if any(_is_near(code, each) for each in readings)), None)
    if same:
        return ("corrected", near) if near and record.corrects(near) else None
    dropped = near and any(code in each and len(each) == len(code) + 1 for _, readings in later for each in readings)
    if not dropped and _was_said(record, code, before):
        return None
    return ("differs", near) if near else ("from_nowhere", None)


def _was_said(record: Record, code: str, before: float) -> bool:
    """Its digits are enough where its letters were given by name ("be", "zeta"), or in another script."""
    heard = sources(record).caller_letters
    tail = code[-9:] if code.isdigit() and len(code) > 10 else code.lstrip("0") if len(code) > 5 else code
    return heard(tail, before) or (
        record.language != "en"
        and len(digits(code)) > 2
        and not code.isdigit()
        and heard(digits(code), before)
        and not any(len(each) == len(code) and digits(each) == digits(code) for each in _spelt(record, before))
    )


def _spelt(record: Record, before: float) -> set[str]:
    callers = (said for said in record.said_before(before) if not said.by_agent)
    return {reading for said in callers for item in said.of(Kind.CODE) for reading in item.readings}


def _is_near(code: str, spoken: str) -> bool:
    if len(spoken) < 4 or len(code) < 4:
        return len(code) == len(spoken) and OSA.distance(code, spoken) == 1
    if spoken.isdigit():
        code = digits(code)[-len(spoken.lstrip("0")) :] if len(spoken) > 8 else digits(code)
        spoken = spoken.lstrip("0") if len(spoken) > 8 else spoken
    return 0 < OSA.distance(code, spoken) <= (2 if len(spoken) > 4 else 1)


def _check_word(record: Record, word: str, kind: str, callers: Sequence[Utterance], before: float) -> Wrong | None:
    spelt = [(said, each) for said in callers for item in said.of(Kind.CODE) for each in item.readings if len(each) > 2]
    if kind == NAME and not any(word in each for _, each in spelt):  # the spelling outranks what the recogniser wrote
        for said, letters in spelt:
            if letters[0] == word[0] and len(word) > 2 and 0 < OSA.distance(_bare(word), _bare(letters)) <= 2:
                return "differs", said
    if kind == HOUSE:
        said_aloud = any(word in each.readings for said in callers for each in said.of(Kind.CODE))
        if said_aloud or any(word in said.sentence.words for said in callers):
            return None
    elif any(sources(record).caller_letters(each, before) for each in (word, _bare(word))):
        return None
    for said in reversed(callers):
        if any(_is_misspelt(word, compact(each), kind) for each in said.sentence.words):
            return "differs", said
    return "from_nowhere", None


def _is_misspelt(word: str, spoken: str, kind: str) -> bool:
    if kind == HOUSE:
        return spoken.isdigit() and OSA.distance(word, spoken) == 1
    return min(len(word), len(spoken)) > 3 and OSA.distance(word, spoken) <= (1 if len(word) < 6 else 2)


def _bare(word: str) -> str:
    """Müller, Mueller and Muller are one name."""
    return word.replace("ae", "a").replace("0e", "0").replace("ue", "u")
