import re
from typing import Any

from django.core.exceptions import ValidationError

from qa.evaluation.items import LARGEST_NUMBER

MAX_METADATA_KEYS = 20


def ordinary_number(value: float) -> None:
    if not abs(value) <= LARGEST_NUMBER:  # so written that NaN is refused too
        raise ValidationError(f"Give a number no further from zero than {LARGEST_NUMBER:,.0f}.")


def metadata_filter(wanted: Any) -> None:
    if not isinstance(wanted, dict) or len(wanted) > MAX_METADATA_KEYS:
        raise ValidationError(
            f'Give up to {MAX_METADATA_KEYS} keys with their values, such as {{"campaign": "spring"}}.'
        )
    for key, value in wanted.items():
        if not re.fullmatch(r"[^\W\d][\w .:/-]*", key):
            raise ValidationError("A key starts with a letter and holds letters, digits, spaces and _ . : / -")
        if isinstance(value, int | float):
            ordinary_number(value if isinstance(value, float) else 0)
        elif not (isinstance(value, str) and value.isprintable()):
            raise ValidationError(f"The value of “{key}” must be one line of text, a number, true or false.")
