"""Every value in a sentence. Where two readers want the same words, the first has them."""

import re
from collections.abc import Iterable

from faults.grounding import quantities
from faults.grounding.codes import codes
from faults.grounding.dates import dates, weekdays
from faults.grounding.sentences import Sentence
from faults.grounding.times import times
from faults.grounding.values import Value

_FIGURE = re.compile(r"\d")
_LETTER = re.compile(r" [a-z](?= )")


def read_values(sentence: Sentence) -> list[Value]:
    found: list[Value] = []
    taken: set[int] = set()

    def take(values: Iterable[Value]) -> None:
        for item in values:
            if taken.isdisjoint(range(item.start, item.end)):
                found.append(item)
                taken.update(range(item.start, item.end) if item.sure else ())

    if sentence.has("weekday"):
        take(weekdays(sentence))
    if _FIGURE.search("".join(sentence.words)) or sentence.has("period") or sentence.has("named_time"):
        take(quantities.amounts(sentence))
        take(quantities.percentages(sentence))
        take(quantities.periods(sentence))
        take(dates(sentence))
        take(times(sentence, taken))
        take(quantities.numbers(sentence, taken))
    elif not _may_spell(sentence):
        return found
    found += codes(sentence, taken)
    return found


def _may_spell(sentence: Sentence) -> bool:
    letters = len(_LETTER.findall(f" {' '.join(sentence.words)} "))
    return letters + len(sentence.marks("letter")) > (2 if len(sentence.words) > 6 else 0)
