"""Amazon Transcribe: a batch job's result, by channel, by speaker or plain."""

from calls.conversation import Word
from calls.details import Details
from calls.formats.draft import Draft
from calls.formats.node import Node
from calls.formats.words import Spoken, by_channel, lines_from_words, punctuate, timed_word

NAME = "Amazon Transcribe"


def recognises(document: Node) -> bool:
    return document.has("results.transcripts")


def read(document: Node) -> Draft:
    results = document["results"]
    # Older files name the speaker only here, by the word's start.
    speakers = {
        item["start_time"].seconds(): segment["speaker_label"].label()
        for segment in results["speaker_labels.segments"].entries()
        for item in segment["items"].entries()
    }
    channels = sorted(results["channel_labels.channels"].entries(), key=lambda channel: channel["channel_label"].text())
    spoken = by_channel([_words(channel["items"], speakers) for channel in channels or [results]])
    if not spoken and results["transcripts"].first()["transcript"]:
        results["items"].refuse("the list of words")
    details = Details(language=results["language_code"].text(), external_id=document["jobName"].label())
    return Draft(lines_from_words(spoken), details)


def _words(items: Node, speakers: dict[float | None, str]) -> list[Spoken]:
    names: list[str] = []
    words: list[Word] = []
    for item in items.entries():
        best = item["alternatives"].first()
        if item["type"].keyword() == "punctuation":
            punctuate(words, best["content"].text())
            continue
        start, end = item["start_time"].seconds(), item["end_time"].seconds()
        words.append(timed_word(item, best["content"].text(), start, end, best["confidence"].leniently().confidence()))
        names.append(item["speaker_label"].label() or speakers.get(start) or (names[-1] if names else ""))
    return list(zip(names, words, strict=True))
