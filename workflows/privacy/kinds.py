"""What can be masked, and how a placeholder is spelled."""

import re
from enum import StrEnum


class Kind(StrEnum):
    CARD = "card"
    SECURITY_CODE = "security_code"
    NATIONAL_ID = "national_id"
    BIRTH_DATE = "birth_date"
    PHONE = "phone"
    EMAIL = "email"
    KEYPAD = "keypad"


NAMES = dict(zip(Kind, ("CARD", "CODE", "ID", "DOB", "PHONE", "EMAIL", "KEYPAD"), strict=True))
# Lettered, not numbered: a digit in a placeholder would be read as one more number.
PLACEHOLDER = re.compile(rf"\[(?:{'|'.join(NAMES.values())})_[A-Z]+\]")


def kind_of(placeholder: str) -> Kind:
    return next(kind for kind, name in NAMES.items() if placeholder.startswith(f"[{name}_"))
