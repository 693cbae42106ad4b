"""A speaker's stretch of talk as the detectors read it: pieces joined, stutters dropped, cues looked up."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from operator import itemgetter

from calls.conversation import Conversation, Turn
from calls.timing import once_per_call
from faults.dialogue.positions import Positions
from faults.dialogue.terms import Term, vocabulary
from faults.findings import Evidence, quote
from rubrics.language import is_backchannel, lexicon, phrase_list, tokens
from rubrics.language.patterns import Span
from rubrics.language.reading import read

_SENTENCE_ENDS = (".", "?", "!", "؟", "。", "？")
_QUESTION_ENDS = ("?", "؟", "？", "?!")
_TRAILING_OFF = ("..", "…")
_LONG_PAUSE_SECONDS = 3.0
_LONGEST_STUTTER = 2
_LONGER_THAN_A_PHRASE = 64  # words


class Speech:
    """Consecutive turns of one speaker. Positions count `words`."""

    def __init__(self, turns: Sequence[Turn], conversation: Conversation) -> None:
        self.turns, self.role, self.code = tuple(turns), turns[0].role, conversation.language
        self.words: list[str] = []
        self.origins: list[tuple[Turn, int]] = []  # each word's turn, and its place in that turn's text
        self.breaks = Positions()  # words that follow any punctuation
        self.sentence_ends = Positions()
        self.question_ends = Positions()
        self.resumptions = Positions()  # words that follow a reply or a long pause
        self.as_written = {turn.index: turn.text.split() for turn in turns}
        self._spans: dict[str, list[Span]] = {}
        self._skips: dict[str, dict[int, int]] = {}
        self._add(turns[0])
        for before, turn in pairwise(turns):
            if _resumes(before, turn, conversation):
                self.resumptions.add(len(self.words))
            self._add(turn)

    def _add(self, turn: Turn) -> None:
        said, places, breaks = read(turn.text, self.code)
        written = self.as_written[turn.index]
        for at, (word, place) in enumerate(zip(said, places, strict=True)):
            if written[place].endswith("-") and "".join(said[at + 1 : at + 2]).startswith(word):
                continue
            if at in breaks:
                self.breaks.add(len(self.words))
            self.words.append(word)
            self.origins.append((turn, place))
            if word in self.words[-1 - _LONGEST_STUTTER : -1]:
                self._drop_stutter()
            if at + 1 in breaks or at + 1 == len(said):
                self._punctuate(written[place : places[at + 1] if at + 1 < len(said) else None])

    def _drop_stutter(self) -> None:
        for size in range(1, _LONGEST_STUTTER + 1):
            start = len(self.words) - size
            again = self.words[start:]
            is_repeat = again == self.words[max(0, start - size) : start]
            is_stutter = is_repeat and self.sentence_ends.isdisjoint(range(start, start + size))
            if is_stutter and not (again[-1][0].isdigit() or len("".join(again)) == size > 1):
                del self.words[start:], self.origins[start:]
                self.breaks.difference_update(range(start, start + size))
                return

    def _punctuate(self, written: Sequence[str]) -> None:
        for item in written:
            if item.endswith(_SENTENCE_ENDS) and not item.endswith(_TRAILING_OFF) and not self._is_abbreviation(item):
                self.sentence_ends.add(len(self.words))
                self.breaks.add(len(self.words))
                if item.endswith(_QUESTION_ENDS):
                    self.question_ends.add(len(self.words))

    def _is_abbreviation(self, item: str) -> bool:
        return item.lower() in lexicon(self.code).get("abbreviations", ())

    @cached_property
    def terms(self) -> list[Term]:
        return list(vocabulary(self.code).terms(self.words))

    @cached_property
    def names(self) -> frozenset[str]:
        """The names of its terms."""
        return frozenset(term.name for term in self.terms)

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(term.kind for term in self.terms)

    @cached_property
    def content(self) -> Positions:
        """The words of its terms with content."""
        return Positions(at for term in self.terms if term.has_content for at in range(term.start, term.end))

    def terms_starting(self, start: int, end: int) -> list[Term]:
        """The terms that start in `range(start, end)`."""
        low, high = (bisect_left(self.terms, at, key=lambda term: term.start) for at in (start, end))
        return self.terms[low:high]

    def part(self, start: int, end: int) -> "Speech":
        """These words as if they were all that was said."""
        if (start, end) == (0, len(self.words)):
            return self
        part = object.__new__(Speech)
        part.turns, part.role, part.code, part.as_written = self.turns, self.role, self.code, self.as_written
        part._spans, part._skips = {}, {}
        part.words, part.origins = self.words[start:end], self.origins[start:end]
        part.breaks, part.sentence_ends, part.question_ends, part.resumptions = (
            places.part(start, end)
            for places in (self.breaks, self.sentence_ends, self.question_ends, self.resumptions)
        )
        return part

    def spans(self, key: str) -> list[Span]:
        """Where the phrases of a list are said, apart from within the look-alikes listed under `not_KEY`."""
        if key not in self._spans:
            found = list(phrase_list(key, self.code).spans(self.words))
            if found:
                others = phrase_list(f"not_{key}", self.code).spans(self.words)
                taken = {at for low, high in others if not self.is_broken(low, high) for at in range(low, high)}
                found = [span for span in found if taken.isdisjoint(range(*span))]
            self._spans[key] = found
        return self._spans[key]

    def spans_starting(self, key: str, first: int, last: int) -> list[Span]:
        """Those that start at `first`, at `last` or between."""
        spans = self.spans(key)
        return spans[bisect_left(spans, (first,)) : bisect_left(spans, (last + 1,))]

    def spans_ending(self, key: str, first: int, last: int) -> list[Span]:
        spans, end_of = self.spans(key), itemgetter(1)
        return spans[bisect_left(spans, first, key=end_of) : bisect_right(spans, last, key=end_of)]

    def has_near(self, key: str, term: Term, reach: int) -> bool:
        """Whether a phrase of the list is in the term's sentence, with at most `reach` words between them."""
        spans = self.spans(key)
        low = bisect_left(spans, term.start - reach, key=itemgetter(1))
        return any(
            not self.sentence_ends.any_within(min(end, term.end), max(start, term.start) + 1)
            for start, end in spans[low : bisect_left(spans, (term.end + reach + 1,))]
        )

    def has(self, *keys: str) -> bool:
        return any(map(self.spans, keys))

    def has_within(self, key: str, start: int, end: int) -> bool:
        spans = self.spans(key)
        after = bisect_left(spans, (end,))
        return after > 0 and start < spans[after - 1][1]

    def starts_with(self, key: str, at: int = 0) -> bool:
        spans = self.spans(key)
        first = bisect_left(spans, (at,))
        return first < len(spans) and spans[first][0] == at

    def is_only(self, keys: str, start: int = 0, end: int | None = None) -> bool:
        """Whether these words are nothing but phrases of these lists."""
        end = len(self.words) if end is None else end
        if end - start > _LONGER_THAN_A_PHRASE:
            return self.skip(keys, start) >= end
        return phrase_list(keys, self.code).covers(self.words[start:end])

    def skip(self, keys: str, at: int = 0) -> int:
        """The first word from here on that is no part of a phrase of these lists."""
        phrases, known, passed = phrase_list(keys, self.code), self._skips.setdefault(keys, {}), [at]
        while at not in known and (end := phrases.end(self.words, at)) > at:
            passed.append(at := end)
        at = known.get(at, at)
        known.update(dict.fromkeys(passed, at))
        return at

    def sentence(self, at: int) -> Span:
        """The sentence around a word. Without punctuation it runs between replies or long pauses."""
        after = bisect_right(self._edges, at)
        return self._edges[after - 1], self._edges[after]

    @cached_property
    def _edges(self) -> list[int]:
        return sorted({0, *self.sentence_ends, *self.resumptions, len(self.words)})

    def is_broken(self, start: int, end: int) -> bool:
        return self.breaks.any_within(start + 1, end)

    def turn_at(self, at: int) -> Turn:
        return self.origins[at][0]

    def turn_span(self, at: int) -> Span:
        """The words of the turn that holds this one."""
        index = self.turn_at(at).index
        start, end = (
            bisect_left(self.origins, each, key=lambda origin: origin[0].index) for each in (index, index + 1)
        )
        return start, end

    def is_name(self, term: Term) -> bool:
        """Whether it has a capital that is not just a sentence's first."""
        opens = term.start == 0 or term.start in self.sentence_ends
        return not opens and self.written(term.start, term.end).istitle()

    def written(self, start: int, end: int) -> str:
        return " ".join(item.text for item in self.quotes(start, end)).strip(".,;:!?¿¡،؟ ")

    def quotes(self, start: int = 0, end: int | None = None) -> Iterator[Evidence]:
        """These words as they were written, one excerpt a turn."""
        end = len(self.words) if end is None else end
        for _, group in groupby(self.origins[start:end], key=lambda origin: origin[0].index):
            (turn, first), (_, last) = (origins := list(group))[0], origins[-1]
            goes_on = end < len(self.words) and self.turn_at(end) is turn
            yield quote(
                turn,
                " ".join(self.as_written[turn.index][first : max(self.origins[end][1], last + 1) if goes_on else None]),
            )


