"""Every value in a sentence. Where two readers want the same words, the first has them."""

from collections.abc import Iterable

from faults.grounding import quantities
from faults.grounding.codes import codes
from faults.grounding.dates import dates, weekdays
from faults.grounding.sentences import Sentence
from faults.grounding.times import times
from faults.grounding.values import Value


def read_values(sentence: Sentence) -> list[Value]:
    found: list[Value] = []
    taken: set[int] = set()

    def take(values: Iterable[Value]) -> None:
        for item in values:
            if taken.isdisjoint(range(item.start, item.end)):
                found.append(item)
                taken.update(range(item.start, item.end) if item.sure else ())

    take(weekdays(sentence))
    if any(word[0] in "0123456789#" for word in sentence.words) or sentence.has("period") or sentence.has("named_time"):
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
    letters = sum(len(word) == 1 and word.isalpha() for word in sentence.words)
    return letters + len(sentence.marks("letter")) > 2
