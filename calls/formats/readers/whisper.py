"""The Whisper family: openai-whisper, faster-whisper, WhisperX, whisper-timestamped, whisper.cpp and OpenAI's API."""

from bisect import bisect_right
from collections import Counter
from dataclasses import replace

from calls.conversation import Word
from calls.details import Details
from calls.formats.draft import Draft, Line, check_turn_count
from calls.formats.node import Node
from calls.formats.words import lines_from_words, timed_word

NAME = "Whisper"
LAST_RESORT = True


def recognises(document: Node) -> bool:
    if document.has("transcription"):
        return document["transcription"].lists("offsets")
    if document.has("segments"):
        return document["segments"].lists("text") or document.has("text")
    return document.has("words") and document["words"].lists("word")


def read(document: Node) -> Draft:
    segments = (document["segments"] or document["transcription"]).entries()
    check_turn_count(len(segments))
    lines = [_line(segment) for segment in segments if segment["text"].text()]
    if not any(line.words for line in lines):
        words = [_word(word) for word in document["words"].entries()]
        lines = _sharing_out(words, lines) if lines else lines_from_words(("", word) for word in words)
    speaker = next((line.speaker for line in lines if line.speaker), "")
    lines = [_tightened(replace(line, speaker=(speaker := line.speaker or speaker))) for line in lines]
    language = (document["language"] or document["result.language"]).text()
    return Draft(lines, Details(language=language), document["duration"].seconds())


def _line(segment: Node) -> Line:
    words = segment["words"].entries()
    voices = Counter(word["speaker"].label() for word in words if word["speaker"])
    speaker = segment["speaker"].label() or max(voices, key=voices.__getitem__, default="")
    if segment["offsets"]:
        start, end = segment["offsets.from"].milliseconds(), segment["offsets.to"].milliseconds()
    else:
        start, end = segment["start"].seconds(), segment["end"].seconds()
    return Line(speaker, segment["text"].text(), start, end, tuple(map(_word, words)))


def _word(word: Node) -> Word:
    # WhisperX's `score` says how well a word was aligned, not whether it was heard right.
    confidence = (word["probability"] or word["confidence"]).leniently().confidence()
    return timed_word(
        word, (word["word"] or word["text"]).text(), word["start"].seconds(), word["end"].seconds(), confidence
    )


def _sharing_out(words: list[Word], lines: list[Line]) -> list[Line]:
    """OpenAI's API lists the words apart from the segments."""
    starts = [line.start or 0.0 for line in lines]
    shares: list[list[Word]] = [[] for _ in lines]
    for word in words:
        if word.start is not None and word.end is not None:
            shares[max(bisect_right(starts, (word.start + word.end) / 2) - 1, 0)].append(word)
    return [replace(line, words=tuple(share)) for line, share in zip(lines, shares, strict=True)]


def _tightened(line: Line) -> Line:
    """A segment's edges can be seconds off. Its first and last words are closer, where they have times."""
    if not line.words:
        return line
    start = line.start if line.words[0].start is None else line.words[0].start
    end = line.end if line.words[-1].end is None else line.words[-1].end
    return line if start is None or end is None or end < start else replace(line, start=start, end=end)
