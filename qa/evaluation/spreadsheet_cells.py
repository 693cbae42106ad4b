"""The columns of a form in a spreadsheet, and what people write in them."""

import re
from collections.abc import Mapping
from typing import Any

from faults.detectors import fault_name
from qa.evaluation import items
from rubrics.spec import FAULT_CODES


def key(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _keys(words: str) -> list[str]:
    """Also as they read in capitals, which lose Turkish's dotless i."""
    return list(dict.fromkeys(key(each) for word in words.split() for each in (word, word.upper())))


# In German, Spanish, Italian, Turkish and Arabic.
_TRANSLATED = {
    "section": "abschnitt kategorie bereich sección seccion categoría categoria bloque sezione bölüm kategori "
    "القسم قسم الفئة",
    "question": "frage fragen kriterium kriterien pregunta preguntas criterio criterios domanda domande criteri soru "
    "sorular kriter السؤال سؤال الأسئلة المعيار",
    "kind": "typ antworttyp tipo tür النوع",
    "weight": "gewicht gewichtung maxpunkte punkte peso ponderación ponderacion puntos punti punteggio ağırlık puan "
    "الوزن وزن النقاط الدرجة",
    "must_pass": "kokriterium ko kritisch pflicht crítico critico eliminatorio obligatorio obbligatorio bloccante "
    "kritik zorunlu إلزامي حرج",
}
# Each field's headings, the best first, in lower case and without spaces or punctuation.
HEADINGS = {
    field: _keys(f"{spellings} {_TRANSLATED.get(field, '')}")
    for field, spellings in {
        "section": "section sectionname category group area phase stage",
        "question": "question questions questiontext criterion criteria evaluationcriteria item items attribute "
        "behaviour behavior checkpoint parameter parameters lineitem description",
        "name": "name shortname",
        "kind": "kind type answertype questiontype responsetype scale",
        "weight": "weight weights weighting weightage maxpoints maximumpoints possiblepoints pointspossible "
        "pointsavailable maxscore maximumscore points pts marks max score",
        "must_pass": "mustpass autofail automaticfail autofailyn critical criticalyn fatal fatalerror knockout",
        "manual": "answeredby revieweronly manual scoredby whoanswers",
        "branch": "branch",
        "applies_when": "applieswhen condition onlyif appliesif",
        "phrase": "phrase phrases wordings",
        "speaker": "speaker saidby",
        "fault_code": "faultcode fault",
        "timing": "timing",
        "tool": "tool",
        "target": "target",
        "worst": "worst",
        "voicemail": "voicemail forvoicemails",
        "must_succeed": "mustsucceed",
        "fail_if_unreported": "failifunreported",
    }.items()
}


def _words(**meanings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in _keys(words)}


FATAL = ("mustpass", "autofail", "automaticfail", "critical", "fatal", "knockout")
_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "x", "on", *FATAL), True)
_FLAGS |= dict.fromkeys(("no", "n", "false", "0", "off", "na", "noncritical", "nonfatal"), False)
_FLAGS |= dict.fromkeys(_keys("ja j sí sì si evet نعم"), True) | dict.fromkeys(_keys("nein hayır لا"), False)
_WHO = dict.fromkeys(("reviewer", "person", "human", "manual", "evaluator"), True)
_WHO |= dict.fromkeys(("judge", "ai", "auto", "automatic", "rule"), False)
_CHOICES: dict[str, Mapping[str, str]] = {
    "kind": {key(kind): kind for kind in items.FIELDS_OF}
    | _words(
        question="yesno yn yesorno yesnona ynna passfail passfailna boolean binary janein síno sìno sino "
        "evethayır نعملا",
        yes_no="yesnometric",
        scale="15 1to5 scale15 15scale rating rating15 1bis5 1a5 da1a5",
        number="numeric anumber",
    ),
    "speaker": _words(agent="agent", customer="customer caller user", any="any either"),
    "fault_code": {key(text): code for code in FAULT_CODES for text in (fault_name(code), code)},
    "timing": {key(text): name for name, label in items.TIMINGS.items() for text in (label, name)},
}
_ADVICE = {
    "kind": "Yes/No, 1 to 5, Number, or a rule's kind, such as phrase_said",
    "speaker": "Agent, Customer or Either",
    "fault_code": "a fault's name or code, such as DEAD_AIR",
    "timing": f"one of {', '.join(items.TIMINGS.values())}",
}
_NUMBER = re.compile(r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,3})?)\s*(?:%|pts?\.?|points?|marks?)?", re.I)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def value_of(field: str, text: str) -> Any:
    """Of a cell that is not empty. Raises ValueError, with what to write."""
    if field in ("weight", "target", "worst"):
        return _number(text.replace("−", "-"))
    if field == "manual" and key(text) in _WHO:
        return _WHO[key(text)]
    if field in ("must_pass", "manual", "voicemail", "must_succeed", "fail_if_unreported"):
        flag = text in ("✓", "✔", "☑", "✅") or (False if text in ("-", "–", "—", "☐") else _FLAGS.get(key(text)))
        if flag is None:
            raise ValueError("Write Judge or Reviewer." if field == "manual" else "Write Yes or No.")
        return flag
    if field in _CHOICES:
        if key(text) not in _CHOICES[field]:
            raise ValueError(f"Write {_ADVICE[field]}.")
        return _CHOICES[field][key(text)]
    if field == "phrase":
        return "\n".join(filter(None, map(str.strip, text.splitlines())))
    return " ".join(text.split())


def _number(text: str) -> float:
    found = _NUMBER.fullmatch(text)
    if not found:
        raise ValueError("Write a number, such as 5 or 2.5.")
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", found[1]):
        raise ValueError("The comma could mark thousands or decimals. Write it with no comma, or with a point.")
    return float(found[1].replace(",", "."))
