"""Putting placeholders in place of sensitive values, and finding where those are in the audio."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count, groupby, product
from string import ascii_uppercase
from typing import Any

from calls.conversation import Conversation, Part, Seconds, Turn, Word
from calls.pseudonyms import PHONE_DIGITS, pseudonym
from workflows.privacy.kinds import NAMES, PLACEHOLDER, Kind, kind_of
from workflows.privacy.repeats import FEWEST_DIGITS, Repeats, Secret
from workflows.privacy.sensitive import Found, search
from workflows.privacy.written import Mask, Sentence, map_json, sentences

MARGIN_SECONDS = 0.25


def mask(conversation: Conversation, kinds: Collection[Kind]) -> Conversation:
    """The same value gets the same placeholder throughout a call, in speech and in tool data."""
    return Placeholders(kinds, conversation.language).conversation(conversation)


class Placeholders:
    """The masking of one call. A value found in any of its texts is masked in those that follow, named or not."""

    def __init__(self, kinds: Collection[Kind], language: str) -> None:
        self._kinds, self._language = kinds, language
        self._secrets: list[Secret] = []
        self._known = Repeats(())
        self._searched: dict[tuple[str, str], list[tuple[Sentence, Found]]] = {}
        self._labels: dict[tuple[Kind, str], str] = {}
        self._taken: set[str] = set()
        self._unused = {kind: _labels(kind) for kind in Kind}

    def conversation(self, conversation: Conversation) -> Conversation:
        self._taken.update(PLACEHOLDER.findall(" ".join(turn.text for turn in conversation.turns)))
        spoken = search(conversation.turns, self._language, self._kinds)
        self._secrets += spoken.secrets
        _map_data(conversation, self._learn)
        for part in conversation.parts:
            self._taken.update(PLACEHOLDER.findall(part.keys))
            for name in _names_of(part, conversation):
                self._learn(_digits(part), name)
        self._taken.update(PLACEHOLDER.findall(" ".join(text for text, _ in self._searched)))
        self._known = Repeats(self._secrets)
        # Closeness counts only between things said; a value from tool data is looked for everywhere.
        secrets = spoken.with_repeats(Repeats(spoken.secrets), nearby=True)
        hidden = self._hidden([*secrets, *spoken.with_repeats(self._known, nearby=False)])
        turns = (_masked(turn, hidden[turn.index]) if turn.index in hidden else turn for turn in conversation.turns)
        parts = tuple(replace(part, keys=self._keys(part, conversation)) for part in conversation.parts)
        return _map_data(replace(conversation, turns=tuple(turns), parts=parts), self._text)

    def _keys(self, part: Part, conversation: Conversation) -> str:
        """Hidden whichever kinds are masked: nothing in a row of keys says that it is not a PIN."""
        if not (part.keys and self._kinds) or PLACEHOLDER.fullmatch(part.keys):
            return part.keys
        named = (self._text(_digits(part), name) for name in _names_of(part, conversation))
        return next(filter(PLACEHOLDER.fullmatch, named), "") or self._label(Secret(Kind.KEYPAD, _digits(part), ()))

    def data(self, value: Any, name: str = "", *, findable: bool = False) -> Any:
        """Text or JSON. Where `findable`, phone numbers and email addresses become pseudonyms, which search knows."""
        before = len(self._secrets)
        map_json(value, self._learn, name)
        if len(self._secrets) > before:
            self._known = Repeats(self._secrets)
        return map_json(value, lambda text, field: self._text(text, field, findable=findable), name)

    def _learn(self, text: str, name: str) -> str:
        if (text, name) not in self._searched:
            found = [
                (one, search(one.turns, self._language, self._kinds, written=True)) for one in sentences(text, name)
            ]
            self._searched[text, name] = found
            self._secrets += [secret for _, one in found for secret in one.secrets]
        return text

    def _text(self, text: str, name: str, *, findable: bool = False) -> str:
        parts, done = [], 0
        for sentence, found in self._searched[self._learn(text, name), name]:
            hidden = self._hidden(found.with_repeats(self._known, nearby=False))[1]
            for label, same in groupby(range(len(sentence.spans)), key=hidden.get):
                spans = [sentence.spans[item] for item in same]
                if label:
                    start, end = spans[0][0], spans[-1][1]
                    start -= text[start - 1 : start] == "(" and ")" in text[start:end]
                    parts += [text[done:start], _findable(label, text[start:end]) if findable else label]
                    done = end
        return "".join([*parts, text[done:]])

    def _hidden(self, secrets: Iterable[Secret]) -> dict[int, dict[int, str]]:
        """The placeholder of each item of each turn. Where secrets overlap, the first has it."""
        hidden: dict[int, dict[int, str]] = defaultdict(dict)
        for secret in secrets:
            for turn, groups in groupby(secret.groups, key=lambda group: group.turn):
                items = [item for group in groups for item in (group.first, group.last)]
                for item in range(min(items), max(items) + 1):
                    if item not in hidden[turn]:
                        hidden[turn][item] = self._label(secret)
        return hidden

    def _label(self, secret: Secret) -> str:
        key = secret.kind, secret.value[-PHONE_DIGITS:] if secret.kind is Kind.PHONE else secret.value
        if key not in self._labels:
            earlier = next((group.placeholder for group in secret.groups if group.placeholder), "")
            self._labels[key] = earlier or next(name for name in self._unused[secret.kind] if name not in self._taken)
        return self._labels[key]


def _digits(part: Part) -> str:
    return "".join(filter(str.isdecimal, part.keys))


def _names_of(part: Part, conversation: Conversation) -> list[str]:
    """What says which kind of value was keyed in, so that it is masked where it is read back or passed to a tool."""
    if len(_digits(part)) < FEWEST_DIGITS:  # a choice in a menu
        return []
    before = conversation.turn_before(part)
    return [conversation.turns[before].text if before is not None and before >= 0 else "", "dtmf"]


def _labels(kind: Kind) -> Iterator[str]:
    for length in count(1):
        yield from (f"[{NAMES[kind]}_{''.join(letters)}]" for letters in product(ascii_uppercase, repeat=length))


def _findable(label: str, written: str) -> str:
    name = label[1:].partition("_")[0]
    letters = pseudonym(written) if name in (NAMES[Kind.PHONE], NAMES[Kind.EMAIL]) else ""
    return f"[{name}_{letters}]" if letters else label


def _map_data(conversation: Conversation, mask: Mask) -> Conversation:
    """All that a conversation holds beside speech."""
    return replace(
        conversation,
        instructions=mask(conversation.instructions, ""),
        knowledge=tuple(mask(text, "") for text in conversation.knowledge),
        variables=map_json(conversation.variables, mask),
        tool_calls=tuple(
            replace(tool, arguments=map_json(tool.arguments, mask), result=map_json(tool.result, mask))
            for tool in conversation.tool_calls
        ),
        transfers=tuple(replace(one, destination=mask(one.destination, "phone")) for one in conversation.transfers),
        errors=tuple(replace(error, message=mask(error.message, "")) for error in conversation.errors),
    )


def _masked(turn: Turn, hidden: dict[int, str]) -> Turn:
    items = turn.text.split()
    aligned = len(turn.words) == len(items)  # else the words are dropped, since which of them to hide is not known
    text: list[str] = []
    words: list[Word] = []
    for label, same in groupby(range(len(items)), key=hidden.get):
        first, *rest = same
        last = rest[-1] if rest else first
        if label is None:
            text += items[first : last + 1]
            words += turn.words[first : last + 1]
        else:
            closing = PLACEHOLDER.sub("x", items[last])
            text.append(label + closing[len(closing.rstrip(".,;:!?،؟" if closing[0] in "[(" else ".,;:!?،؟])")) :])
            words += [Word(text[-1], turn.words[first].start, turn.words[last].end)] if aligned else []
    return replace(turn, text=" ".join(text), words=tuple(words) if aligned else ())


def masked_spans(conversation: Conversation, *, by_word: bool) -> list[tuple[Seconds, Seconds]]:
    """Where the placeholders are in the recording: all of it, if the times cannot say."""
    spans = [  # a keyed card number or PIN. All other tones are the keypad kind's, which finds them by itself
        (max(0.0, part.start - MARGIN_SECONDS), part.end + MARGIN_SECONDS)
        for part in conversation.parts
        if part.start is not None and part.end is not None
        if PLACEHOLDER.fullmatch(part.keys) and kind_of(part.keys) is not Kind.KEYPAD
    ]
    for turn in conversation.turns:
        if not PLACEHOLDER.search(turn.text):
            continue
        if conversation.timing_problem or turn.start is None or turn.end is None:
            return [(0.0, conversation.duration or 0.0)]
        words = turn.words if by_word else ()
        # From the word before to the word after: a recogniser's own edges for a number are often late or early.
        starts, ends = [turn.start, *(word.end for word in words)], [*(word.start for word in words[1:]), turn.end]
        inside = [(starts[at], ends[at]) for at, word in enumerate(words) if PLACEHOLDER.search(word.text)]
        for start, end in inside or [(turn.start, turn.end)]:
            spans.append((max(0.0, (start or turn.start) - MARGIN_SECONDS), (end or turn.end) + MARGIN_SECONDS))
    return spans
