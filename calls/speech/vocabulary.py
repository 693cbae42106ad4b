"""A channel's names, spelt as the channel spells them.

The recogniser is never shown the names, because it then writes them where nobody said them. Instead, a name that it
did hear and spelt nearly right is respelt.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from calls.conversation import Word

NEAR = 75  # of 100
SHORTEST_NAME = 5  # letters; a shorter one is near too many others
DOUBTFUL = 0.5


def respell(words: Sequence[Word], names: Sequence[str]) -> list[Word]:
    spelt = list(words)
    for name in (name.strip() for name in names if len(_letters(name)) >= SHORTEST_NAME):
        at = 0
        while at < len(spelt):
            if size := _words_of_name(spelt, at, name, names):
                first, last = spelt[at], spelt[at + size - 1]
                ending = re.sub(r"^.*\w", "", last.text)
                spelt[at : at + size] = _spread(name + ending, replace(first, end=last.end))
                at += len(name.split()) - 1
            at += 1
    return spelt


def _words_of_name(words: Sequence[Word], at: int, name: str, names: Sequence[str]) -> int:
    """How many of the words from `at` are this name, or 0."""
    correlation, size = _nearest(words, at, name)
    if correlation < NEAR or correlation < _nearest(words, at + 1, name)[0]:
        return 0
    heard, wanted = _joined(words[at : at + size]), _letters(name)
    with_an_ending = wanted in (heard[:-1], heard[:-2])
    if with_an_ending or abs(len(heard) - len(wanted)) > 2 or heard in set(map(_letters, names)) - {wanted}:
        return 0
    parts = {_letters(part) for part in name.split()}
    misheard = [place for place in range(at, at + size) if _letters(words[place].text) not in parts]
    # Nearness alone is not enough: a clearly heard Robert is not the Roberts on the list.
    borne_out = heard == wanted or len(misheard) < size or all(_is_doubtful(words[place]) for place in misheard)
    return size if misheard and borne_out and all(_is_written_as_a_name(words, place) for place in misheard) else 0


def _nearest(words: Sequence[Word], at: int, name: str) -> tuple[float, int]:
    """How like the name the words from `at` are, and how many. Whisper may join two of its words, or split one."""
    count = len(name.split())
    sizes = range(max(1, count - 1), min(count + 1, len(words) - at) + 1)
    return max(((fuzz.ratio(_joined(words[at : at + size]), _letters(name)), size) for size in sizes), default=(0, 0))


def _is_doubtful(word: Word) -> bool:
    return (word.confidence or 0) < DOUBTFUL


def _is_written_as_a_name(words: Sequence[Word], at: int) -> bool:
    """An ordinary word is left alone, however near to a name it is."""
    opens_sentence = at == 0 or words[at - 1].text[-1] in ".?!"
    return words[at].text[0].isupper() and not opens_sentence


def _joined(words: Sequence[Word]) -> str:
    return _letters("".join(word.text for word in words))


def _spread(text: str, over: Word) -> list[Word]:
    parts = text.split()
    start = over.start or 0
    step = ((over.end or 0) - start) / len(parts)
    return [
        replace(over, text=part, start=round(start + at * step, 2), end=round(start + (at + 1) * step, 2))
        for at, part in enumerate(parts)
    ]


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
