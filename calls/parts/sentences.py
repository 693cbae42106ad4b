"""A turn cut into sentences, since a recording and the person who follows it often share one turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from calls.conversation import Conversation, Part, PartKind, Role, Seconds, Turn
from calls.timing import parts_between, span
from rubrics.language import is_goodbye, is_question, phrase_list, tokens
from rubrics.language.dialogue_acts import says

_ENDS = (".", "?", "!", "؟", "。")
_PAUSE: Seconds = 1.0  # ends a sentence where the recogniser wrote no mark
_NAME_WITHIN = 12  # words from the start of a sentence


@dataclass(frozen=True, eq=False)
class Sentence:
    turn: Turn
    first: int  # among the items of `turn.text.split()`
    last: int  # the first item after it
    text: str
    start: Seconds | None
    end: Seconds | None
    code: str

    @property
    def role(self) -> Role:
        return self.turn.role

    def has(self, *keys: str) -> bool:
        return any(says(key, self.text, self.code) for key in keys)

    def is_only(self, keys: str) -> bool:
        return phrase_list(keys, self.code).covers(tokens(self.text, self.code))

    @cached_property
    def is_personal(self) -> bool:
        return self.has("first_person", "introductions", "presence_checks")

    @cached_property
    def is_menu(self) -> bool:
        return self.has("menu_choices") and not self.is_personal

    @cached_property
    def is_queue_message(self) -> bool:
        return self.has("queue_messages") and not self.is_personal

    @property
    def asks(self) -> bool:
        return is_question(self.text, self.code)

    @cached_property
    def name(self) -> str:
        """The one given in "this is Ana" or "Ana speaking"; empty if none is."""
        written = self.text.split()[:_NAME_WITHIN]
        before, after = phrase_list("namings", self.code), phrase_list("namings_after", self.code)
        for at, item in enumerate(written):
            if item[0].isupper() and len(item) > 2:
                led_to = tokens(" ".join(written[:at]), self.code)
                rest = tokens(" ".join(written[at + 1 :]), self.code)
                if any(end == len(led_to) for _, end in before.spans(led_to)) or (rest and after.covers(rest)):
                    return item.strip(".,!?").casefold()
        return ""

    @cached_property
    def takes_the_call(self) -> bool:
        """Whether somebody introduces themselves or offers help, as no recording does."""
        return self.has("introductions", "help_offers") and not self.has("menu_prompts", "menu_choices")

    @cached_property
    def opens(self) -> bool:
        """Whether it is how a call is answered: more than a "hello"."""
        welcomes = self.has("welcomes") and not self.has("recording_notices")
        thanks = self.has("thanks_for_calling") and not is_goodbye(self.text, self.code)
        return self.takes_the_call or welcomes or thanks or bool(self.name)

    @property
    def greets(self) -> bool:
        return self.opens or self.has("greetings")


def sentences(turn: Turn, code: str) -> Iterator[Sentence]:
    written, first = turn.text.split(), 0
    edges = _edges(turn, len(written))
    for at, item in enumerate(written):
        is_last = at + 1 == len(written)
        if is_last or item.endswith(_ENDS) or _between(edges[at][1], edges[at + 1][0]) >= _PAUSE:
            start, end = edges[first][0] if first else turn.start, turn.end if is_last else edges[at][1]
            yield Sentence(turn, first, at + 1, " ".join(written[first : at + 1]), start, end, code)
            first = at + 1


def _edges(turn: Turn, count: int) -> Sequence[tuple[Seconds | None, Seconds | None]]:
    """Each word's times. Without its own, the pace is taken as even."""
    if len(turn.words) == count and all(word.start is not None and word.end is not None for word in turn.words):
        return [(word.start, word.end) for word in turn.words]
    if not (count and (times := span(turn))):
        return [(turn.start, None)] * count
    step = (times[1] - times[0]) / count
    return [(round(times[0] + at * step, 2), round(times[0] + (at + 1) * step, 2)) for at in range(count)]


def _between(end: Seconds | None, start: Seconds | None) -> Seconds:
    return 0.0 if end is None or start is None else round(start - end, 3)


def pause(before: Sentence, after: Sentence) -> Seconds:
    """0 without times."""
    return _between(before.end, after.start)


def heard_between(conversation: Conversation, start: Seconds | None, end: Seconds | None, kind: PartKind) -> list[Part]:
    if start is None or end is None or conversation.timing_problem:
        return []
    return [part for part in parts_between(conversation, start, end) if part.kind is kind]


def without(turn: Turn, dropped: Sequence[Sentence]) -> Turn:
    """The turn less some of its sentences. If that is all of them, it keeps only its place."""
    gone = {sentence.first for sentence in dropped}
    kept = [sentence for sentence in sentences(turn, dropped[0].code) if sentence.first not in gone]
    if not kept:
        return replace(turn, text="", words=(), speaker="")
    aligned = len(turn.words) == len(turn.text.split())
    words = tuple(word for sentence in kept for word in turn.words[sentence.first : sentence.last]) if aligned else ()
    text = " ".join(sentence.text for sentence in kept)
    return replace(turn, text=text, words=words, start=kept[0].start, end=kept[-1].end)
