from dataclasses import replace

import pytest

from calls.conversation import Role, Voicing
from calls.metrics import Metrics, measure
from calls.timing import runs
from tests.scripts import agent, conversation, customer, pause


def test_talk_time_and_silence_fill_the_call():
    call = conversation(agent("Hello.", start=1, end=3), customer("Hi there.", start=4, end=5), duration=10)
    metrics = measure(replace(call, voicings=(Voicing(Role.CUSTOMER, 7, 7.5),)))
    assert (metrics.agent_talk_time, metrics.customer_talk_time, metrics.silence_time) == (2, 1.5, 6.5)


def test_latency_is_summarised():
    steps = [step for wait in (1, 2, 3, 4, 5) for step in (customer("Okay."), pause(wait), agent("Next point."))]
    metrics = measure(conversation(*steps))
    assert (metrics.latency_p50, metrics.latency_p90, metrics.latency_p95, metrics.latency_max) == (3, 4.6, 4.8, 5)


def test_an_answer_that_overlaps_has_no_negative_latency():
    metrics = measure(conversation(customer("Is it covered?", start=0, end=3), agent("It is.", start=2, end=4)))
    assert (metrics.latency_p50, metrics.agent_interruptions, metrics.customer_interruptions) == (0, 1, 0)


def test_a_backchannel_is_no_answer_and_ends_no_run():
    call = conversation(customer("I moved house and"), agent("Mm-hm."), customer("lost it."), pause(2), agent("I see."))
    assert measure(call).latency_p50 == 2
    assert [run.text for run in runs(call)] == ["I moved house and lost it.", "I see."]


@pytest.mark.parametrize(
    ("text", "start", "count"),
    [("No, that's wrong.", 3, 1), ("Mm-hm.", 3, 0), ("Okay, thanks.", 3, 0), ("No, that's wrong.", 7.9, 0)],
)
def test_interruptions(text, start, count):
    call = conversation(agent("Your plan renews in May.", start=0, end=8), customer(text, start=start, end=start + 1))
    assert (measure(call).interruptions, measure(call).customer_interruptions) == (count, count)


def test_a_turn_that_the_platform_cut_off_was_interrupted():
    assert measure(conversation(agent("Your plan", interrupted=True), customer("Stop there."))).interruptions == 1


@pytest.mark.parametrize(
    "call",
    [
        conversation(customer("Is it?"), agent("It is."), timed=False),
        conversation(customer("Is it?", start=1), agent("It is.", start=20)),
        conversation(customer("Is it on?", start=0, end=0), agent("It is on.", start=0, end=0)),
        conversation(customer("Is it?"), agent("It is."), timing_problem="the transcript outlasts its recording"),
    ],
    ids=["no times", "starts only", "all zero", "untrusted times"],
)
def test_unknown_is_not_zero(call):
    assert measure(call) == Metrics()


def test_a_partly_timed_call_gives_what_it_can():
    call = conversation(
        customer("Is it?", start=0, end=1), agent("It is.", start=3, end=4), customer("Fine then.", start=9)
    )
    assert measure(call) == Metrics(2, 2, 2, 2, agent_talk_time=1)


def handover(words, overlap, wait=1.0, **fields):
    """Two answers after `wait`, then one that starts `overlap` before the customer stops."""
    steps = (
        customer("I need a taxi."),
        pause(wait),
        agent("Where to?"),
        customer("The station."),
        pause(wait),
        agent("When?"),
    )
    last = customer(words, start=30, end=33, **fields), agent("Is that for today?", start=33 - overlap, end=35)
    return measure(conversation(*steps, *last))


@pytest.mark.parametrize(
    ("words", "overlap", "wait"),
    [
        ("At ten, and I also need...", 0.2, 1),
        ("At ten, and I also need", 0.1, 1),
        ("At ten, and then—", -0.2, 1),
        ("At ten, and I also need", 0.1, 5),
        ("At ten, and I also need the", 1.0, 1),
    ],
)
def test_an_agent_that_cuts_the_caller_short_interrupts_and_gives_no_answer(words, overlap, wait):
    metrics = handover(words, overlap, wait)
    assert (metrics.agent_interruptions, metrics.latency_p50, metrics.latency_p90) == (1, wait, wait)


@pytest.mark.parametrize(
    ("words", "overlap", "wait"), [("At ten, please.", 0.2, 1), ("At ten, or so...", -0.8, 1), ("Is ten free?", 0.1, 5)]
)
def test_a_quick_answer_is_no_interruption(words, overlap, wait):
    assert handover(words, overlap, wait).interruptions == 0


def test_an_answer_to_a_turn_that_was_cut_short_is_no_latency_of_zero():
    cut = [customer("I wanted to", start=10, end=12), agent("Is that for today?", start=11.9, end=14)]
    assert measure(conversation(customer("A taxi, please."), pause(5), agent("Where to?"), *cut)).latency_p50 == 5


@pytest.mark.parametrize(("wait", "p50"), [(5, 5), (1, 0.5)])
def test_what_a_slow_agent_says_early_is_no_answer(wait, p50):
    steps = [step for _ in range(2) for step in (customer("A taxi, please."), pause(wait), agent("Where to?"))]
    steps += [step for _ in range(2) for step in (customer("The station."), pause(-0.1), agent("At what time?"))]
    metrics = measure(conversation(*steps))
    assert (metrics.latency_p50, metrics.interruptions) == (p50, 0)
