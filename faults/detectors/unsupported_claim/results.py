"""The fields of a recent result that say otherwise than a figure of the agent's."""

from faults.findings import Evidence
from faults.grounding.fields import Field
from faults.grounding.known import agree
from faults.grounding.names import names
from faults.grounding.record import Record, Step, Utterance
from faults.grounding.values import Kind, Value

FEW_FIELDS = 60  # a result that is any longer holds too much to say which of it was meant


def in_a_result(record: Record, said: Utterance, value: Value, before: int) -> Evidence | None:
    """A result that the agent is reporting has a value of this kind, which the turn leaves unsaid."""
    spoken = [
        item for each in record.said_in(said.place) for item in each.values if item.sure or item.kind is value.kind
    ]
    for step in _being_reported(record, said, value, before):
        rivals = _rival_fields(step, value)
        unsaid = [field for field in rivals if not any(agree(item, field.values) for item in spoken)]
        if unsaid and (len(unsaid) == len(rivals) or value.kind is Kind.TIME):
            return step.evidence(*unsaid[:4])
    return None


def _being_reported(record: Record, said: Utterance, value: Value, before: int) -> list[Step]:
    """The short results of the last two exchanges, the latest first. A weekday is named too often to look that far."""
    since = record.last_caller_turn(said.place)
    since = since if value.kind is Kind.WEEKDAY else record.last_caller_turn(since)
    recent = (step for step in reversed(record.steps_before(before)) if step.place >= since or step.after is None)
    return [step for step in recent if step.worked is not False and len(step.result) <= FEW_FIELDS]


def _rival_fields(step: Step, value: Value) -> list[Field]:
    """In a short result with no field that is plainly money, any figure may be the amount."""
    fields = [field for field in step.result if _is_news(step, field, value)]
    rivals = [field for field in fields if any(is_rival(value, item) for item in field.values)]
    if rivals or value.kind is not Kind.AMOUNT or len(fields) > 5:
        return rivals
    return [field for field in fields if type(field.content) in (int, float) and not _is_no_money(field)]


def _is_news(step: Step, field: Field, value: Value) -> bool:
    echoed = value.kind is Kind.CODE and any(field.text == each.text for each in step.arguments)
    return not (echoed or names(field.key, "timestamp") or names(field.key, "birth"))


def _is_no_money(field: Field) -> bool:
    named = any(names(field.key, kind) for kind in ("not_money", "identifier", "count", "stock", "status"))
    return named or any(item.kind in (Kind.PERIOD, Kind.TIME) for item in field.values) or float(field.content) < 10


def is_rival(value: Value, other: Value) -> bool:
    if value.kind is Kind.WEEKDAY:
        return other.kind is Kind.WEEKDAY or (other.kind is Kind.DATE and other.year > 2020)
    if value.kind is Kind.CODE and other.kind is Kind.CODE:
        code, said = max(other.readings, key=len), max(value.readings, key=len)
        return (
            abs(len(code) - len(said)) <= 1 and not code.replace("0", "").isalpha() and code.isdigit() == said.isdigit()
        )
    return other.kind is value.kind and other.sure
