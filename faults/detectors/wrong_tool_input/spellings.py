"""Arguments that must be right letter for letter: identifiers, phone numbers, email addresses and names."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from faults.grounding.codes import compact, digits, same_code
from faults.grounding.fields import Field, is_money
from faults.grounding.names import any_listed, is_listed, names, words_of
from faults.grounding.record import Record, Utterance, readings
from faults.grounding.sources import sources
from faults.grounding.values import Kind
from rubrics.language import lexicon

Wrong = tuple[str, Utterance | None]
IDENTIFIER, PHONE, EMAIL, NAME, HOUSE = "identifier", "phone number", "email address", "name", "house number"
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "herr", "frau", "sr", "sra", "sig", "bey", "hanim"}
_CODE = re.compile(r"#?[A-Za-z\d-]{3,20}|[A-Z\d]{2,4} [A-Z\d]{2,4}")
_CAPITALS = re.compile("[A-Z]{5,8}")
_TWO_CAPITALS = re.compile(r"(?=\b([A-Z]\w+) ([A-Z]\w+))")
_FULL_NAME = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)+")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


def kind_of(field: Field) -> str:
    """Nothing for a field that is none of these."""
    key, words = field.key, words_of(field.key)
    if _EMAIL.fullmatch(field.text):
        return EMAIL
    if names(key, "phone") and len(digits(field.text)) > 5 and not field.of(Kind.DATE):
        return PHONE
    if names(key, "name") and (len(words) == 1 or any_listed(words, "person") or words == ("ad", "soyad")):
        return NAME
    if words and all(is_listed(word, "person") for word in words) and _FULL_NAME.fullmatch(field.text):
        return NAME
    if _is_a_street(field):
        return HOUSE if digits(field.text) else ""
    return IDENTIFIER if _is_an_identifier(field) else ""


def _is_a_street(field: Field) -> bool:
    return names(field.key, "address") and not names(field.key, "identifier") and " " in field.text


def _is_an_identifier(field: Field) -> bool:
    key = field.key
    if names(key, "count") or any(item.sure and item.kind in (Kind.DATE, Kind.TIME) for item in field.values):
        return False
    callers_own = names(key, "callers_own") and not is_money(key, field.parent)
    if digits(field.text) and len(compact(field.text)) > 2:
        return callers_own or names(key, "identifier") or looks_like_a_code(field)
    return callers_own if is_stand_in(field) else names(key, "identifier") and bool(_CAPITALS.fullmatch(field.text))


def looks_like_a_code(field: Field) -> bool:
    """Whatever its field is called."""
    is_figure = any(item.sure and item.kind is not Kind.CODE for item in field.values) or is_money(
        field.key, field.parent
    )
    return not is_figure and len(digits(field.text)) > 1 and _CODE.fullmatch(field.text) is not None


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
            return wrong if wrong[1] else _given_otherwise(field, kind, callers)
    return None


def _given_otherwise(field: Field, kind: str, callers: Sequence[Utterance]) -> Wrong:
    """Where the caller gave such a value, though it is nothing like this one."""
    gives = {NAME: _gives_another_name, EMAIL: _gives_an_email, IDENTIFIER: _names_the_field}.get(kind)
    given = next((said for said in reversed(callers) if gives and gives(said, field)), None)
    return ("differs", given) if given else ("from_nowhere", None)


def _gives_another_name(said: Utterance, field: Field) -> bool:
    """Half of it is the same. A short first name may be the familiar form of the other: Bill for William."""
    passed = field.text.split()
    for first, last in _TWO_CAPITALS.findall(said.sentence.text) if len(passed) == 2 else ():
        if first == passed[0] and last != passed[1]:
            return True
        if last == passed[1] and len(first) > 4 and not first.endswith(("y", "ie")) and first[:4] != passed[0][:4]:
            return True
    return False


def _gives_an_email(said: Utterance, field: Field) -> bool:
    return "@" in said.sentence.text or said.sentence.has("in_an_email")


def _names_the_field(said: Utterance, field: Field) -> bool:
    """ "Room two fourteen" for the field `room`."""
    key, size = set(words_of(field.key)), len(compact(field.text))
    spoken = (item for item in said.of(Kind.CODE) if size in map(len, item.readings))
    return any(said.sentence.word(item.start - 1) in key for item in spoken)


def _spelt_by(callers: Sequence[Utterance]) -> list[tuple[Utterance, str]]:
    return [
        (said, code)
        for said in callers
        for item in said.of(Kind.CODE)
        for code in sorted(item.readings)
        if len(code) > 2
    ]


def _check_code(record: Record, code: str, callers: Sequence[Utterance], before: float) -> Wrong | None:
    spoken = _spelt_by(callers)
    last = max((at for at, (_, each) in enumerate(spoken) if same_code(code, each)), default=-1)
    near, other = next(
        ((said, each) for said, each in reversed(spoken[last + 1 :]) if _is_near(code, each)), (None, "")
    )
    if last >= 0:
        return ("corrected", near) if near and record.corrects(near) else None
    one_short = code in other and len(other) == len(code) + 1
    if not one_short and _was_said(record, code, spoken, before):
        return None
    return ("differs", near) if near else ("from_nowhere", None)


def _was_said(record: Record, code: str, spoken: list[tuple[Utterance, str]], before: float) -> bool:
    """Outside English its digits are enough, unless as many letters were read: their names look like words."""
    heard, figures = sources(record).caller_letters, digits(code)
    if heard(code[-9:] if code.isdigit() and len(code) > 10 else code.lstrip("0") if len(code) > 5 else code, before):
        return True
    if record.language == "en" or not 2 < len(figures) < len(code):
        return False
    return heard(figures, before) and not any(len(each) == len(code) and digits(each) == figures for _, each in spoken)


def _is_near(code: str, spoken: str) -> bool:
    if len(spoken) < 4 or len(code) < 4:
        return len(code) == len(spoken) and OSA.distance(code, spoken) == 1
    if spoken.isdigit():
        code = digits(code)[-len(spoken.lstrip("0")) :] if len(spoken) > 8 else digits(code)
        spoken = spoken.lstrip("0") if len(spoken) > 8 else spoken
    return 0 < OSA.distance(code, spoken) <= (2 if len(spoken) > 4 else 1)


def _check_word(record: Record, word: str, kind: str, callers: Sequence[Utterance], before: float) -> Wrong | None:
    if kind == NAME and (spelling := _spelt_otherwise(word, callers)):
        return "differs", spelling
    if kind == HOUSE:
        heard = word in readings(callers, Kind.CODE) or any(word in said.sentence.words for said in callers)
    else:
        heard = any(sources(record).caller_letters(each, before) for each in (word, _bare(word)))
    if heard:
        return None
    near = (
        said
        for said in reversed(callers)
        if any(_is_misspelt(word, compact(each), kind) for each in said.sentence.words)
    )
    return ("differs", given) if (given := next(near, None)) else ("from_nowhere", None)


def _spelt_otherwise(word: str, callers: Sequence[Utterance]) -> Utterance | None:
    """The caller's spelling outranks what the recogniser wrote."""
    spelt = _spelt_by(callers)
    if len(word) < 3 or any(word in letters for _, letters in spelt):
        return None
    near = (
        said for said, letters in spelt if letters[0] == word[0] and 0 < OSA.distance(_bare(word), _bare(letters)) <= 2
    )
    return next(near, None)


def _is_misspelt(word: str, spoken: str, kind: str) -> bool:
    if kind == HOUSE:
        return spoken.isdigit() and OSA.distance(word, spoken) == 1
    if (
        kind == NAME
        and len(word) > 5
        and word[:4] == spoken[:4]
        and not (word.startswith(spoken) or spoken.startswith(word))
    ):
        return True
    return min(len(word), len(spoken)) > 3 and OSA.distance(word, spoken) <= (1 if len(word) < 6 else 2)


def _bare(word: str) -> str:
    """Müller, Mueller and Muller are one name."""
    return word.replace("ae", "a").replace("0e", "0").replace("ue", "u")
