"""What an operator can choose about recognition: the preset, the model, the device and the threads."""

import os
from dataclasses import dataclass


class SpeechSetupError(Exception):
    """A speech setting or model that cannot be used. The install is at fault, not the recording."""


@dataclass(frozen=True, slots=True)
class Preset:
    model: str
    beam_size: int
    window_s: float  # of speech that the recogniser reads at once
    shortest_window_s: float  # the encoder is given at least this much, padded with silence
    merged: tuple[float, ...] = ()  # the share of its states that the merging encoder gives up at each merge


PRESETS = {
    "fast": Preset("openai/whisper-base", beam_size=1, window_s=10, shortest_window_s=6, merged=(0.25, 0.3)),
    "balanced": Preset("openai/whisper-small", beam_size=1, window_s=14, shortest_window_s=6, merged=(0.2, 0.25, 0.15)),
    "accurate": Preset("openai/whisper-large-v3-turbo", beam_size=1, window_s=24, shortest_window_s=12),
}
DEVICES = ("auto", "cpu", "cuda")


def chosen_preset(name: str = "") -> Preset:
    name = (name or _setting("SPEECH_PRESET") or "balanced").lower()
    if name not in PRESETS:
        raise SpeechSetupError(f"There is no speech preset “{name}”. Choose from {', '.join(PRESETS)}.")
    return PRESETS[name]


def chosen_model(model: str = "", *, language: str = "", preset: str = "") -> str:
    """The model asked for, else the language's, else the install's, else the preset's."""
    return (
        model or _setting(f"SPEECH_MODEL_{language.upper()}") or _setting("SPEECH_MODEL") or chosen_preset(preset).model
    )


def chosen_second_model(first: str) -> str:
    """The model that reads doubtful clips again. Empty for none."""
    second = _setting("SPEECH_SECOND_MODEL")
    return "" if second.lower() in ("none", first.lower()) else second


def chosen_reading(model: str, preset: str = "") -> Preset:
    """With another model than its own, `accurate` spends the time on a beam search over full windows."""
    settings = chosen_preset(preset)
    if settings is PRESETS["accurate"] and model != settings.model:
        return Preset(model, beam_size=5, window_s=25, shortest_window_s=30)
    return settings


def chosen_device() -> str:
    device = _setting("DEVICE").lower() or "auto"
    if device not in DEVICES:
        raise SpeechSetupError(f"VOICELENS_DEVICE is “{device}”. Choose from {', '.join(DEVICES)}.")
    return device


def chosen_threads() -> int:
    threads = _setting("THREADS") or str(min(4, os.cpu_count() or 1))
    if not threads.isdecimal() or int(threads) < 1:
        raise SpeechSetupError(f"VOICELENS_THREADS is “{threads}”. Give a whole number, 1 or more.")
    return int(threads)


def _setting(name: str) -> str:
    return os.environ.get(f"VOICELENS_{name}", "").strip()
