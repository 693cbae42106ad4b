"""AssemblyAI: a finished transcript. Word times are milliseconds, while `audio_duration` is seconds."""

from collections import defaultdict

from calls.details import Details
from calls.errors import UnreadableError
from calls.formats.draft import Draft, Line
from calls.formats.node import Node
from calls.formats.words import Spoken, by_channel, lines_from_words, timed_word

NAME = "AssemblyAI"


def recognises(document: Node) -> bool:
    return any(map(document.has, ("audio_duration", "audio_url"))) and (
        document.has("words") or document.has("utterances") or document.has("status")
    )


def read(document: Node) -> Draft:
    if (status := document["status"].text()) not in ("completed", ""):
        raise UnreadableError(f"AssemblyAI did not finish this transcript: {document['error'].text() or status}.")
    utterances = document["utterances"].entries()
    # An utterance runs on across its speaker's silences, which would hide them, so turns are made from the words.
    words = [(word, one) for one in utterances for word in one["words"].entries()]
    channels: dict[str, list[Spoken]] = defaultdict(list)
    for word, holder in words or [(word, word) for word in document["words"].entries()]:
        start, end = word["start"].milliseconds(), word["end"].milliseconds()
        timed = timed_word(word, word["text"].text(), start, end, word["confidence"].leniently().confidence())
        channels[(word["channel"] or holder["channel"]).label()].append((_speaker(word) or _speaker(holder), timed))
    lines = lines_from_words(by_channel([channels[name] for name in sorted(channels)]))
    if utterances and len({line.speaker for line in lines}) < len(set(map(_speaker, utterances))) and not words:
        lines = [_whole(utterance) for utterance in utterances]
    return Draft(
        lines=lines,
        details=Details(
            language=document["language_code"].text().replace("_", "-"), external_id=document["id"].label()
        ),
        duration=document["audio_duration"].seconds(),
    )


def _speaker(item: Node) -> str:
    return item["speaker"].label()


def _whole(utterance: Node) -> Line:
    start, end = utterance["start"].milliseconds(), utterance["end"].milliseconds()
    return Line(_speaker(utterance), utterance["text"].text(), start, end)
