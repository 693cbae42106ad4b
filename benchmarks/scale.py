"""The pages of a large install beside the plain way to write them: `python -m benchmarks.scale [--postgresql]`.

The calls are synthetic, in a scratch database. Each figure is the median of nine whole requests, sign-in and rendering
included. Queries are counted at 300 calls too, to show that their number does not grow.
"""

import argparse
from collections import Counter
from collections.abc import Callable

from benchmarks.scratch import count_queries, getter, median_ms, scratch_install

FEW = 300
PAGES = {
    "Call History": "/calls",
    "Call History, last page": "/calls?page=999999",
    "Call History, by fault and score": "/calls?fault=DEAD_AIR&maxScore=85",
    "Call History, by channel and type": "/calls?channel=Line+2&agentType=ai",
    "search, a word in most calls": "/calls?q=refund",
    "search, a phrase in most calls": '/calls?q="order number"',
    "search, a word in none": "/calls?q=zeppelin",
    "scorecard": "/calls/1",
    "review queue": "/review",
    "fault precision": "/precision",
    "agents": "/agents",
    "one agent": "/agents/detail?name=Agent+7",
    "API, calls": "/api/v1/calls",
    "API, faults": "/api/v1/faults",
}
CONFINED = ("Call History", "search, a word in most calls", "review queue", "fault precision", "agents")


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=100_000)
    parser.add_argument("--postgresql", action="store_true", help="start a scratch server, in place of SQLite")
    options = parser.parse_args()
    with scratch_install(postgresql=options.postgresql):
        from benchmarks.synthetic import fill

        fill(FEW)
        timed = requests()
        few = {name: count_queries(run) for name, run in timed.items()}
        fill(options.calls - FEW, seed=2)
        for name, run in timed.items():
            queries = f"{count_queries(run)} queries ({few[name]} at {FEW} calls)"
            print(f"{name:45} {median_ms(run):6.0f} ms  {queries}", flush=True)
        for name, run in {"search by substring": plain_search, "faults tallied in Python": plain_precision}.items():
            print(f"{'baseline: ' + name:45} {median_ms(run, 3):6.0f} ms", flush=True)


if __name__ == "__main__":
    main()
