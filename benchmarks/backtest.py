"""Time and memory of a backtest beside really regrading: `python -m benchmarks.backtest [--calls N] [--postgresql]`.

The calls are synthetic, in a scratch database. Every turn's text is made unlike any other, so that no cache answers for
it, and carries word times and confidences as a recording's does. A backtest reruns only the detectors that the draft
reaches, so there is a pass for a threshold, one that adds the Insurance starter's phrases and branches too, and the
worst case: calls graded by an earlier release, for which every detector reruns. That and the baseline stop after a
sample. The phrases run over a fifth of the calls as well, to show that memory does not grow with their number. Each
pass is the queue's own job, in a process of its own.
"""

import argparse
import random
import re
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import django

from benchmarks.scratch import scratch_install
from calls.conversation import Conversation, Turn, Word
from rubrics.files import read_rubric
from rubrics.spec import Detection, RubricSpec

STARTER = Path(__file__).resolve().parents[1] / "rubrics" / "starters" / "insurance.yaml"
SAMPLE = 500
SYLLABLES = [consonant + vowel for consonant in "bdklmnrstv" for vowel in "aeiou"]
MEGABYTES: list[float] = []  # after each step of this process's pass


def _own_words(turn: Turn, chance: random.Random) -> Turn:
    name = "".join(chance.choices(SYLLABLES, k=3)).title()
    said = f"{turn.text[:-1]}, {name}{turn.text[-1]}".split()
    start, step = turn.start or 0, ((turn.end or 0) - (turn.start or 0)) / len(said)
    times = [round(start + at * step, 2) for at in range(len(said) + 1)]
    words = tuple(Word(word, times[at], times[at + 1], 0.9) for at, word in enumerate(said))
    return replace(turn, text=" ".join(said), words=words)


def store(count: int) -> int:
    from django.db import transaction

    from benchmarks import synthetic
    from calls.models import Transcript
    from core.jobs.scan import newest_first

    synthetic.fill(count)
    chance = random.Random(1)
    with transaction.atomic():
        for transcript in newest_first(Transcript.objects.all()):
            said = Conversation.from_stored(transcript.heard)
            turns = tuple(_own_words(turn, chance) for turn in said.turns)
            Transcript.objects.filter(pk=transcript.pk).update(heard=replace(said, turns=turns).to_stored())
    return count


def _backtest(draft: RubricSpec, most: int) -> int:
    from rubrics.versions import default_rubric, replace_draft
    from workflows.authoring import actions, jobs

    stricter = replace(draft, detection=replace(draft.detection, latency_seconds=2.4))  # changes nearly every call
    job = actions.start_backtest(replace_draft(default_rubric(), stricter), by="benchmark")
    return _run(job, jobs.backtest_step, most)


def threshold(most: int) -> int:
    return _backtest(RubricSpec(), most)


def phrases(most: int) -> int:
    return _backtest(replace(read_rubric(STARTER.read_bytes()), detection=Detection()), most)


def every_detector(most: int) -> int:
    from faults.models import Scorecard

    Scorecard.objects.update(grader="earlier")
    return phrases(most)


def regrade(most: int) -> int:
    from rubrics.versions import default_rubric
    from workflows.authoring import actions, jobs

    return _run(actions.publish(default_rubric(), regrade=True, by="benchmark")[1], jobs.regrade_step, most)


def _run(job: Any, step: Callable[[int], None], most: int) -> int:
    while job.is_running and job.done < most:
        step(job.pk)
        job.refresh_from_db()
        MEGABYTES.append(_own_megabytes())
    assert not job.skipped
    return job.done


def _own_megabytes() -> float:
    """Resident memory on Linux, without mapped files: SQLite maps the database, which is only the system's cache."""
    return int(re.findall(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def _measured(work: Callable[[int], int], count: int) -> tuple[int, float, float]:
    django.setup()
    start = time.perf_counter()
    calls = work(count)
    return calls, time.perf_counter() - start, max(MEGABYTES, default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=10_000)
    parser.add_argument("--postgresql", action="store_true", help="start a PostgreSQL server, and use that")
    options = parser.parse_args()
    count = options.calls
    passes = [
        ("a threshold", threshold, count),
        ("and phrases", phrases, count),
        ("and phrases, a fifth", phrases, count // 5),
        ("every detector", every_detector, 2 * SAMPLE),
        ("real regrade (baseline)", regrade, SAMPLE),
    ]
    processes = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with scratch_install(postgresql=options.postgresql), processes:
        processes.submit(_measured, store, count).result()
        print(f"{'':<28}{'calls':>7}{'seconds':>9}{'ms a call':>11}{'peak MB':>9}")
        for name, work, most in passes:
            calls, seconds, megabytes = processes.submit(_measured, work, most).result()
            print(f"{name:<28}{calls:>7}{seconds:>9.1f}{1000 * seconds / calls:>11.1f}{megabytes:>9.0f}", flush=True)


if __name__ == "__main__":
    main()
