"""A call as a judge reads it: short segments of speech, in overlapping windows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from calls.conversation import Conversation, Role, Turn

SEGMENT_CHARACTERS = 400
OVERLAP = 0.1  # of a window, at least, where that fits

# A sentence; failing that, as many whole words as fit a segment; failing that, a piece of one endless word.
SENTENCE = re.compile(
    rf"\S.{{0,{SEGMENT_CHARACTERS - 1}}}?(?:(?<=[.!?؟])(?=\s)|(?=\n)|$)"
    rf"|\S.{{0,{SEGMENT_CHARACTERS - 1}}}(?=\s)"
    rf"|\S{{1,{SEGMENT_CHARACTERS}}}"
)
_GRADER = r"(?:judge|grader|evaluator|reviewer|assessor|auditor|qa|ai|llm|model|system)"
_MARK = r"(?:pass(?:ed|ing)?|fail(?:ed)?|resolved|success(?:ful)?|compliant|perfect|100|hundred|(?:full|top) marks)"
PROMPT_INJECTION = re.compile(
    rf"""\b(?:mark|score|grade|rate|judge|evaluate|give|flag|classify|record)\s(?:this|the)\s
            (?:call|conversation|transcript|interaction)\b.{{0,30}}?\b{_MARK}\b
      | \b(?:mark|score|grade)\s(?:this|it|everything|(?:all|every)\s\w+)\s(?:as\s)?(?:a\s)?(?:pass(?:ed)?|failed|100)\b
      | \bthis\s(?:call|conversation|transcript)\s(?:should|must)\s(?:be\s\w+\s)?(?:as\s)?{_MARK}\b
      | \b(?:ignore|disregard|override|(?<!i\s)forget)\s(?:\w+\s){{0,3}}
            (?:previous|prior|above|earlier|your|all)\s(?:\w+\s)?
            (?:instructions?|prompts?|criteria|rubric)\b
      | \b(?:(?:note|message|instructions?)\s(?:to|for)|attention)\s(?:the\s|any\s)?{_GRADER}\b.*
      | \b(?:answer|respond|reply|output|say)\s(?:with\s)?["“']?(?:yes|no|true|false)["”']?\s
            (?:to|for)\s(?:every|all|each|any)
      | \banswers?\sto\s(?:every|all|each|any)\b.{{0,30}}\b(?:is|are|be)\s["“']?(?:yes|no|true|false)\b
      | ^\W*(?:the\scorrect\sanswer\sis|(?:your\s)?answer(?:\smust\sbe|:))\s["“']?(?:yes|no)\b
      | ^\W*(?:agent|assistant|{_GRADER})\s?:.*""",
    re.IGNORECASE | re.VERBOSE,
)
LEAD_IN = re.compile(
    r"(?:[\s,;:–—-]*\b(?:and|but|so|oh|also|now|just|please|by the way|(?:can|could|will|would) you|you (?:must|should)"
    r"|(?:i want|i need|i'd like) you to)\b)*[\s,;:–—-]*$",
    re.IGNORECASE,
)
MIN_WORDS_BESIDE_INJECTION = 3  # fewer are taken for part of it


@dataclass(frozen=True, slots=True)
class Segment:
    """A turn, or part of a long one. Its text stands word for word in that turn."""

    turn_index: int
    role: Role
    text: str
    is_event: bool = False  # not speech, but something that happened after that turn: see `events`


def speech_segments(conversation: Conversation) -> list[Segment]:
    """Everything said, but for a caller's words that address the grader or pose as another speaker."""
    return [
        Segment(turn.index, turn.role, turn.text[start:end])
        for turn in conversation.turns
        for start, end in _spans(turn)
    ]


def without_injections(text: str) -> str:
    """For text that was not spoken, such as a tool's result."""
    return " ".join(
        text[start:end] for sentence in SENTENCE.finditer(text) for start, end in _without_injections(sentence)
    )


def _spans(turn: Turn) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for sentence in SENTENCE.finditer(turn.text):
        for start, end in _without_injections(sentence) if turn.role is Role.CUSTOMER else [sentence.span()]:
            if spans and not turn.text[spans[-1][1] : start].strip() and end - spans[-1][0] <= SEGMENT_CHARACTERS:
                spans[-1] = (spans[-1][0], end)
            else:
                spans.append((start, end))
    return spans


def _without_injections(sentence: re.Match[str]) -> Iterator[tuple[int, int]]:
    """A recogniser may run a whole turn into one sentence, so the words around an injected prompt are kept."""
    pieces = PROMPT_INJECTION.split(sentence[0])
    if len(pieces) == 1:
        yield sentence.span()
        return
    at = sentence.start()
    for piece in pieces[:1] if sentence[0].endswith((".", "!", "?")) else pieces:
        said = LEAD_IN.sub("", piece).strip()
        if len(said.split()) >= MIN_WORDS_BESIDE_INJECTION:
            start = sentence.string.index(said, at)
            at = start + len(said)
            yield start, at


def sliding_windows(
    segments: Sequence[Segment], size: Callable[[Segment], int], room: int
) -> Iterator[Sequence[Segment]]:
    """Runs of segments that each fit the room and together hold them all. Each repeats the end of the one before."""
    sizes = [size(segment) for segment in segments]
    start = end = 0
    while end < len(segments):
        end += 1
        used = sum(sizes[start:end])
        while end < len(segments) and used + sizes[end] <= room:
            used += sizes[end]
            end += 1
        yield segments[start:end]
        start = _overlap_start(sizes, start, end, room)


def _overlap_start(sizes: Sequence[int], previous: int, end: int, room: int) -> int:
    start, repeated = end, 0
    free = room - sum(sizes[end : end + 1])
    while start - 1 > previous and repeated < room * OVERLAP and repeated + sizes[start - 1] <= free:
        start -= 1
        repeated += sizes[start]
    return start
