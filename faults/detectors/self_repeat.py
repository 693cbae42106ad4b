"""The agent said the same thing twice in one turn.

A voice agent does this when a false barge-in makes it start its reply again. It takes a run of six or more words,
said twice. Not counted: a number or a spelling read back, and two sentences built alike that say different things.
A warning, and a danger at three copies.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from calls.conversation import Conversation, Role
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import DETAIL
from faults.findings import Finding, Need, Rules, Severity
from faults.traits import Traits

CODE = "SELF_REPEAT"
NEEDS: set[Need] = set()
SETTINGS = ("self_repeat_words", "self_repeat_danger_copies")
TRAITS = Traits("Said twice in one turn")

_CODE_SYMBOLS = 3  # digits or letters in a row that make a number worth reading back
_LONG_CODE_SYMBOLS = 5
_FAR_WORDS = 20
_FIRST_UNSPACED = "\u0e00"  # from Thai on, a lone character is a word, not a letter being spelled
_QUICKEST_WORD_SECONDS = 0.07  # nobody speaks a whole sentence faster


class _Repeat(NamedTuple):
    starts: list[int]
    size: int


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    for speech in speeches(conversation):
        if speech.role is not Role.AGENT:
            continue
        found = (repeat for repeat in _repeats(speech, settings.self_repeat_words) if not _is_parallel(repeat, speech))
        if repeat := max(found, key=lambda repeat: (len(repeat.starts), repeat.size), default=None):
            (first, second, *_), size = repeat
            copies = len(repeat.starts)
            yield Finding(
                CODE,
                Severity.DANGER if copies >= settings.self_repeat_danger_copies else Severity.WARNING,
                f"The agent said “{speech.written(first, first + size)}” {copies} times in one turn.",
                tuple(item for start in repeat.starts for item in speech.quotes(start, start + size)),
                time=speech.turn_at(second).start,
                value=copies,
            )


def _repeats(speech: Speech, least: int) -> Iterator[_Repeat]:
    words = speech.words
    if len(words) - len(set(words)) < least:
        return
    places: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for at in range(len(words) - least + 1):
        starts = places[tuple(words[at : at + least])]
        if not starts or at >= starts[-1] + least:
            starts.append(at)
    seen: set[tuple[int, int]] = set()  # each later run inside a repeat is the same repeat again
    for starts in places.values():
        if len(starts) > 1 and (starts[0], len(starts)) not in seen:
            size = _shared(words, starts, least)
            seen.update((start + at, len(starts)) for start in starts for at in range(size))
            repeat = _Repeat(_in_one_breath([at for at in starts if _was_spoken(at, size, speech)], size, speech), size)
            if (
                len(repeat.starts) > 1
                and _word_count(repeat, speech) >= least
                and not _is_read_back(repeat, speech, least)
            ):
                yield repeat


def _shared(words: list[str], starts: list[int], size: int) -> int:
    """How far the copies go on alike."""
    room = min(end - start for start, end in zip(starts, [*starts[1:], len(words)], strict=True))
    while size < room and len({words[start + size] for start in starts}) == 1:
        size += 1
    return size


def _in_one_breath(starts: list[int], size: int, speech: Speech) -> list[int]:
    """The most copies with no reply or long pause between them."""
    groups = [starts[:1]]
    for before, start in pairwise(starts):
        if speech.resumptions.isdisjoint(range(before + size, start + 1)):
            groups[-1].append(start)
        else:
            groups.append([start])
    return max(groups, key=len)


def _was_spoken(start: int, size: int, speech: Speech) -> bool:
    """A recogniser that loops has no sound to put under its copy, so the words take no time."""
    (turn, first), (last_turn, last) = speech.origins[start], speech.origins[start + size - 1]
    if turn is not last_turn or len(turn.words) != len(turn.text.split()):
        return True
    began, ended = turn.words[first].start, turn.words[last].end
    return began is None or ended is None or ended - began >= _QUICKEST_WORD_SECONDS * (last - first + 1)


def _word_count(repeat: _Repeat, speech: Speech) -> int:
    """Words as they were said: "I'll" is one."""
    return max(
        len({(turn.index, place) for turn, place in speech.origins[start : start + repeat.size]})
        if speech.words[start].isascii()
        else repeat.size
        for start in repeat.starts
    )


def _is_read_back(repeat: _Repeat, speech: Speech, least: int) -> bool:
    (first, second, *_), size = repeat
    spelled = {at for start, end in speech.spans("spelling_words") for at in range(start, end)}
    plain = symbols = longest = 0
    for at in range(first, first + size):
        word = speech.words[at]
        if word[0].isdigit() or (len(word) == 1 and word < _FIRST_UNSPACED) or at in spelled:
            symbols += len(word) if word[0].isdigit() else 1
            longest = max(longest, symbols)
        else:
            plain, symbols = plain + 1, 0
    announced = any(first + size <= start <= second for start, _ in speech.spans("saying_again"))
    if longest < _CODE_SYMBOLS:
        return plain * 2 <= size or (announced and longest > 1)
    names_it = any(term.kind == DETAIL and first <= term.start < first + size for term in speech.terms)
    return plain < least or announced or symbols >= (_CODE_SYMBOLS if names_it else _LONG_CODE_SYMBOLS)


def _is_parallel(repeat: _Repeat, speech: Speech) -> bool:
    """ "To pay by card, press one. To pay by transfer, press two": the copies differ where it matters."""
    (first, second, *_), size = repeat
    content = {at for term in speech.terms if term.has_content for at in range(term.start, term.end)}
    cut_short = "".join(speech.words[second + size : second + size + 1]).startswith(speech.words[first + size])
    if content.isdisjoint(range(first + size + cut_short, second)):
        return False
    if content.isdisjoint(range(first, first + size)) and second - first > 2 * size:
        return True  # a turn of phrase, such as "what I think we should do"
    if second - first - size > _FAR_WORDS and first and first not in speech.breaks:
        return True  # the end of one sentence recurs in a later one: nothing was started again

    def differs(*sides: tuple[int, int]) -> bool:
        return all(word in content and edge not in speech.breaks for word, edge in sides)

    ends = (first + size, second + size)
    return differs(*((end, end) for end in ends)) or differs(*((start - 1, start) for start in (first, second)))
