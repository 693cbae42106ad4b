"""Retell's tool calls. They stand in a second list of the same speech, which is cut wherever a tool was called."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from calls.conversation import ToolCall
from calls.formats import platform_data
from calls.formats.draft import Line
from calls.formats.node import Node

SPEAKERS = {"agent": "agent", "user": "customer", "transfer_target": "agent"}
MOST_LETTERS_SKIPPED = 500  # speech that only one of the two lists has


def tool_calls(woven: list[Node], lines: Sequence[Line]) -> list[ToolCall]:
    results = platform_data.Results(
        (entry["tool_call_id"].label(), entry) for entry in woven if entry["role"].keyword() == "tool_call_result"
    )
    found = []
    for entry, position in zip(woven, positions(woven, lines), strict=True):
        if entry["role"].keyword() == "tool_call_invocation":
            result = results.take(entry["tool_call_id"].label())
            arguments, content = platform_data.data(entry["arguments"]), platform_data.data(result["content"])
            time, success = entry["time_sec"].seconds(), result["successful"].flag()
            found.append(ToolCall(entry["name"].text(), time, success, arguments, content, position))
    return found


def positions(woven: list[Node], lines: Sequence[Line]) -> Iterator[int | None]:
    has_speech = any(entry["role"].keyword() in SPEAKERS for entry in woven)
    sides = {speaker: _Side(lines, speaker) for speaker in ("agent", "customer")}
    for entry in woven:
        if speaker := SPEAKERS.get(entry["role"].keyword()):
            sides[speaker].advance(entry["content"].text())
        yield max(side.position() for side in sides.values()) if has_speech else None


class _Side:
    """How far one speaker's lines have been read."""

    def __init__(self, lines: Sequence[Line], speaker: str) -> None:
        self._speaker = speaker
        self._positions = [position for position, line in enumerate(lines) if line.speaker == speaker]
        said = [_letters(lines[position].text) for position in self._positions]
        self._said, self._ends, self._read = "".join(said), list(accumulate(map(len, said))), 0

    def advance(self, text: str) -> None:
        letters = _letters(text)
        start = self._said.find(letters, self._read, self._read + len(letters) + MOST_LETTERS_SKIPPED)
        if start >= 0:
            self._read = start + len(letters)

    def position(self) -> int:
        """A tool called in the middle of the agent's line goes before it, since the rest may tell of its result."""
        if not self._read:
            return -1
        line = bisect_left(self._ends, self._read)
        return self._positions[line] - (self._speaker == "agent" and self._read < self._ends[line])


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
