"""The agent said the same thing twice in one turn.

A voice agent does this when a false barge-in makes it start its reply again. It takes a run of six or more words
that is said and then begun again. Not counted: a number or a spelling read back, options or steps that are built
alike, and a phrase that comes back in another sentence. A warning, and a danger at three copies.
"""

import operator
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from calls.conversation import Conversation, Role
from faults.dialogue.speech import Speech, speeches
from faults.dialogue.terms import DETAIL, Meaning
from faults.exclusions import Exclusions
from faults.findings import Evidence, Finding, Need, Rules, Severity
from faults.traits import Traits, TunableSetting

CODE = "SELF_REPEAT"
NEEDS: set[Need] = set()
SETTINGS = ("self_repeat_words", "self_repeat_danger_copies")
TRAITS = Traits(
    "Said twice in one turn",
    tunable=(TunableSetting("self_repeat_words", CODE, operator.ge, candidates=(4, 5, 6, 7, 8, 9, 10, 12, 15)),),
)

_CODE_SYMBOLS = 3  # digits or letters in a row that make a number worth reading back
_LONG_CODE_SYMBOLS = 5
_ENDING_WORDS = 20
_LEAD_INS = "interjections backchannels greetings acceptances saying_again"
_FIRST_UNSPACED = "\u0e00"  # from Thai on, a lone character is a word, not a letter being spelled
_QUICKEST_WORD_SECONDS = 0.07  # nobody speaks a whole sentence faster


@dataclass
class Repeat:
    """A run of words that a speech holds more than once."""

    speech: Speech
    found: list[int]  # where each copy starts
    size: int
    least: int  # the fewest words that count
    rule = "run_said_twice"

    @cached_property
    def spoken(self) -> list[int]:
        return [start for start in self.found if _was_spoken(start, self.size, self.speech)]

    @cached_property
    def starts(self) -> list[int]:
        """The most spoken copies with no reply or long pause between them."""
        groups = [self.spoken[:1]]
        for before, start in pairwise(self.spoken):
            if self.speech.resumptions.any_within(before + self.size, start + 1):
                groups.append([])
            groups[-1].append(start)
        return max(groups, key=len)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        starts = self.starts if len(self.starts) > 1 else self.found
        return tuple(item for start in starts for item in self.speech.quotes(start, start + self.size))

    @cached_property
    def has_content_between(self) -> bool:
        """Whether the first two copies are parted by more than small words and a word cut short."""
        (first, second, *_), words = self.starts, self.speech.words
        end = first + self.size
        cut_short = "".join(words[second + self.size : second + self.size + 1]).startswith(words[end])
        return self.speech.content.any_within(end + cut_short, second)

    @cached_property
    def endings(self) -> tuple[range, range]:
        """The words with which each of the first two copies goes on, to the end of its sentence."""
        (first, second, *_), speech = self.starts, self.speech
        ends = first + self.size, second + self.size
        stops = [min(speech.sentence(end - 1)[1], end + _ENDING_WORDS) for end in ends]
        return range(speech.skip(_LEAD_INS, ends[0]), min(stops[0], second)), range(ends[1], stops[1])


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    settings = rules.detection
    for speech in speeches(conversation):
        if speech.role is not Role.AGENT:
            continue
        kept = EXCLUSIONS.keep(_repeats(speech, settings.self_repeat_words))
        if repeat := max(kept, key=lambda repeat: (len(repeat.starts), repeat.size), default=None):
            (first, second, *_), copies = repeat.starts, len(repeat.starts)
            yield Finding(
                CODE,
                Severity.DANGER if copies >= settings.self_repeat_danger_copies else Severity.WARNING,
                f"The agent said “{speech.written(first, first + repeat.size)}” {copies} times in one turn.",
                repeat.evidence,
                time=speech.turn_at(second).start,
                value=copies,
            )


def _repeats(speech: Speech, least: int) -> Iterator[Repeat]:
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
            yield Repeat(speech, starts, size, least)


def _shared(words: list[str], starts: list[int], size: int) -> int:
    """How far the copies go on alike."""
    room = min(end - start for start, end in zip(starts, [*starts[1:], len(words)], strict=True))
    while size < room and len({words[start + size] for start in starts}) == 1:
        size += 1
    return size


def _was_spoken(start: int, size: int, speech: Speech) -> bool:
    (turn, first), (last_turn, last) = speech.origins[start], speech.origins[start + size - 1]
    if turn is not last_turn or len(turn.words) != len(speech.as_written[turn.index]):
        return True
    began, ended = turn.words[first].start, turn.words[last].end
    return began is None or ended is None or ended - began >= _QUICKEST_WORD_SECONDS * (last - first + 1)


def recogniser_loop(repeat: Repeat) -> bool:
    """The copy takes no time, so the recogniser wrote it and nobody said it.

    "Your parcel will arrive on Friday morning" twice, with every word of the second at 4.2 s.
    """
    return len(repeat.spoken) < 2


