"""What a tool does: the rubric's word on it, or else what its name, its arguments and its result show."""

from collections.abc import Sequence
from functools import lru_cache

from faults.grounding.fields import Field
from faults.grounding.names import any_listed, label, names, words_of
from rubrics.spec import Effect

# The verbs whose noun decides: create_payment charges, add_note notes and transfer_funds charges.
_YIELD_TO = {
    Effect.BOOKS: (Effect.CHARGES, Effect.REFUNDS, Effect.CANCELS, Effect.NOTES),
    Effect.CHANGES: (Effect.NOTES,),
    Effect.SENDS: (Effect.CHARGES, Effect.REFUNDS),
    Effect.TRANSFERS: (Effect.CHARGES,),
    Effect.NOTES: (Effect.BOOKS, Effect.CHARGES),
}
_ALSO_NOUNS = {"order", "schedule", "bill", "email", "text", "mail", "sms", "record", "file", "request", "open", "book"}
_ALSO_NOUNS |= {"refund", "return", "charge", "transfer", "exchange", "purchase", "route", "hold", "store", "iade"}
_NOT_MONEY = {"link", "reminder", "receipt", "method", "confirmation", "plan", "card", "details"}


def effect_of(name: str, arguments: Sequence[Field], result: Sequence[Field]) -> Effect | None:
    """None where nothing tells."""
    asked = next((field.text for field in arguments if names(field.key, "action_fields")), "")
    by_name = named_effect(name)
    if by_name is Effect.TRANSFERS and any(field.key.lower() == "amount" for field in arguments):
        return Effect.CHARGES
    if by_name and label(words_of(name), "verbs"):
        return by_name
    return named_effect(asked) or by_name or _shown_effect(result)


@lru_cache(maxsize=4096)
def named_effect(name: str) -> Effect | None:
    words = words_of(name)
    noun = label(reversed(words), "nouns")
    if verb := _verb(words, noun):
        return _with_noun(Effect(verb), noun, words)
    acts = any_listed(words, "general_verbs") or noun in (Effect.LOOKS_UP, Effect.NOTES)
    return Effect(noun) if noun and acts else None


def _verb(words: tuple[str, ...], noun: str) -> str:
    """A word that may be a noun counts last: order_status looks up, and order_taxi books."""
    if words[:1] == ("book",):
        return Effect.BOOKS
    verb = label((word for word in words if word not in _ALSO_NOUNS), "verbs")
    return verb or (label(words, "verbs") if noun != Effect.LOOKS_UP else "")


def _with_noun(verb: Effect, noun: str, words: tuple[str, ...]) -> Effect:
    if "close" in words and any_listed(words, "not_cancelled"):
        return Effect.NOTES
    if words[0] in ("book", "reserve"):  # book_ticket is for a journey, where create_ticket is for support
        return Effect.BOOKS
    if "apply" in words and noun == Effect.REFUNDS:
        return Effect.REFUNDS
    return Effect(noun) if noun in _YIELD_TO.get(verb, ()) and _NOT_MONEY.isdisjoint(words) else verb


def _shown_effect(result: Sequence[Field]) -> Effect | None:
    """A cancelled status may be an old one that a lookup found, so only money that was taken is plain enough."""
    taken = any(names(field.key, "collected") and field.key.endswith("ed") and field.content for field in result)
    return Effect.CHARGES if taken and len(result) < 6 else None
