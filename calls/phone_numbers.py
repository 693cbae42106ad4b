"""Telling that two spellings are one phone number: +61 412 345 678, 0061412345678 and (0412) 345-678."""

import re
from dataclasses import dataclass

SHORTEST, LONGEST = 7, 15  # digits
WRITTEN = re.compile(r"(?<![^\W_])\(?\+?\(?\d(?:[\s()./\N{HYPHEN}-\N{EN DASH}-]{0,3}\d){6,17}(?![^\W_])")
_INTERNATIONAL_PREFIX = re.compile(r"\+|00|011(?=\d{10})")
# No country code begins another, so its first digits give its length (ITU-T E.164).
_COUNTRY_CODE = re.compile(r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3}")


@dataclass(frozen=True)
class PhoneNumber:
    digits: str  # without a dialling prefix
    is_international: bool  # known to begin with a country code
    national: str  # what is left if it does begin with one; empty if it cannot

    def stored_keys(self) -> list[str]:
        return self._keys(own="n", shortened="s")

    def wanted_keys(self) -> list[str]:
        """Has one of the stored keys of every spelling of this number."""
        return self._keys(own="s", shortened="n")

    def _keys(self, *, own: str, shortened: str) -> list[str]:
        """Equal digits meet under w, and a national number meets one less its country code under n or s."""
        forms = {"w": self.digits, own: "" if self.is_international else self.digits, shortened: self.national}
        return [letter + digits for letter, digits in forms.items() if digits]

    def is_same(self, other: "PhoneNumber") -> bool:
        return not set(self.wanted_keys()).isdisjoint(other.stored_keys())


def parse(written: str) -> PhoneNumber | None:
    """None unless all of the text is a number."""
    if not WRITTEN.fullmatch(written.strip()):
        return None
    dialled = "".join(sign if sign == "+" else str(int(sign)) for sign in re.findall(r"[+\d]", written))
    prefix = _INTERNATIONAL_PREFIX.match(dialled)
    if prefix and "(0)" in written:  # +44 (0)20 …
        return parse(written.replace("(0)", " "))
    digits = dialled[prefix.end() if prefix else 0 :].lstrip("0")
    if not SHORTEST <= len(digits) <= LONGEST:
        return None
    has_trunk_prefix = not prefix and dialled.startswith("0")
    national = "" if has_trunk_prefix else _COUNTRY_CODE.sub("", digits, count=1).lstrip("0")
    return PhoneNumber(digits, bool(prefix), national if len(national) >= SHORTEST else "")


def find(text: str) -> list[PhoneNumber]:
    """A long unbroken run of digits counts by itself too, as in the file name 0412345678-1405.wav."""
    candidates = dict.fromkeys([*WRITTEN.findall(text), *re.findall(r"\+?\d{9,}", text)])
    return list(dict.fromkeys(filter(None, map(parse, candidates))))