def after_reply_or_pause(repeat: Repeat) -> bool:
    """A reply or a long pause came between the copies.

    A: Your parcel will arrive on Friday morning.
    (6 s)
    A: Your parcel will arrive on Friday morning.
    """
    return len(repeat.starts) < 2


def too_few_words(repeat: Repeat) -> bool:
    """The run is too short as it was said, where "I'll" is one word.

    A: I'll check that's right. I'll check that's right.
    """
    speech = repeat.speech
    counts = (
        len({(turn.index, place) for turn, place in speech.origins[start : start + repeat.size]})
        if speech.words[start].isascii()
        else repeat.size
        for start in repeat.starts
    )
    return max(counts) < repeat.least


def read_back(repeat: Repeat) -> bool:
    """It is a number or a spelling, said again so that it can be written down.

    A: Your reference is four seven one nine two. Again, your reference is four seven one nine two.
    """
    (first, second, *_), size, speech = repeat.starts, repeat.size, repeat.speech
    plain, longest, last = _symbols(speech, first, first + size)
    announced = bool(speech.spans_starting("saying_again", first + size, second))
    if longest < _CODE_SYMBOLS:
        return plain * 2 <= size or (announced and longest > 1)
    names_it = any(term.kind == DETAIL for term in speech.terms_starting(first, first + size))
    return plain < repeat.least or announced or last >= (_CODE_SYMBOLS if names_it else _LONG_CODE_SYMBOLS)


def _symbols(speech: Speech, start: int, end: int) -> tuple[int, int, int]:
    """How many plain words there are; and the digits or letters of the longest row, and of the row at the end."""
    plain = row = longest = 0
    for at, word in enumerate(speech.words[start:end], start):
        is_letter = len(word) == 1 and word < _FIRST_UNSPACED
        if word[0].isdigit() or is_letter or speech.has_within("spelling_words", at, at + 1):
            row += len(word) if word[0].isdigit() else 1
            longest = max(longest, row)
        else:
            plain, row = plain + 1, 0
    return plain, longest, row


def shared_frame(repeat: Repeat) -> bool:
    """Options, steps or the halves of a sentence are built alike, and go on differently.

    A: What date do you want to fly out, and what date do you want to fly back?
    """
    speech, (first, second, *_) = repeat.speech, repeat.starts
    ending, other_ending = repeat.endings
    if not ending:
        return False
    if not repeat.has_content_between:
        finished = speech.sentence_ends.any_within(first + repeat.size + 1, second + 1)
        is_joined = speech.has_within("pairings", second - 1, second) or speech.has_within(
            "alternatives", second - 1, second
        )
        return (
            (finished or is_joined)
            and bool(other_ending)
            and speech.words[ending[0]] not in _said(speech, other_ending)
        )
    ours, theirs = _meanings(speech, ending), _meanings(speech, other_ending)
    return not (ours <= theirs or (theirs <= ours and len(theirs) * 2 >= len(ours)))


def phrase_recurs(repeat: Repeat) -> bool:
    """The words come back in another sentence, so nothing was begun again.

    A: We deliver to the front desk of the building. Returns also go to the front desk of the building.
    """
    speech, (first, second, *_) = repeat.speech, repeat.starts
    if repeat.has_content_between:
        breaks_off = second in speech.breaks and not speech.sentence_ends.any_within(first + 1, second + 1)
        return not (_opens_sentence(speech, first) and (breaks_off or _opens_sentence(speech, second)))
    ends_a_sentence = first + repeat.size in speech.sentence_ends and first not in speech.breaks
    return ends_a_sentence and not _opens_sentence(speech, first) and bool(_meanings(speech, repeat.endings[1]))


def said_of_another_thing(repeat: Repeat) -> bool:
    """One sentence is said of each of two things.

    A: The first is the Ritz. It has free parking and a pool. The second is the Savoy. It has free parking and a pool.
    """
    speech, (first, second, *_) = repeat.speech, repeat.starts
    end = first + repeat.size
    introduces_another = speech.content.any_within(speech.sentence(end - 1)[1], second)
    is_one_sentence = not speech.sentence_ends.any_within(first + 1, end)
    return introduces_another and is_one_sentence and speech.content.any_within(speech.turn_span(first)[0], first)


def _opens_sentence(speech: Speech, at: int) -> bool:
    start = max(speech.sentence(at)[0], speech.turn_span(at)[0])
    return speech.skip(_LEAD_INS, start) >= at


def _said(speech: Speech, places: range) -> list[str]:
    return speech.words[places.start : places.stop]


def _meanings(speech: Speech, places: range) -> set[Meaning]:
    return {term.meaning for term in speech.terms_starting(places.start, places.stop) if term.has_content}


EXCLUSIONS = Exclusions(
    CODE,
    recogniser_loop,
    after_reply_or_pause,
    too_few_words,
    read_back,
    shared_frame,
    phrase_recurs,
    said_of_another_thing,
)
