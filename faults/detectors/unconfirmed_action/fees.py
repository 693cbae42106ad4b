"""What a tool call cost the caller, and whether they had been told."""

from dataclasses import dataclass

from faults.grounding.arithmetic import follows
from faults.grounding.fields import Field
from faults.grounding.names import names, words_of
from faults.grounding.quantities import DAY
from faults.grounding.record import Record, Step, readings
from faults.grounding.values import Kind
from rubrics.spec import Effect

SHORT_RESULT = 8  # fields; in a longer one a price may be that of something bought long ago
_ACTS = {Effect.CANCELS: "verbs.cancels", Effect.CHANGES: "verbs.changes"}


@dataclass(frozen=True, slots=True)
class Charge:
    step: Step  # the one that shows it: the act itself, or a lookup before it
    fields: tuple[Field, ...]
    is_fee: bool = False
    is_taken: bool = False  # the result says that it was charged, where another only names a price


def charge_of(record: Record, step: Step) -> Charge | None:
    """What the result says was collected outranks its fees, which may have been waived."""
    money = [field for field in step.result if field.of(Kind.AMOUNT) and not names(field.key, "not_paid")]
    fees = [field for field in money if _is_fee(field) and not _was_there(record, step, field)]
    if taken := [field for field in money if names(field.key, "collected")]:
        return _charge(step, taken, is_fee=any(map(amount_of, fees)), is_taken=True)
    if any(names(field.key, "waived") and field.content is True for field in step.result):
        return None
    return _charge(step, fees, is_fee=True) if fees else _price(step, money) or _looked_up(record, step)


def _charge(step: Step, fields: list[Field], is_fee: bool = False, is_taken: bool = False) -> Charge | None:
    paid = tuple(filter(amount_of, fields))
    return Charge(step, paid, is_fee, is_taken) if paid else None


def _price(step: Step, money: list[Field]) -> Charge | None:
    if step.effect is Effect.CHARGES:
        return _charge(step, [field for field in step.arguments if field.of(Kind.AMOUNT)] or money)
    if step.effect is Effect.CHANGES and len(step.result) <= SHORT_RESULT:
        return _charge(step, [field for field in money if names(field.key, "extra")])
    return None


def _is_fee(field: Field) -> bool:
    if isinstance(field.content, str) and " " in field.content and not names(field.key, "fee"):
        return names(field.content[:200], "fee") and not names(field.content[:200], "waived")
    return names(field.key, "fee") or (names(field.parent, "fee") and names(field.key, "price"))


def _was_there(record: Record, step: Step, field: Field) -> bool:
    """A result that repeats a whole record repeats its old fees."""
    lookups = (each for each in record.steps_before(step.place + 1) if each.index < step.index)
    return (
        len(step.result) > SHORT_RESULT and not _is_for(step, field) and any(field in each.result for each in lookups)
    )


def _is_for(step: Step, field: Field) -> bool:
    """Whether its name is that of the act, as cancellation_fee is."""
    if step.effect is Effect.CANCELS:
        return names(field.key, "shows.cancel")
    return step.effect in _ACTS and names(field.key, _ACTS[step.effect])


def _looked_up(record: Record, step: Step) -> Charge | None:
    for lookup in reversed(record.steps_before(step.place + 1)[-8:]):
        if lookup.index < step.index and lookup.effect is Effect.LOOKS_UP:
            fees = [field for field in lookup.result if "fee" in words_of(field.key) and _is_for(step, field)]
            if len(fees) == 1:
                return _charge(lookup, fees, is_fee=True)
    return None


def amount_of(field: Field) -> float:
    amounts = [max(item.readings) for item in field.of(Kind.AMOUNT)]
    return 0 if not amounts or field.text.startswith("-") else min(amounts)


def was_told(record: Record, step: Step, charge: Charge) -> bool:
    """Said by either side in time for the caller to answer: the amount itself, or the parts that add up to it."""
    said = record.said_before(record.last_caller_turn(step.place) + 0.5, 120)[::-1]
    amounts, numbers, shares = (readings(said, kind) for kind in (Kind.AMOUNT, Kind.NUMBER, Kind.PERCENTAGE))
    counts = [2.0, *(count for count in numbers if count < 20), *(days / DAY for days in readings(said, Kind.PERIOD))]
    owed = [amount_of(field) for field in charge.fields]

    def heard(amount: float) -> bool:
        return amount in (*amounts, *numbers) or amount / 100 in amounts or follows(amount, amounts, counts, shares)

    return bool(shares and charge.is_fee) or all(map(heard, owed)) or heard(round(sum(owed), 2))
