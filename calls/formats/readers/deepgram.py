"""Deepgram: a pre-recorded result. Utterances only repeat the channels' words, so the words are read."""

from statistics import fmean

from calls.details import Details
from calls.formats.draft import Draft, on_channel
from calls.formats.node import Node
from calls.formats.words import Spoken, by_channel, lines_from_words, timed_word

NAME = "Deepgram"


def recognises(document: Node) -> bool:
    return document.has("results.channels") or document.has("results.utterances")


def read(document: Node) -> Draft:
    channels = document["results.channels"].entries()
    streams = [channel["alternatives"].first()["words"].entries() for channel in channels]
    if not any(streams):
        streams = _from_utterances(document["results.utterances"].entries())
    lines = lines_from_words(by_channel([[_spoken(word) for word in words] for words in streams]))
    by_voice = all(line.speaker != on_channel(0) for line in lines)
    sureness = [word["speaker_confidence"].leniently().confidence() for words in streams for word in words]
    known = [value for value in sureness if value is not None]
    return Draft(
        lines=lines,
        details=Details(
            language=channels[0]["detected_language"].text() if channels else "",
            external_id=document["metadata.request_id"].label(),
        ),
        duration=document["metadata.duration"].seconds(),
        speaker_confidence=round(fmean(known), 3) if known and by_voice else None,
    )


def _from_utterances(utterances: list[Node]) -> list[list[Node]]:
    channels = sorted({utterance["channel"].label() for utterance in utterances})
    return [
        [word for one in utterances if one["channel"].label() == channel for word in one["words"].entries()]
        for channel in channels
    ]


def _spoken(word: Node) -> Spoken:
    text = (word["punctuated_word"] or word["word"]).text()
    timed = timed_word(
        word, text, word["start"].seconds(), word["end"].seconds(), word["confidence"].leniently().confidence()
    )
    return word["speaker"].label(), timed
