"""False alarms and recall of LINE_QUALITY: `python -m benchmarks.line FOLDER`.

Every recording under the folder is checked as it is. Then one side of each of the first calls is spoiled from 10 s
to 25 s, in each way and at each strength, and sent through an 8 kHz line. Strengths are in dB against the speech.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from scipy.signal import lfilter, resample_poly

from calls.audio.channels import separate
from calls.audio.decode import RATE, Recording, decode
from calls.audio.line import read_line
from calls.audio.spectra import Floats
from calls.conversation import Conversation
from calls.speech.activity import speech_regions
from faults.detectors import line_quality
from faults.findings import Finding, Rules

LINE_RATE = 8_000
START, END = 10, 25
SPOILED_CALLS = 14
Spoiler = Callable[[Floats, float], Floats]  # from the stretch and the RMS of the call's speech


def noise(decibels: float, smoothing: float, part: Floats, level: float) -> Floats:
    sound = lfilter([1], [1, -smoothing], np.random.default_rng(0).normal(size=len(part)))
    return part + sound / sound.std() * level * 10 ** (decibels / 20)


def hum(decibels: float, hertz: float, part: Floats, level: float) -> Floats:
    phase = 2 * np.pi * hertz * np.arange(len(part)) / LINE_RATE
    sound = np.sin(phase) + 0.5 * np.sin(2 * phase) + 0.3 * np.sin(3 * phase)
    return part + sound / sound.std() * level * 10 ** (decibels / 20)


def clipping(share: float, ceiling: float, part: Floats, level: float) -> Floats:
    return np.clip(part / np.quantile(np.abs(part), 1 - share), -1, 1) * ceiling


def dropouts(seconds: float, every: float, part: Floats, level: float) -> Floats:
    return part * (np.arange(len(part)) / LINE_RATE % every >= seconds)


SPOILERS: list[tuple[str, str, Spoiler]] = [
    *(("noise", f"white at {db} dB", partial(noise, db, 0.0)) for db in (-20, -12, -6, 0)),
    *(("noise", f"rumbling at {db} dB", partial(noise, db, 0.8)) for db in (-20, -12, -6)),
    *(("hiss", f"white at {db} dB", partial(noise, db, 0.0)) for db in (-35, -20, -12)),
    *(("hum", f"{hz} Hz at {db} dB", partial(hum, db, hz)) for hz in (50.1, 60.0) for db in (-20, -9, 0)),
    *(("clipping", f"{share:.2%} at full scale", partial(clipping, share, 32767)) for share in (0.0005, 0.005, 0.03)),
    *(("clipping", f"{share:.2%}, then turned down", partial(clipping, share, 16000)) for share in (0.005, 0.03)),
    *(("dropout", f"{ms} ms in every 0.7 s", partial(dropouts, ms / 1000, 0.7)) for ms in (20, 60, 200)),
]


def findings(recording: Recording) -> list[Finding]:
    speech = [speech_regions(samples) for samples in recording.channels]
    line = read_line(recording, speech, [None] * len(speech))
    return list(line_quality.detect(Conversation(line=line), Rules()))


def busier_side(recording: Recording) -> tuple[Floats, float]:
    """At the line's rate: the side that speaks most in the stretch to be spoiled, and the RMS of its speech."""

    def spoken(side: tuple[np.ndarray, Sequence[tuple[float, float]]]) -> float:
        return sum(max(0, min(end, END) - max(start, START)) for start, end in side[1])

    samples, regions = max(((samples, speech_regions(samples)) for samples in recording.channels), key=spoken)
    speech = np.concatenate([samples[int(start * RATE) : int(end * RATE)] for start, end in regions])
    return resample_poly(samples.astype(float), LINE_RATE, RATE), float(speech.std())


def spoiled(side: Floats, level: float, spoil: Spoiler) -> Recording:
    line, stretch = side.copy(), slice(START * LINE_RATE, END * LINE_RATE)
    line[stretch] = spoil(line[stretch], level)
    return Recording((np.clip(resample_poly(line, RATE, LINE_RATE), -32768, 32767).astype(np.int16),), LINE_RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    paths = sorted(path for path in parser.parse_args().folder.rglob("*") if path.suffix in (".wav", ".flac"))
    sides: list[tuple[Floats, float]] = []
    flagged, seconds, started = 0, 0.0, time.process_time()
    for path in paths:
        recording = separate(decode(path))
        seconds += recording.duration
        found = findings(recording)
        flagged += bool(found)
        for finding in found:
            print(f"{path.name}: {finding.message}")
    cost = (time.process_time() - started) / seconds * 1000
    print(f"{flagged} of {len(paths)} recordings raise a fault as they are.")
    print(f"Decoding, sides, voice activity and line: {cost:.1f} ms of CPU a second of audio.\n")
    for recording in map(decode, paths):
        if len(sides) < SPOILED_CALLS and recording.duration > END and not findings(recording):
            sides += [busier_side(recording)] if len(recording.channels) == 2 else []
    print(f"| problem | spoiled with | raised, of {len(sides)} | ranges inside the stretch | also raised |")
    print("|---|---|---|---|---|")
    for problem, name, spoil in SPOILERS:
        found = [finding for side in sides for finding in findings(spoiled(*side, spoil))]
        hits = [finding for finding in found if finding.subject == problem]
        placed = sum(all(START - 1 <= (e.start or 0) <= (e.end or 0) <= END + 1 for e in hit.evidence) for hit in hits)
        others = sorted({finding.subject for finding in found} - {problem})
        print(f"| {problem} | {name} | {len(hits)} | {placed} | {', '.join(others)} |")


if __name__ == "__main__":
    main()
