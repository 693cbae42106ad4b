"""What the two channels of a stereo file really hold."""

from dataclasses import replace

import numpy as np

from calls.audio.decode import RATE, Recording
from calls.audio.echo import find_echo, is_copy, remove_echo
from calls.audio.spectra import frame_powers
from calls.audio.stream import Samples

DOUBLED = "Both channels hold the same sound, so the recording was treated as mono."
ONE_SILENT = "One channel is silent, so the recording was treated as mono."
ECHO = "An echo of the {source} channel was removed from the {target} one."

_NAMES = ("left", "right")
_INAUDIBLE = 20.0**2  # -64 dB of full scale


def separate(recording: Recording) -> Recording:
    """Two channels with one speaker each, or one channel with everyone on it.

    An echo is removed in place: a copy of a long call would not fit in memory beside the model.
    """
    channels = recording.channels
    if len(channels) == 1 or recording.duration < 1:
        return recording
    powers = [frame_powers(samples, RATE // 10) for samples in channels]
    # A side that never rises above its own noise has nobody on it.
    live = [at for at, power in enumerate(powers) if power.max() > max(_INAUDIBLE, 3 * np.percentile(power, 10))]
    if len(live) == 1:
        return _as_mono(recording, channels[live[0]], ONE_SILENT)
    louder = int(powers[1].sum() > powers[0].sum())
    if live and is_copy(channels[louder], channels[1 - louder]):
        return _as_mono(recording, channels[louder], DOUBLED)
    notes = list(recording.notes)
    for source in (louder, 1 - louder):
        if echo := find_echo(channels[source], channels[1 - source]):
            remove_echo(channels[source], channels[1 - source], echo)
            notes.append(ECHO.format(source=_NAMES[source], target=_NAMES[1 - source]))
    return replace(recording, notes=tuple(notes))


def _as_mono(recording: Recording, samples: Samples, note: str) -> Recording:
    return replace(recording, channels=(samples,), notes=(*recording.notes, note))
