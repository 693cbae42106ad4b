"""A call's timing in figures. What its times cannot tell is None, never zero."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from calls.conversation import Conversation, Role, Seconds, Turn
from calls.timing import backchannels, gaps, has_times, span, spoken_turns, timeline
from calls.transfers import transfer_count
from rubrics.language import is_acknowledgement, is_goodbye

_HANDOVER: Seconds = 0.25  # starting this little before the other side stops is ordinary turn-taking


@dataclass(frozen=True, slots=True)
class Metrics:
    latency_p50: Seconds | None = None
    latency_p90: Seconds | None = None
    latency_p95: Seconds | None = None
    latency_max: Seconds | None = None
    agent_talk_time: Seconds | None = None
    customer_talk_time: Seconds | None = None
    silence_time: Seconds | None = None
    interruptions: int | None = None
    agent_interruptions: int | None = None  # the agent cut in
    customer_interruptions: int | None = None
    transfers: int | None = None


def measure(conversation: Conversation) -> Metrics:
    if not has_times(conversation):
        return Metrics(transfers=transfer_count(conversation))
    latencies = [gap.seconds for gap in gaps(conversation) if gap.is_response]
    p50, p90, p95 = _percentiles(latencies, 50, 90, 95)
    everyone = _speech(conversation, None)
    cut_in = None if everyone is None else _interruptions(conversation)
    return Metrics(
        latency_p50=p50,
        latency_p90=p90,
        latency_p95=p95,
        latency_max=max(latencies, default=None),
        agent_talk_time=_covered(_speech(conversation, Role.AGENT)),
        customer_talk_time=_covered(_speech(conversation, Role.CUSTOMER)),
        silence_time=_silence(everyone, conversation.duration),
        interruptions=None if cut_in is None else cut_in.total(),
        agent_interruptions=None if cut_in is None else cut_in[Role.AGENT],
        customer_interruptions=None if cut_in is None else cut_in[Role.CUSTOMER],
        transfers=transfer_count(conversation),
    )


def _percentiles(values: Sequence[float], *ranks: int) -> list[float | None]:
    if len(values) < 2:
        return [values[0] if values else None for _ in ranks]
    quantiles = statistics.quantiles(values, n=20, method="inclusive")
    return [round(quantiles[rank // 5 - 1], 3) for rank in ranks]


def _speech(conversation: Conversation, role: Role | None) -> list[tuple[Seconds, Seconds]] | None:
    """When one side, or anyone, was speaking; None if a turn of theirs has no times."""
    spans = [span(turn) for turn in timeline(conversation) if role in (None, turn.role)]
    voiced = [(voicing.start, voicing.end) for voicing in conversation.voicings if role in (None, voicing.role)]
    return None if None in spans else [*filter(None, spans), *voiced]


def _covered(spans: Iterable[tuple[Seconds, Seconds]] | None) -> Seconds | None:
    if spans is None:
        return None
    total = clock = 0.0
    for start, end in sorted(spans):
        total += max(0.0, end - max(start, clock))
        clock = max(clock, end)
    return round(total, 3)


def _silence(speech: Sequence[tuple[Seconds, Seconds]] | None, duration: Seconds | None) -> Seconds | None:
    if not speech:
        return None
    length = max(duration or 0.0, *(end for _, end in speech))
    return round(max(0.0, length - (_covered(speech) or 0.0)), 3)


def _interruptions(conversation: Conversation) -> Counter[Role]:
    """How often each side cut in. A turn can be interrupted only once."""
    backchannel_turns = backchannels(conversation)
    counts: Counter[Role] = Counter()
    speaking: dict[Role, Turn] = {}
    for turn in spoken_turns(conversation):
        if turn.index in backchannel_turns:
            continue
        other = speaking.get(turn.role.other)
        if other and _quantiles_in(turn, other, conversation.language):
            counts[turn.role] += 1
            del speaking[other.role]
        speaking[turn.role] = turn
    return counts


def _quantiles_in(turn: Turn, other: Turn, code: str) -> bool:
    start, (other_start, other_end) = turn.start or 0.0, span(other) or (0.0, 0.0)
    overlaps = other_start < start and round(other_end - start, 3) > _HANDOVER
    if not (overlaps or (other.interrupted and turn.index == other.index + 1)):
        return False
    return not (is_acknowledgement(turn.text, code) or is_goodbye(turn.text, code))
