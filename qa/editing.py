"""Saving a cohort, with its sections, criteria and metrics, from plain values."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import asdict
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model

from qa.evaluation import forms
from qa.evaluation.items import SECTION, ItemSpec, section_problem
from qa.models import Cohort, Item
from qa.models.items import CriterionKind

Row = TypeVar("Row", bound=Model)
ITEM_LISTS = ("sections", "criteria", "metrics")
_KINDS = {"sections": SECTION, "criteria": CriterionKind.QUESTION, "metrics": ""}  # of a new item that names none


class InvalidItemError(Exception):
    """`problems` goes by list, position and field, which is deeper than a ValidationError can hold."""

    def __init__(self, list_name: str, position: int, error: ValidationError) -> None:
        self.problems = {list_name: {str(position): error.message_dict}}
        super().__init__(self.problems)


def checked_copy(row: Row, values: Mapping[str, Any], exclude: tuple[str, ...] = ()) -> Row:
    """The row as it would be saved, checked by the rules that the admin applies."""
    row = copy(row)
    for name, value in values.items():
        setattr(row, name, value)
    row.full_clean(exclude=[*exclude, *(field.name for field in row._meta.fields if not field.editable)])
    return row


def replace_items(cohort: Cohort, list_name: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Each row updates the item with its id, else the one with its name. The items that no row claims are deleted."""
    unclaimed = {item.pk: item for item in getattr(cohort, list_name)}
    names, saved = {pk: item.name for pk, item in unclaimed.items()}, []
    by_id = {position: unclaimed.pop(row["id"], None) for position, row in enumerate(rows) if "id" in row}
    for position, row in enumerate(rows):
        # An id of another cohort's, as in a copy of it, makes a new item.
        namesake = next((pk for pk, item in unclaimed.items() if item.name == row.get("name")), None)
        blank = Item(cohort=cohort, kind=_KINDS[list_name])
        item = by_id.get(position) or unclaimed.pop(namesake, blank)
        values = {field: value for field, value in row.items() if field != "id"}
        if values.get("kind", item.kind) != item.kind:
            values = {"target": None, "worst": None} | values
        try:
            saved.append(checked_copy(item, values, exclude=("cohort",)))
        except ValidationError as error:
            raise InvalidItemError(list_name, position, error) from None
    for item in saved:
        item.save()
    Item.objects.filter(pk__in=unclaimed).delete()
    # The list's items share out the places that they hold, so that the other lists' stay between them.
    for item, place in zip(saved, sorted(item.position for item in saved), strict=True):
        Item.objects.filter(pk=item.pk).exclude(position=place).update(position=place)
    if list_name == "sections":
        now = {item.pk: item.name for item in saved}
        _follow_sections(cohort, {name: now.get(pk, "") for pk, name in names.items()})


def _follow_sections(cohort: Cohort, new_names: Mapping[str, str]) -> None:
    """A renamed section keeps its questions, and those of a deleted one stay in the form."""
    for item in Item.objects.filter(cohort=cohort, section__in=new_names):
        Item.objects.filter(pk=item.pk).update(section=new_names[item.section])


def check_sections(cohort: Cohort) -> None:
    if problem := section_problem([item.spec for item in Item.objects.filter(cohort=cohort)]):
        raise ValidationError({"sections": problem})


def replace_form(cohort: Cohort, specs: Mapping[int, ItemSpec]) -> bool:
    """The cohort's items become these, in this order. A key that is no item's makes one. False if nothing differs."""
    stored = {item.pk: item.spec for item in Item.objects.filter(cohort=cohort)}
    if [(key, stored[key]) for key in forms.ordered(stored)] == list(specs.items()):
        return False
    Item.objects.filter(pk__in=stored.keys() - specs.keys()).delete()
    for position, (key, spec) in enumerate(specs.items(), 1):
        Item(pk=key if key in stored else None, cohort=cohort, position=position, **asdict(spec)).save()
    return True
