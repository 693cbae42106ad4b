"""Comparing people's names."""

import unicodedata


def name_key(name: str) -> str:
    """The same for names that differ only in letter case or spacing, Turkish İ and ı included."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(folded.replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i").split())
