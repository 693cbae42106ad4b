"""What a judge's explanation adds to its question."""

import re

STEM = 4
NOT_FOUND = "Nothing in the call shows this."
_GRAMMAR = """a an the this that these of to for in on at by with and or if it its they their them he she his her
    do does did is are was were be been has have had will would can could should not no yes never any some s t didn"""
_FRAMES = ("The call does not show that", "The mark is how strongly the call", "of the turns bear this out")


def beyond(question: str, explanation: str) -> str:
    """Without the sentences that only say the question back, as a statement or as its denial."""
    sentences = re.split(r"(?<=[.!?])\s+(?=[A-Z])", explanation)
    return " ".join(filter(None, (_in_short(sentence, _stems(question)) for sentence in sentences)))


def _in_short(sentence: str, asked: set[str]) -> str:
    frame = next((frame for frame in _FRAMES if frame in sentence), "")
    if frame:
        return NOT_FOUND if frame == _FRAMES[0] else ""
    said = _stems(sentence)
    changed = {stem[0] for stem in asked - said}  # "give" becomes "gave"
    is_echo = len(said & asked) * 2 >= len(asked) and all(stem[0] in changed for stem in said - asked)
    return "" if is_echo and len(said - asked) <= 1 else sentence


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"\w+", text.casefold())) - set(_GRAMMAR.split())
    return {word if word.isdigit() else (re.sub(r"(?<=..)(?:ed|es|e|s|ing)$", "", word))[:STEM] for word in words}
