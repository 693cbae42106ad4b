"""ElevenLabs' recogniser, Scribe: one transcript, one a channel, its webhook, or the export of its editor."""

import math

from calls.details import Details
from calls.formats.draft import Draft
from calls.formats.node import Node
from calls.formats.words import Spoken, by_channel, lines_from_words, timed_word

NAME = "ElevenLabs Scribe"


def recognises(document: Node) -> bool:
    result = _result(document)
    if result.has("transcripts"):
        return result["transcripts"].lists("words")
    if result.has("audio_duration") or result.has("turns") or not result.has("language_code"):
        return False  # AssemblyAI's has a language_code and words too
    return result.has("words") or (result.has("segments") and result["segments"].lists("start_time"))


def _result(document: Node) -> Node:
    return document["data.transcription"] if document.has("data.transcription") else document


def read(document: Node) -> Draft:
    result = _result(document)
    parts = result["transcripts"].entries() or [result]
    channels: dict[int, list[Spoken]] = {}
    for at, part in enumerate(parts):
        for holder in part["segments"].entries() or [part]:
            for word in holder["words"].entries():
                if word["type"].keyword() != "audio_event" and word["text"].text():  # not "(laughter)", or a space
                    channel = int((word["channel_index"] or part["channel_index"] or Node(at)).number() or 0)
                    channels.setdefault(channel, []).append(_spoken(word, holder))
    return Draft(
        lines=lines_from_words(by_channel([channels[number] for number in sorted(channels)])),
        details=Details(language=parts[0]["language_code"].text(), external_id=result["transcription_id"].label()),
        duration=result["audio_duration_secs"].seconds(),
    )


def _spoken(word: Node, holder: Node) -> Spoken:
    start, end = ((word[edge] or word[f"{edge}_time"]).seconds() for edge in ("start", "end"))
    logprob = word["logprob"].value
    confidence = round(math.exp(max(logprob, -50)), 4) if type(logprob) in (int, float) and logprob <= 0 else None
    speaker = (word["speaker_id"] or holder["speaker.name"] or holder["speaker.id"]).label()
    return speaker, timed_word(word, word["text"].text(), start, end, confidence)
