"""Two speakers in mono: `python -m benchmarks.speakers FOLDER`, for stereo calls with references.

Each call is mixed to mono and heard once, with no help from its reference. The same words are then divided again on
harder mixes, and by a baseline that changes speaker at every long pause. Last, each side is heard alone.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy import signal

from benchmarks.speech.references import Reference, read_references
from benchmarks.speech.scoring import words_with_their_role
from calls.audio.decode import RATE, decode
from calls.audio.spectra import Floats
from calls.audio.stream import Samples, mix
from calls.audio.writing import write_audio
from calls.conversation import Role, Turn, Word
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


def outcomes(reference: Reference, sides: Sequence[Samples], scratch: Path) -> Iterator[tuple[str, Outcome]]:
    def scored(turns: Sequence[Turn], confidence: float | None) -> Outcome:
        right = words_with_their_role(reference.turns, turns, reference.language)
        return Outcome(right, confidence is not None and confidence < Detection().speaker_confidence)

    mixed = mix(np.column_stack(sides))
    write_audio(scratch, [mixed], RATE, 1)
    conversation = transcribe(scratch, language=reference.language).conversation
    yield "sides added together", scored(conversation.turns, conversation.speaker_confidence)
    words, regions = [word for turn in conversation.turns for word in turn.words], speech_regions(mixed[:, 0])
    for name, same_tone in (("one level, one noisy line", False), ("and one average spectrum", True)):
        voices = diarize(same_line(sides, same_tone), regions, words)
        yield name, scored(as_turns(words, voices.words, reference.language), voices.confidence)
    pauses = [(word.start or 0) - (last.end or 0) > 1 for last, word in zip(words[:1] + words, words, strict=False)]
    alternating = (np.cumsum(pauses) % 2).tolist()
    yield "baseline: change at each 1 s pause", scored(as_turns(words, alternating, reference.language), None)


def row(name: str, calls: Sequence[Outcome]) -> str:
    shares = np.array([np.mean(outcome.right) for outcome in calls])
    uncertain, wrong = np.array([outcome.uncertain for outcome in calls]), shares < WENT_WRONG
    return (
        f"| {name} | {np.mean([right for call in calls for right in call.right]):.1%} | {sum(shares > 0.5)} "
        f"| {sum(uncertain[wrong])} of {sum(wrong)} | {sum(uncertain[~wrong])} of {sum(~wrong)} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    references = [item for item in read_references(parser.parse_args().folder) if item.agent_channel is not None]
    results, alone = defaultdict(list), []
    with TemporaryDirectory() as folder:
        for reference in references:
            sides = decode(reference.path).channels
            for name, outcome in outcomes(reference, sides, Path(folder, "mono.flac")):
                results[name].append(outcome)
            alone += [diarize(side, speech_regions(side), ()).confidence for side in sides]
    print(f"| mix | words right | roles right, of {len(references)} | uncertain, of calls gone wrong | of the rest |")
    print("|---|---|---|---|---|")
    for name, calls in results.items():
        print(row(name, calls))
    split = sum(confidence >= Detection().speaker_confidence for confidence in alone)
    print(f"\nOne voice alone was confidently taken for two on {split} of {len(alone)} sides.")


if __name__ == "__main__":
    main()
