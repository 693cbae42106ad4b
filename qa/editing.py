"""Saving a cohort, with its criteria and metrics, from plain values."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model

from qa.models import Cohort, Item
from qa.models.items import CriterionKind

Row = TypeVar("Row", bound=Model)
ITEM_LISTS = ("criteria", "metrics")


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
    by_id = {position: unclaimed.pop(row["id"], None) for position, row in enumerate(rows) if "id" in row}
    for position, row in enumerate(rows):
        # An id of another cohort's, as in a copy of it, makes a new item.
        namesake = next((pk for pk, item in unclaimed.items() if item.name == row.get("name")), None)
        blank = Item(cohort=cohort, kind=CriterionKind.QUESTION if list_name == "criteria" else "")
        item = by_id.get(position) or unclaimed.pop(namesake, blank)
        values = {field: value for field, value in row.items() if field != "id"}
        if values.get("kind", item.kind) != item.kind:
            values = {"target": None, "worst": None} | values
        try:
            checked_copy(item, values, exclude=("cohort",)).save()
        except ValidationError as error:
            raise InvalidItemError(list_name, position, error) from None
    Item.objects.filter(pk__in=unclaimed).delete()
