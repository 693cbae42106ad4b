"""Whether a tool call failed. Platforms flag only a broken request, so a refusal often hides in the result's body."""

import json
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Any

from calls.conversation import ToolCall

OPENING = 200  # characters: a refusal comes first, and a long text that mentions an error later is a document
DEEPEST = 2

_FLAGS = {"success", "successful", "succeeded", "issuccess", "ok", "erfolg", "erfolgreich", "exito", "successo"}
_FLAGS |= {"basarili", "نجاح"}
_DONE_FLAGS = {"booked", "created", "updated", "saved", "sent", "scheduled", "processed", "transferred", "applied"}
_DONE_FLAGS |= {
    "confirmed",
    "completed",
    "done",
    "accepted",
    "approved",
    "cancelled",
    "canceled",
    "refunded",
    "charged",
}
_ERRORS = {"error", "errors", "err", "errormessage", "errormsg", "errorcode", "exception", "failure", "failed"}
_ERRORS |= {"iserror", "haserror", "fault", "fehler", "errore", "errori", "errores", "hata", "خطا"}
_STATUSES = {"status", "state", "result", "outcome", "code", "statuscode", "httpstatus", "httpcode", "http", "ergebnis"}
_STATUSES |= {"estado", "resultado", "stato", "esito", "risultato", "durum", "sonuc", "الحالة", "النتيجة"}
_MESSAGES = {"message", "msg", "detail", "reason", "text", "nachricht", "meldung", "mensaje", "messaggio", "mesaj"}
_MESSAGES |= {"رسالة", "الرسالة"}
_WRAPPERS = {"result", "response", "body", "data", "output", "content"}

_REFUSAL = re.compile(
    r"""\b(?:
    errors?|exception|traceback|fail(?:ed|ure|s)?|unsuccessful|unable|cannot|can'?t|could(?:n'?t|\ not)|denied|declined
    |rejected|refused|invalid|unavailable|unauthori[sz]ed|forbidden|time[d\ ]*out|conflict|insufficient|ineligible
    |went\ wrong|bad\ (?:request|gateway)|no\ longer\ available|already\ (?:taken|booked)|(?:slot|time)\ (?:is\ )?taken
    |(?:not|\w+n't)\ (?:be\ |been\ )?(?:found|allowed|permitted|possible|available|eligible|enough|booked|sent|saved
        |processed|completed|created|updated|cancell?ed|changed|authori[sz]ed)|fully\ booked|limit\ exceeded
    |sorry|unfortunately|can\ only\ be|leider|lo\ sentimos|lamentablemente|purtroppo|spiacenti|maalesef|عذرا|للاسف
    |no\ (?:\w+\ ){1,2}(?:available|remaining|left)|no\ availability
    |sold\ out|out\ of\ stock|too\ late|(?:has|is|card)\ expired
    |keine\ (?:\w+\ ){1,3}(?:verfugbar|frei)|no\ (?:hay|quedan)
    |nessun[ao]?\ (?:\w+\ ){1,2}disponibile|kalmadi|dolu
    |fehler|fehlgeschlagen|abgelehnt|ungultig|verweigert|gescheitert|zeituberschreitung|ausgebucht
    |konnte\ (?:\w+\ ){0,4}nicht
    |nicht\ (?:mehr\ )?(?:moglich|gefunden|verfugbar|erlaubt|erreichbar|erfolgreich|zulassig)
    |bereits\ (?:vergeben|belegt)
    |fall(?:o|id[oa])|rechazad[oa]|denegad[oa]|invalid[oa]|no\ (?:se\ )?(?:pudo|puede|ha\ podido|encontro)
    |no\ (?:es\ |esta\ |fue\ )?(?:posible|disponible|encontrad[oa]|valid[oa]|permitid[oa])|insuficientes?
    |errore|fallit[oa]|rifiutat[oa]|negat[oa]|respint[oa]|impossibile|insufficient[ei]
    |non\ (?:e\ )?(?:stato\ |piu\ )?(?:possibile|disponibile|trovat[oa]|valid[oa]|riuscit[oa]|consentit[oa])
    |hata(?:si)?|basarisiz|reddedildi|gecersiz|yetersiz|\w+[ae]m[ae]di|\w+[ae]m[iu]yor
    |zaman\ asimi|(?:mumkun|uygun|musait)\ degil
    |خطا|فشلت?|تعذرت?|مرفوضة?|رفضت?|لا\ يمكن|لم\ يتم|لم\ نتمكن|غير\ (?:متاح|متوفر|صالح|موجود|مسموح|كاف)\w*
    )\b""",
    re.VERBOSE,
)
_NO_ERROR = re.compile(
    r"\b(?:no|0|zero|without|keine?|ohne|sin|senza|nessun|بدون) (?:errors?|fail\w+|conflicts?|fehler|error[ei]s?|خطا)\b"
    r"|\b(?:errors?|failed)\W+(?:none|null|false|0)\b|\bhata yok\b"
)
_SUCCESS = re.compile(
    r"\b(?:ok|success\w*|succeeded|done|confirmed|booked|cancell?ed|sent|created|updated|completed|scheduled"
    r"|erfolgreich|exito\w*|correctamente|confirmad[oa]|confermat[oa]|basari(?:li|yla)|بنجاح)\b"
)
_NEGATION = re.compile(r"\b(?:not|no|never|nicht|non|already|fully)\b|n't")
_HTTP_ERROR = re.compile(r"(?:http\W*)?(?:status\W*)?(?:code\W*)?[45]\d\d\b")


