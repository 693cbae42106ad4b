"""A transcript with its recording: words from the one; timing, line quality and the agent's side from the other."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from calls.audio.channels import separate
from calls.audio.decode import decode
from calls.audio.line import read_line
from calls.audio.sounds import find_sounds
from calls.conversation import Conversation, LineReading, Role, Seconds, Turn, Voicing
from calls.formats.clock import WHOLE_MINUTES
from calls.formats.speakers import NO_SPEAKERS, ROLES_INFERRED
from calls.pairing.alignment import Fit, Region, fit, overlap
from calls.roles import infer_agent
from calls.speech.activity import Span, speech_regions
from calls.speech.transcription import Transcription

CLOCK_SLACK = 2.0  # a platform's clock and its recorder start a little apart
CLEARLY_BETTER = 0.1

Speech = Sequence[Sequence[Span]]  # by channel


def pair(
    transcript: Conversation, path: Path, agent_channel: int | None = None, silenced: Sequence[Sequence[Seconds]] = ()
) -> Transcription:
    """No recogniser runs. `silenced` is the speech that masking took out. Raises UnreadableError."""
    recording = separate(decode(path))
    speech = [speech_regions(samples) for samples in recording.channels]
    if transcript.timing_problem == WHOLE_MINUTES:  # the recording does better without them
        turns = tuple(replace(turn, start=None) for turn in transcript.turns)
        notes = tuple(note for note in transcript.notes if note != WHOLE_MINUTES)
        transcript = replace(transcript, turns=turns, notes=notes)
    conversation = replace(transcript, duration=round(recording.duration, 2), timing_problem="")
    if len(speech) == 1:
        side, fitted = None, fit(conversation.turns, _regions(speech, [None], silenced))
    else:
        conversation, side, fitted = _fit_sides(
            _speakers_by_channel(conversation, speech), speech, agent_channel, silenced
        )
    conversation = replace(
        conversation,
        line=tuple(
            found for found in read_line(recording, speech, _roles(side)) if not _is_redaction(found, conversation)
        ),
        notes=tuple(dict.fromkeys((*conversation.notes, *recording.notes))),
    )
    conversation = _retimed(conversation, fitted, recording.duration, mono=side is None)
    if not conversation.timing_problem:
        conversation = conversation.with_parts_heard(find_sounds(recording, conversation.turns, _roles(side)))
    return Transcription(conversation, side)


def _is_redaction(reading: LineReading, conversation: Conversation) -> bool:
    """Amazon silences the words that it redacts, which sounds like a dropout."""
    return reading.problem == "dropout" and any(
        "[PII]" in turn.text and overlap(turn, (reading.start, reading.end)) for turn in conversation.turns
    )


def _retimed(conversation: Conversation, fitted: Fit, recorded: Seconds, *, mono: bool) -> Conversation:
    written = max((turn.end or turn.start or 0.0 for turn in conversation.turns), default=0.0)
    if written + min(fitted.offset, 0.0) > recorded + CLOCK_SLACK:
        problem = f"The transcript spans {written:.0f} s, but the recording lasts {recorded:.0f} s."
    elif mono and conversation.turns and all(turn.start is None for turn in conversation.turns):
        problem = "The transcript has no times and the recording is mono, so nothing shows who spoke when."
    elif fitted.agreement < fitted.least_agreement:
        problem = "The transcript's turns could not be matched with the speech in the recording."
    else:
        voicings = tuple(Voicing(region.role, region.start, region.end) for region in fitted.spare)
        return replace(conversation.with_events_moved(fitted.offset), turns=fitted.turns, voicings=voicings)
    return replace(conversation, timing_problem=problem, notes=tuple(dict.fromkeys((*conversation.notes, problem))))


def _fit_sides(
    conversation: Conversation, speech: Speech, asked: int | None, silenced: Sequence[Sequence[Seconds]]
) -> tuple[Conversation, int, Fit]:
    fits = [fit(conversation.turns, _regions(speech, _roles(side), silenced)) for side in (0, 1)]
    found = int(fits[1].agreement > fits[0].agreement)
    if asked is None or fits[found].agreement < fits[asked].agreement + CLEARLY_BETTER:
        side = found if asked is None else asked
        return conversation, side, fits[side]
    if ROLES_INFERRED in conversation.notes:  # a setting outranks a guess from the words
        swapped = replace(
            conversation.with_roles_swapped(), notes=tuple(n for n in conversation.notes if n != ROLES_INFERRED)
        )
        return swapped, asked, fit(swapped.turns, _regions(speech, _roles(asked), silenced))
    note = f"The agent's side is set to {asked}, but the transcript's agent is heard on channel {found}."
    return replace(conversation, notes=(*conversation.notes, note)), found, fits[found]


def _speakers_by_channel(conversation: Conversation, speech: Speech) -> Conversation:
    """A transcript that names no speakers gets them from the channel that is heard during each turn."""
    if NO_SPEAKERS not in conversation.notes or any(
        turn.start is None or turn.end is None for turn in conversation.turns
    ):
        return conversation

    def side_of(turn: Turn) -> int:
        left, right = (sum(overlap(turn, span) for span in spans) for spans in speech)
        return int(right > left)

    sides = list(zip(conversation.turns, map(side_of, conversation.turns), strict=True))
    first, second = ([turn.text for turn, side in sides if side == channel] for channel in (0, 1))
    roles = _roles(infer_agent(first, second, conversation.language)[0])
    return replace(
        conversation,
        turns=tuple(replace(turn, role=roles[side] or turn.role) for turn, side in sides),
        speaker_confidence=None,
        notes=tuple(ROLES_INFERRED if note == NO_SPEAKERS else note for note in conversation.notes),
    )


def _roles(agent_channel: int | None) -> list[Role | None]:
    if agent_channel is None:
        return [None]
    return [Role.CUSTOMER, Role.AGENT] if agent_channel else [Role.AGENT, Role.CUSTOMER]


def _regions(speech: Speech, roles: Sequence[Role | None], silenced: Sequence[Sequence[Seconds]]) -> list[Region]:
    regions = (Region(span.start, span.end, role) for spans, role in zip(speech, roles, strict=True) for span in spans)
    return sorted([*regions, *(Region(start, end, None) for start, end in silenced)], key=lambda region: region.start)
