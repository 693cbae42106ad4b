"""Erasing one caller's calls: find them, show them, then erase those that were confirmed and no others."""

from collections.abc import Collection
from dataclasses import dataclass

from calls import phone_numbers
from calls.access import visible_calls
from calls.models import Call
from calls.pseudonyms import pseudonym
from calls.search import search
from calls.search_text import metadata_values
from calls.selection import name_key
from core.accounts.access import Caller
from core.accounts.audit import audit
from workflows.privacy.erasing import erase_call

MAX_CALLS = 500  # at a time


@dataclass(frozen=True)
class Match:
    call: Call
    matched_on: str  # the detail that is this caller's; empty where the call only mentions such words


@dataclass(frozen=True)
class Found:
    matches: list[Match]
    has_more: bool


def find_calls(caller: str, *, by: Caller) -> Found:
    """The newest calls that a phone number, an address, a name or a customer's id finds."""
    if not (caller := caller.replace("\0", "").strip().strip('"“”')):
        return Found([], has_more=False)
    found = search(visible_calls(by), caller).select_related("channel").order_by("-started_at", "-id")
    calls = list(found[: MAX_CALLS + 1])
    return Found([Match(call, _matched_on(call, caller)) for call in calls[:MAX_CALLS]], len(calls) > MAX_CALLS)


def _matched_on(call: Call, caller: str) -> str:
    number, masked, name = phone_numbers.parse(caller), pseudonym(caller), name_key(caller)
    for label, value in (*metadata_values(call.metadata), ("file name", call.name), ("external id", call.external_id)):
        has_number = number and any(map(number.is_same, phone_numbers.find(value)))
        if has_number or name_key(value) == name or (masked and masked in value):
            return label
    return ""


def erase_calls(ids: Collection[int], *, by: Caller) -> list[int]:
    """Gives the ids that were erased. Each call has its own transaction, so that other writers get their turn."""
    calls = list(visible_calls(by).filter(pk__in=ids).order_by("pk"))
    erased = [call.pk for call in calls]
    for call in calls:
        erase_call(call, by=by)
    if erased:
        audit(by, "erase caller", calls=erased)
    return erased