def has_failed(tool: ToolCall) -> bool:
    return outcome(tool) is False


def outcome(tool: ToolCall) -> bool | None:
    """Whether it worked: None where there is neither a flag nor a result."""
    if tool.success is False or refusal(tool.result):
        return False
    return True if tool.success or tool.result is not None else None


def refusal(result: Any, depth: int = 0) -> str:
    """The words in which a result says that it was refused or broke, or nothing."""
    if isinstance(result, str):
        if result.lstrip().startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                return refusal(json.loads(result), depth)
        return result.strip()[:OPENING] if _refuses(result) else ""
    if isinstance(result, list) and len(result) == 1 and depth < DEEPEST:
        return refusal(result[0], depth + 1)
    return _refusal_in_fields(result, depth) if isinstance(result, dict) else ""


def _refusal_in_fields(result: dict[str, Any], depth: int) -> str:
    fields = {_plain_key(key): value for key, value in result.items()}
    for key in sorted(fields, key=lambda key: key not in _ERRORS):
        if _marks_failure(key, fields[key], fields):
            return _reason(key, fields)[:OPENING]
    if any(_marks_success(key, value) for key, value in fields.items()) and not fields.keys() & _WRAPPERS:
        return ""
    inner = [value for key, value in fields.items() if key in _WRAPPERS] if depth < DEEPEST else []
    return next(filter(None, (refusal(value, depth + 1) for value in (_message(fields), *inner))), "")


def _message(fields: dict[str, Any]) -> str:
    return next((value for key, value in fields.items() if key in _MESSAGES and isinstance(value, str)), "")


def _reason(key: str, fields: dict[str, Any]) -> str:
    value = fields[key]
    if not isinstance(value, str):
        return _message(fields) or f"{key}: {json.dumps(value, ensure_ascii=False)}"
    return value if key in _ERRORS else _message(fields) or value


def _marks_failure(key: str, value: Any, fields: dict[str, Any]) -> bool:
    if key in _ERRORS:
        return bool(value) and _plain(str(value)) not in ("none", "null", "false", "0", "no", "ok", "no error")
    if key in _FLAGS:
        return value in (False, "false")
    if key in _DONE_FLAGS:  # in a record that a lookup returns, "cancelled": false is only one of many facts
        explained = len(fields) <= 3 or not fields.keys().isdisjoint(_MESSAGES)
        return value is False and explained and not any(each is True for each in fields.values())
    if key not in _STATUSES or (_is_record(fields) and value != "error"):
        return False
    if type(value) is int:
        return 400 <= value < 600 and (key != "result")
    return isinstance(value, str) and (_refuses(value) or _plain(value) in ("ko", "nok", "full", "busy", "no answer"))


def _is_record(fields: dict[str, Any]) -> bool:
    """A lookup that finds a declined payment has worked."""
    return len(fields) > 5 or fields.get("found") is True


def _marks_success(key: str, value: Any) -> bool:
    if key in _FLAGS or key in _DONE_FLAGS:
        return value is True
    return key in _STATUSES and isinstance(value, str) and bool(_SUCCESS.fullmatch(_plain(value)))


def _refuses(text: str) -> bool:
    opening = _NO_ERROR.sub("", _plain(text[:OPENING]))
    if _HTTP_ERROR.match(opening) and opening.startswith(("http", "status")):
        return True
    refused = _REFUSAL.search(opening)
    if not refused:
        return False
    before = opening[: refused.start()]
    if _SUCCESS.search(before) and not _NEGATION.search(before):  # "Booked. It cannot be moved on the day."
        return False
    return len(text) <= OPENING or len(before.split()) < 4


@lru_cache(maxsize=4096)
def _plain_key(key: str) -> str:
    return _plain(key).replace(" ", "")


def _plain(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", text).casefold().replace("ı", "i").replace("’", "'")
    if spaced.isascii():
        return spaced.strip()
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(letter)
    ).strip()
