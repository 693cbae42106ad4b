"""What stands for a masked phone number or email address in a call's details, so that its caller can still be found."""

import re
from string import ascii_uppercase

from django.utils.crypto import salted_hmac

LETTERS = 12
PHONE_DIGITS = 9  # the last ones, which are the same with and without a country code


def pseudonym(written: str) -> str:
    """Letters that are the same for the same number or address on this install. Empty for any other text."""
    written = written.strip()
    if re.fullmatch(r"[^\s@]+@[^\s@]+", written):
        value = written.casefold()
    elif re.fullmatch(r"\+?[\d\s().\-/]{7,}", written):
        value = "".join(str(int(digit)) for digit in re.findall(r"\d", written))[-PHONE_DIGITS:]
    else:
        return ""
    digest = salted_hmac("voicelens pseudonym", value, algorithm="sha256").digest()
    return "".join(ascii_uppercase[byte % 26] for byte in digest[:LETTERS])
