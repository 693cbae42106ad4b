"""The recognisers under test. Each runs in a fresh process, with the same device and threads."""

import resource
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from faster_whisper import BatchedInferencePipeline

from benchmarks.speech.references import Reference
from benchmarks.speech.scoring import PAUSE_S
from calls.audio.decode import RATE, decode
from calls.conversation import Role, Turn, Word
from calls.speech.settings import chosen_model, chosen_reading, chosen_second_model
from calls.speech.transcription import transcribe
from calls.speech.voicing import voiced_seconds
from calls.speech.weights import prepare
from calls.speech.whisper import GPU_BATCH, Whisper, load
from faults.grading import grade
from rubrics.spec import RubricSpec

BASELINE_PRESET = "balanced"  # whose model the baselines take


@dataclass(frozen=True)
class Hearing:
    """What one system made of one call. The roles in `turns` follow the reference's channels, where it has them."""

    turns: tuple[Turn, ...]
    roles_right: bool | None = None  # None where no roles were inferred
    uncertain: bool = False


@dataclass(frozen=True)
class Run:
    hearings: list[Hearing]
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    whisper_seconds: float
    device: str = "cpu"


def run(system: str, preset: str, references: Sequence[Reference]) -> Run:
    """Loading the model is not timed: a worker does it once."""
    name = chosen_model(preset=preset if system == "voicelens" else BASELINE_PRESET)
    whispers = [whisper := load(prepare(name))]
    whisper.encode([np.zeros(RATE, np.float32)])
    if system == "voicelens":
        whisper.warm_up(chosen_reading(name, preset).beam_size)
        voiced_seconds(np.arange(RATE))  # loads librosa
        if second := chosen_second_model(name):
            whispers.append(load(prepare(second)))
            whispers[-1].warm_up()
    clock = _Clock(whispers)
    hear_one = (
        partial(_voicelens, preset) if system == "voicelens" else partial(_baseline, _transcriber(system, whisper))
    )
    started, cpu_started = time.perf_counter(), time.process_time()
    hearings = [hear_one(reference) for reference in references]
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(hearings, seconds, cpu_seconds, peak, clock.seconds, whisper.model.device)


def _voicelens(preset: str, reference: Reference) -> Hearing:
    heard = transcribe(reference.path, preset=preset)
    conversation = heard.conversation
    uncertain = any(finding.code == "DIARIZATION_UNCERTAIN" for finding in grade(conversation, RubricSpec()).findings)
    if reference.agent_channel is None:
        return Hearing(conversation.turns, uncertain=uncertain)
    right = heard.agent_channel == reference.agent_channel
    return Hearing((conversation if right else conversation.with_roles_swapped()).turns, right)


def _transcriber(system: str, whisper: Whisper) -> Callable[..., Any]:
    if system == "stock":
        return partial(whisper.stock.transcribe, beam_size=5, word_timestamps=True)
    pipeline = BatchedInferencePipeline(whisper.stock)
    return partial(pipeline.transcribe, batch_size=GPU_BATCH if whisper.on_gpu else 8, word_timestamps=True)


def _baseline(transcribe: Callable[..., Any], reference: Reference) -> Hearing:
    """Once a channel. Turns are made from the word times, which give better edges than the segments do."""
    turns = []
    for channel, samples in enumerate(decode(reference.path).channels):
        role = Role.AGENT if channel == (reference.agent_channel or 0) else Role.CUSTOMER
        segments, _ = transcribe(samples / np.float32(32768))
        words: list[Word] = []
        for word in (word for segment in segments for word in segment.words):
            if words and not word.word.startswith(" "):
                words[-1] = Word(words[-1].text + word.word, words[-1].start, word.end)
            else:
                words.append(Word(word.word.strip(), word.start, word.end))
        turns += _as_turns(role, words)
    return Hearing(tuple(turns))


def _as_turns(role: Role, words: Sequence[Word]) -> list[Turn]:
    groups: list[list[Word]] = []
    for word in words:
        if not groups or (word.start or 0) - (groups[-1][-1].end or 0) > PAUSE_S:
            groups.append([])
        groups[-1].append(word)
    return [
        Turn(role, " ".join(word.text for word in group), group[0].start, group[-1].end, tuple(group))
        for group in groups
    ]


class _Clock:
    """Adds up the time that is spent in Whisper: from sound to timed words."""

    def __init__(self, whispers: Sequence[Whisper]) -> None:
        self.seconds = 0.0
        for whisper, name in product(whispers, ("encode", "encode_merged", "languages", "read")):
            setattr(whisper, name, partial(self._timed, getattr(whisper, name)))

    def _timed(self, method: Callable[..., Any], *args: Any) -> Any:
        started = time.perf_counter()
        result = method(*args)
        self.seconds += time.perf_counter() - started
        return result