def gap(before: Turn, turn: Turn) -> float:
    """The silence between two turns; 0 without times."""
    return 0.0 if before.end is None or turn.start is None else turn.start - before.end


def _resumes(before: Turn, turn: Turn, conversation: Conversation) -> bool:
    murmurs = phrase_list("murmurs", conversation.language)
    between = conversation.turns[before.index + 1 : turn.index]
    answers = [
        other
        for other in between
        if gap(before, other) >= 0
        and (before.text.endswith(_QUESTION_ENDS) or not murmurs.covers(tokens(other.text, conversation.language)))
    ]
    return bool(answers) or gap(before, turn) > _LONG_PAUSE_SECONDS


@once_per_call
def speeches(conversation: Conversation) -> tuple[Speech, ...]:
    """The call as alternating speeches. A lone "mm-hm" or "okay" between one speaker's turns does not part them."""
    spoken = [turn for turn in conversation.turns if tokens(turn.text, conversation.language)]
    runs: list[list[Turn]] = []
    for turn, following in pairwise([*spoken, None]):
        assert turn
        if runs and runs[-1][0].role is turn.role:
            runs[-1].append(turn)
        elif not (
            runs and following and following.role is not turn.role and is_backchannel(turn.text, conversation.language)
        ):
            runs.append([turn])
    return tuple(Speech(run, conversation) for run in runs)
