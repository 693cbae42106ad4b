"""The pages of a large install beside the plain way to write them: `python -m benchmarks.scale [--postgresql]`.

The calls are synthetic, in a scratch database. Each figure is the median of nine whole requests, sign-in and rendering
included, beside their mean CPU time. Queries are counted at 300 calls too, to show that their number does not grow.
The causes' number follows how many kinds of cause, and how many prompts, the page shows.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta

from django.utils import timezone

from benchmarks.scratch import RUNS, count_queries, getter, median_ms, scratch_install

FEW = 300
PAGES = {
    "causes": "/causes",
    "causes, one agent": "/causes?agent=Agent+7",
    "causes, 30 days": f"/causes?since={date.today() - timedelta(29)}",
    "Call History": "/calls",
    "Call History, last page": "/calls?page=999999",
    "Call History, by fault and score": "/calls?fault=DEAD_AIR&maxScore=85",
    "Call History, by channel and type": "/calls?channel=Line+2&agentType=ai",
    "Call History, by cause": "/calls?cause=fault:FALSE_CONFIRMATION:send_sms",
    "Call History, by failed tool and ending": "/calls?failedTool=send_sms&endedBy=error",
    "Call History, by metadata": "/calls?metadata=campaign=spring",
    "search, a word in most calls": "/calls?q=refund",
    "search, a phrase in most calls": '/calls?q="order number"',
    "search, a word in none": "/calls?q=zeppelin",
    "scorecard": "/calls/1",
    "review queue": "/review",
    "fault precision": "/precision",
    "agents": "/agents",
    "one agent": "/agents/detail?name=Agent+7",
    "API, calls": "/api/v1/calls",
    "API, causes": "/api/v1/causes",
    "API, faults": "/api/v1/faults",
}
# These are timed last, once the cohort has become a form of 20 questions with half a year's reviews.
TEAM_PAGES = {
    "agents, with a random sample": "/agents",
    "Overview, one agent": "/cohorts/1?agent=Agent+7",
    "Overview, 7 days": f"/cohorts/1?since={date.today() - timedelta(6)}",
    "Calls tab, from a cell of the report": "/cohorts/1/calls?agent=Agent+7&item=1&item_status=fail",
    "assignments, mine": "/assignments",
    "assignments, everyone's": "/assignments/all",
    "assignments, done": "/assignments/all?state=done",
    "assignment rules": "/assignments/rules",
    "calibration": "/calibrations",
    "calibration, scoring": "/calibrations/1",
    "calibration, settled": "/calibrations/2",
    "agents by question": "/reports",
    "agents by question, all calls": "/reports?sample=all",
    "agents by question, all calls of 30 days": f"/reports?sample=all&since={date.today() - timedelta(29)}",
    "weekly report": "/reports/weekly",
    "weekly mail's settings": "/reports/mails",
}
CONFINED = ("causes", "Call History", "search, a word in most calls", "review queue", "fault precision", "agents")


def requests() -> dict[str, Callable[[], None]]:
    from django.contrib.auth.models import User

    from calls.models import Channel
    from core.accounts.models import Confinement

    timed = {name: getter("anyone", address) for name, address in PAGES.items()}
    timed |= {f"{name}, two channels": getter("confined", PAGES[name]) for name in CONFINED}
    confinement, _ = Confinement.objects.get_or_create(user=User.objects.get(username="confined"))
    confinement.channels.set(Channel.objects.all()[:2])
    return timed


def plain_search() -> None:
    from calls.models import Call

    Call.objects.filter(transcript__heard__icontains="order number").count()


def plain_precision() -> None:
    from faults.models import Fault

    Counter((fault.code, fault.verdict) for fault in Fault.objects.iterator())


def plain_table() -> None:
    from qa.models import Outcome

    outcomes = Outcome.objects.filter(result__call__started_at__gte=timezone.now() - timedelta(14))
    Counter(outcomes.values_list("result__call__agent", "item", "passed"))


def figures(run: Callable[[], None], runs: int = RUNS) -> str:
    """CPU time is this process's, so it holds the database's work only on SQLite."""
    start = time.process_time()
    median = median_ms(run, runs)
    return f"{median:6.0f} ms, {1000 * (time.process_time() - start) / runs:6.0f} ms of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--postgresql", action="store_true", help="start a scratch server, in place of SQLite")
    options = parser.parse_args()
    with scratch_install(postgresql=options.postgresql):
        from benchmarks.synthetic import fill
        from benchmarks.synthetic_causes import add_causes

        fill(FEW)
        add_causes()
        timed = requests()
        few = {name: count_queries(run) for name, run in timed.items()}
        fill(options.calls - FEW, seed=2)
        add_causes()
        for name, run in timed.items():
            queries = f"{count_queries(run)} queries ({few[name]} at {FEW} calls)"
            print(f"{name:45} {figures(run)}  {queries}", flush=True)
        for name, run in {"search by substring": plain_search, "faults tallied in Python": plain_precision}.items():
            print(f"{'baseline: ' + name:45} {figures(run, 3)}", flush=True)
        time_the_team()


def time_the_team() -> None:
    from django.contrib.auth.models import User

    from benchmarks.synthetic_team import add_team

    add_team(User.objects.get(username="anyone"))
    for name, address in TEAM_PAGES.items():
        run = getter("anyone", address)
        queries = count_queries(run)
        print(f"{name:45} {figures(run)}  {queries} queries", flush=True)
    print(f"{'baseline: answers tallied in Python':45} {figures(plain_table, 3)}", flush=True)


if __name__ == "__main__":
    main()
