"""A recording becomes a Conversation: decode, find the speech, recognise it, tell who is who."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from calls.audio.channels import ONE_SILENT, separate
from calls.audio.decode import Recording, decode
from calls.audio.line import read_line
from calls.audio.sounds import find_sounds
from calls.conversation import Conversation, Role, Word
from calls.roles import infer_agent
from calls.speech.activity import find_speech
from calls.speech.diarization import diarize
from calls.speech.recognition import Recognition, Words
from calls.speech.second_pass import combined, is_doubtful
from calls.speech.settings import chosen_model, chosen_preset, chosen_reading, chosen_second_model
from calls.speech.turns import Utterance, join
from calls.speech.vocabulary import respell
from calls.speech.weights import Progress, no_progress, prepare
from calls.speech.whisper import load
from calls.speech.windows import clips_of


@dataclass(frozen=True, slots=True)
class Transcription:
    conversation: Conversation
    agent_channel: int | None  # None for mono


def transcribe(
    path: Path,
    *,
    language: str = "",
    agent_channel: int | None = None,
    vocabulary: Sequence[str] = (),
    preset: str = "",
    model: str = "",
    progress: Progress = no_progress,
) -> Transcription:
    """Raises UnreadableError for a bad recording, and SpeechSetupError for a bad setting or a missing model."""
    progress("Decoding", 0.0)
    recording = _sides(decode(path), agent_channel)
    progress("Finding speech", 0.03)
    language, words = _recognise(recording.channels, language, preset, model, progress)
    words = {clip: respell(found, vocabulary) for clip, found in words.items()}

    progress("Finding the speakers", 0.95)
    mono = len(recording.channels) == 1
    utterances, confidence = _by_voice(recording.channels[0], words, language) if mono else (_by_channel(words), None)
    turns = join(utterances)
    agent = _inferred_agent(turns, language) if mono or agent_channel is None else agent_channel
    roles = [Role.AGENT if speaker == agent else Role.CUSTOMER for speaker in (0, 1)]

    speech = [
        [(clip.start, clip.end) for clip in words if clip.channel == channel]
        for channel in range(len(recording.channels))
    ]
    conversation = Conversation(
        turns=tuple(turn.as_turn(roles[turn.speaker], language) for turn in turns),
        language=language,
        duration=round(recording.duration, 2),
        voicings=tuple(item.as_voicing(roles[item.speaker]) for item in utterances if not item.words),
        line=read_line(recording, speech, [None] if mono else roles),
        speaker_confidence=confidence,
        notes=recording.notes,
    )
    conversation = conversation.with_parts_heard(find_sounds(recording, conversation.turns, [None] if mono else roles))
    return Transcription(conversation, None if mono else agent)


def _sides(recording: Recording, agent_channel: int | None) -> Recording:
    """Where the agent's channel is known, a silent channel is a party who never spoke, not a mono file."""
    separated = separate(recording)
    return recording if agent_channel is not None and ONE_SILENT in separated.notes else separated


def _recognise(
    channels: Sequence[np.ndarray], language: str, preset: str, model: str, progress: Progress
) -> tuple[str, Words]:
    settings = chosen_preset(preset)
    clips = [clip for at, samples in enumerate(channels) for clip in clips_of(at, samples, find_speech(samples))]
    if not clips:
        return language or "en", {}

    def started(name: str) -> Recognition:
        return Recognition(load(prepare(name, progress)), channels, clips, chosen_reading(name, preset))

    name = chosen_model(model, language=language, preset=preset)
    recognition = started(name)
    progress("Transcribing", 0.08)
    language = language or recognition.language()
    if (its_own := chosen_model(model, language=language, preset=preset)) != name:
        recognition = started(its_own)
    second = chosen_second_model(its_own)
    share = 0.3 if second else 0.87
    words = recognition.words(language, lambda done: progress("Transcribing", 0.08 + share * done))
    if second and (doubtful := [clip for clip in words if is_doubtful(clip, words[clip])]):
        again = Recognition(load(prepare(second, progress)), channels, doubtful, replace(settings, merged=()))
        words = combined(words, again.words(language, lambda done: progress("Transcribing", 0.38 + 0.57 * done)))
    return language, {clip: found for clip, found in words.items() if found or clip.clear}


def _by_channel(words: Words) -> list[Utterance]:
    utterances = [Utterance(clip.channel, clip.start, clip.end, tuple(found)) for clip, found in words.items()]
    return sorted(utterances, key=lambda utterance: utterance.start)


def _by_voice(samples: np.ndarray, words: Words, language: str) -> tuple[list[Utterance], float | None]:
    said = [word for found in words.values() for word in found]
    if not said:
        return _by_channel(words), None
    voices = diarize(samples, [(clip.start, clip.end) for clip in words], said, language)
    starts = [start for start, _, _ in voices.regions]
    held: list[list[Word]] = [[] for _ in starts]
    for word in said:
        held[max(0, bisect_right(starts, ((word.start or 0) + (word.end or 0)) / 2) - 1)].append(word)
    people = voices.people or (0,) * len(held)
    shared = {side for (_, _, side), person in zip(voices.regions, people, strict=True) if person}
    utterances = [
        Utterance(
            side, start, end, tuple(_inside(word, start, end) for word in found), str(person + 1) * (side in shared)
        )
        for (start, end, side), person, found in zip(voices.regions, people, held, strict=True)
    ]
    return utterances, voices.confidence


def _inside(word: Word, start: float, end: float) -> Word:
    return Word(word.text, round(max(word.start or 0, start), 2), round(min(word.end or 0, end), 2), word.confidence)


def _inferred_agent(turns: Sequence[Utterance], language: str) -> int:
    first, second = ([turn.text(language) for turn in turns if turn.speaker == speaker] for speaker in (0, 1))
    return infer_agent(first, second, language)[0]
