"""The pages of a form of twenty questions in a large install: `python -m benchmarks.forms`.

The results are synthetic, in a scratch database, and one in twenty has a reviewer's answers. The sheets are those of
two calls of about twenty turns. Each figure is the median of nine whole requests, in this process's CPU time.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from itertools import cycle

from benchmarks.overview import fill
from benchmarks.scratch import RUNS, count_queries, getter, scratch_install

SECTIONS = ("Opening", "Handling", "Closing")
QUESTIONS = 20
VERSIONS = 12


def make_form() -> None:
    from qa import versions
    from qa.models import Cohort

    cohort = Cohort.objects.get()
    for name in SECTIONS:
        cohort.items.create(name=name, kind="section")
    for number in range(len(cohort.questions), QUESTIONS):
        question = f"Did the agent follow step {number}?"
        cohort.items.create(
            name=question, kind="question", question=question, manual=True, section=SECTIONS[number % 3]
        )
        if number >= QUESTIONS - VERSIONS:
            versions.current(cohort)


def _scored_call(seed: int) -> int:
    from django.db import transaction
    from django.utils import timezone

    from benchmarks import synthetic
    from calls.models import Call
    from qa import scoring

    call = synthetic.graded(Call(started_at=timezone.now(), status="done"), synthetic.conversation(random.Random(seed)))
    with transaction.atomic():
        scoring.call_changed(call)
    return call.pk


def requests() -> dict[str, Callable[[], object]]:
    from django.contrib.auth.models import User
    from django.db.models import F
    from django.test import Client
    from django.utils import timezone

    from qa.models import Cohort, Outcome
    from workflows import evaluating

    cohort = Cohort.objects.get()
    Outcome.objects.alias(draw=F("result") % 20).filter(draw=0).update(reviewed_at=timezone.now())
    draft, submitted = (cohort.results.get(call=_scored_call(seed)) for seed in (1, 2))
    answers = {item.pk: True for item in cohort.questions}
    evaluating.submit(submitted, by="benchmark", answers=answers)
    page, sheet = cohort.get_absolute_url(), draft.get_absolute_url()
    client = Client(headers={"Host": "localhost"})
    client.force_login(User.objects.create(username="author", is_superuser=True, is_staff=True))
    values, question = cycle(("true", "false")), cohort.questions[-1].pk

    def answer() -> None:
        if client.post(f"{sheet}/answer", {"question": question, "answer": next(values)}).status_code != 200:
            raise SystemExit("The answer was refused.")

    return {
        "QA sheet": getter("author", sheet),
        "QA sheet, submitted": getter("author", submitted.get_absolute_url()),
        "giving an answer": answer,
        "editor": getter("author", f"/admin/qa/cohort/{cohort.pk}/change/"),
        "Form tab": getter("author", f"{page}/versions"),
        "Calls tab, submitted": getter("author", f"{page}/calls?filter=submitted"),
        "baseline: Calls tab": getter("author", f"{page}/calls"),
    }


def median_cpu_ms(run: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        run()
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    options = parser.parse_args()
    with scratch_install(postgresql=False):
        make_form()
        fill(options.results)
        for name, run in requests().items():
            print(f"{name:25} {median_cpu_ms(run):6.0f} ms  {count_queries(run)} queries", flush=True)


if __name__ == "__main__":
    main()
