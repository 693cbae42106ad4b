"""A call's timing in figures. What its times cannot tell is None, never zero."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from calls.conversation import Conversation, Part, PartKind, Role, Seconds
from calls.interruptions import interruptions, latencies
from calls.parts import divide
from calls.parts.waits import all_parts
from calls.timing import has_times, missing_times, span, timeline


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
    pick_up_time: Seconds | None = None  # from the start of the call; 0 where it opens with conversation
    queue_time: Seconds | None = None
    hold_time: Seconds | None = None


def measure(conversation: Conversation, hold_phrases: Sequence[str] = ()) -> Metrics:
    """`hold_phrases` are a rubric's own ways to announce a hold."""
    if not has_times(conversation):
        return Metrics(transfers=_transfers(conversation))
    everyone, whole, division = _speech(conversation, None), conversation, divide(conversation)
    conversation = division.live
    waits = latencies(conversation)
    p50, p90, p95 = _percentiles(waits, 50, 90, 95)
    metrics = Metrics(
        latency_p50=p50,
        latency_p90=p90,
        latency_p95=p95,
        latency_max=max(waits, default=None),
        agent_talk_time=_covered(_speech(conversation, Role.AGENT)),
        customer_talk_time=_covered(_speech(conversation, Role.CUSTOMER)),
        transfers=_transfers(whole),
    )
    if everyone is None:
        return metrics
    cut_ins = list(interruptions(conversation))
    by_agent = sum(found.turn.role is Role.AGENT for found in cut_ins)
    parts = all_parts(whole, hold_phrases)
    return replace(
        metrics,
        silence_time=_silence(everyone, conversation.duration),
        interruptions=len(cut_ins),
        agent_interruptions=by_agent,
        customer_interruptions=len(cut_ins) - by_agent,
        pick_up_time=None if division.unanswered else conversation.picked_up or 0.0,
        queue_time=_time_in(parts, PartKind.QUEUE),
        hold_time=_time_in(parts, PartKind.HOLD),
    )


def _time_in(parts: Iterable[Part], kind: PartKind) -> Seconds | None:
    return _covered((part.start or 0.0, part.end or 0.0) for part in parts if part.kind is kind)


def _transfers(conversation: Conversation) -> int | None:
    """One that the platform reports and the new voice after it are one. Bare words cannot rule a transfer out."""
    reported = sum(transfer.success is not False for transfer in conversation.transfers)
    count = max(reported, sum(part.kind is PartKind.TRANSFER for part in divide(conversation).live.parts))
    return count if count or conversation.ended_by or not missing_times(conversation) else None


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
