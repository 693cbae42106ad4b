"""Who spoke in mono: `python -m benchmarks.speakers FOLDER`, for a folder of stereo calls.

Each call is mixed to mono and heard once, with no help from its reference. The same words are then divided again on
harder mixes, with the next call's agent taking over half-way, and by a baseline that changes speaker at every long
pause. Last, each side is heard alone. Where calls have no references, give `--agent-channel`: a word then belongs to
the channel that is louder while it is said.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy import signal

from benchmarks.speech.references import read_references
from benchmarks.speech.scoring import words_with_their_role
from calls.audio.decode import RATE, decode
from calls.audio.spectra import Floats
from calls.audio.stream import Samples, mix
from calls.audio.writing import write_audio
from calls.conversation import Conversation, Role, Turn, Word
from calls.roles import infer_agent
from calls.speech.activity import speech_regions
from calls.speech.diarization import diarize
from calls.speech.transcription import transcribe
from rubrics.spec import Detection

WENT_WRONG = 0.9  # a call with a smaller share of its words right
TELEPHONE = signal.butter(4, (300, 3_400), "band", fs=RATE, output="sos")


class Outcome(NamedTuple):
    right: list[bool]  # for each word
    uncertain: bool
    second_person: bool = False


class Heard(NamedTuple):
    sides: Sequence[Samples]  # the agent's first
    words: list[Word]
    by_agent: list[bool]  # for each word, in truth
    language: str


def same_line(sides: Sequence[Samples], same_tone: bool) -> Samples:
    """Both voices at one level through one band-limited, noisy line; and, if asked, with one average spectrum."""

    def spoken(sound: Floats, side: Samples) -> Floats:
        return np.concatenate([sound[int(start * RATE) : int(end * RATE)] for start, end in speech_regions(side)])

    sounds = [signal.sosfilt(TELEPHONE, side) for side in sides]
    if same_tone:
        spectra = [signal.welch(spoken(*pair), nperseg=64)[1] for pair in zip(sounds, sides, strict=True)]
        gains = [np.sqrt(np.sqrt(spectra[0] * spectra[1]) / spectrum).clip(0.1, 10) for spectrum in spectra]
        filters = [signal.firwin2(129, np.linspace(0, 1, len(gain)), gain) for gain in gains]
        sounds = [signal.fftconvolve(*pair, "same") for pair in zip(sounds, filters, strict=True)]
    noise = signal.sosfilt(TELEPHONE, np.random.default_rng(0).normal(0, 100, len(sides[0])))
    voices = sum(sound / spoken(sound, side).std() * 2_000 for sound, side in zip(sounds, sides, strict=True))
    return np.clip(voices + noise, -32768, 32767).astype(np.int16)


def as_turns(words: Sequence[Word], speakers: Sequence[int], language: str) -> list[Turn]:
    pairs = groupby(zip(words, speakers, strict=True), lambda pair: pair[1])
    runs = [(speaker, tuple(word for word, _ in run)) for speaker, run in pairs]
    first, second = ([" ".join(word.text for word in run) for at, run in runs if at == side] for side in (0, 1))
    agent = infer_agent(first, second, language)[0]
    return [Turn(Role.AGENT if at == agent else Role.CUSTOMER, "", words=run) for at, run in runs]


def listen(sides: Sequence[Samples], truth: Sequence[Turn], language: str) -> tuple[Heard, Conversation]:
    with TemporaryDirectory() as folder:
        write_audio(mono := Path(folder, "mono.flac"), [mix(np.column_stack(sides))], RATE, 1)
        conversation = transcribe(mono, language=language).conversation
    words = [word for turn in conversation.turns for word in turn.words]
    if truth:
        by_agent = words_with_their_role(truth, [Turn(Role.AGENT, "", words=tuple(words))], language)
    else:
        by_agent = [bool(np.greater(*(_during(side, word, word).std() for side in sides))) for word in words]
    return Heard(sides, words, by_agent, language), conversation


def _during(side: Samples, first: Word, last: Word) -> Samples:
    return side[int((first.start or 0) * RATE) : int((last.end or 0) * RATE) + RATE // 100]


def transferred(call: Heard, other: Heard) -> Heard:
    """The call's turns one after another, with the other call's agent in place of its own from half-way on."""

    def turns(heard: Heard) -> list[tuple[Heard, bool, list[Word]]]:
        runs = groupby(zip(heard.words, heard.by_agent, strict=True), lambda pair: pair[1])
        return [(heard, by_agent, [word for word, _ in run]) for by_agent, run in runs]

    own, takes_over = turns(call), (turn for turn in turns(other) if turn[1])
    later = (next(takes_over, None) if turn[1] else turn for turn in own[len(own) // 2 :])
    sounds, words, truth, clock = [], [], [], 0.0
    for heard, by_agent, said in [*own[: len(own) // 2], *filter(None, later)]:
        shift = clock - (said[0].start or 0)
        words += [replace(word, start=(word.start or 0) + shift, end=(word.end or 0) + shift) for word in said]
        truth += [by_agent] * len(said)
        sounds.append(np.pad(_during(heard.sides[not by_agent], said[0], said[-1]), (0, int(0.8 * RATE))))
        clock += len(sounds[-1]) / RATE
    return Heard([np.concatenate(sounds)], words, truth, call.language)


def scored(heard: Heard, turns: Sequence[Turn], confidence: float | None, second_person: bool = False) -> Outcome:
    given = [turn.role is Role.AGENT for turn in turns for _ in turn.words]
    uncertain = confidence is not None and confidence < Detection().speaker_confidence
    return Outcome(np.equal(given, heard.by_agent).tolist(), uncertain, second_person)


def divided(heard: Heard, sound: Samples) -> Outcome:
    voices = diarize(sound, speech_regions(mix(np.column_stack(heard.sides))[:, 0]), heard.words, heard.language)
    return scored(heard, as_turns(heard.words, voices.words, heard.language), voices.confidence, bool(voices.people))


def outcomes(heard: Heard, conversation: Conversation, other: Heard) -> Iterator[tuple[str, Outcome]]:
    numbered = any(turn.speaker for turn in conversation.turns)
    yield "sides added together", scored(heard, conversation.turns, conversation.speaker_confidence, numbered)
    yield "one level, one noisy line", divided(heard, same_line(heard.sides, same_tone=False))
    yield "and one average spectrum", divided(heard, same_line(heard.sides, same_tone=True))
    spliced = transferred(heard, other)
    yield "another call's agent takes over", divided(spliced, spliced.sides[0])
    words = heard.words
    pauses = [(word.start or 0) - (last.end or 0) > 1 for last, word in zip(words[:1] + words, words, strict=False)]
    alternating = as_turns(words, (np.cumsum(pauses) % 2).tolist(), heard.language)
    yield "baseline: change at each 1 s pause", scored(heard, alternating, None)


def row(name: str, calls: Sequence[Outcome]) -> str:
    shares = np.array([np.mean(outcome.right) for outcome in calls])
    uncertain, wrong = np.array([outcome.uncertain for outcome in calls]), shares < WENT_WRONG
    return (
        f"| {name} | {np.mean([right for call in calls for right in call.right]):.1%} | {sum(shares > 0.5)} "
        f"| {sum(uncertain[wrong])} of {sum(wrong)} | {sum(uncertain[~wrong])} of {sum(~wrong)} "
        f"| {sum(call.second_person for call in calls)} |"
    )


def recordings(folder: Path, agent_channel: int | None) -> Iterator[tuple[Path, int, Sequence[Turn], str]]:
    if agent_channel is not None:
        yield from ((path, agent_channel, (), "en") for path in sorted(folder.iterdir()))
        return
    for known in read_references(folder):
        if known.agent_channel is not None:
            yield known.path, known.agent_channel, known.turns, known.language


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--agent-channel", type=int, choices=(0, 1), help="for English recordings without references")
    given, calls_heard = parser.parse_args(), []
    for path, agent, truth, language in recordings(given.folder, given.agent_channel):
        channels = decode(path).channels
        calls_heard.append(listen((channels[agent], channels[1 - agent]), truth, language))
    results, alone = defaultdict(list), []
    for at, (heard, conversation) in enumerate(calls_heard):
        for name, outcome in outcomes(heard, conversation, calls_heard[at - 1][0]):
            results[name].append(outcome)
        alone += [diarize(side, speech_regions(side), ()).confidence for side in heard.sides]
    print(
        f"| mix | words right | roles right, of {len(calls_heard)} | uncertain, of calls gone wrong | of the rest "
        "| calls with a second person on a side |"
    )
    print("|---|---|---|---|---|---|")
    for name, calls in results.items():
        print(row(name, calls))
    split = sum(confidence >= Detection().speaker_confidence for confidence in alone)
    print(f"\nOne voice alone was confidently taken for two on {split} of {len(alone)} sides.")


if __name__ == "__main__":
    main()
