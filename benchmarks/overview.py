"""A large cohort's overview beside the plain way to write it: `python -m benchmarks.overview [--postgresql]`.

The results are synthetic, in a scratch database: the starter cohort's six criteria and metrics and two questions a
call, over a year and five channels. Each figure is the median of nine whole requests, sign-in and rendering included.
Queries are counted at 300 results too, to show that their number does not grow.
"""

import argparse
import random
from collections.abc import Callable
from datetime import timedelta

from benchmarks.scratch import count_queries, getter, median_ms, scratch_install

BATCH = 5000
FEW = 300
TOPICS = 400

OUTCOMES = """
INSERT INTO qa_outcome (result_id, item_id, channel_id, passed, score, value, explanation, evidence, wording,
                        abstention, reviewed_wording, reviewed_by, comment, imposed, excluded)
SELECT id, item, channel_id, CASE WHEN kind = 'wer' AND draw > 20 THEN NULL ELSE draw > 200 END,
       CASE WHEN draw > 200 THEN 100 ELSE draw / 2.0 END, draw / 100.0,
       'A sentence that explains this outcome to a reviewer, of about the usual length.', '[]',
       '', '', '', '', '', '', FALSE
FROM (SELECT r.id, r.channel_id, i.id AS item, i.kind, (r.id * 7919 + i.id * 104729) % 997 AS draw
      FROM qa_result r CROSS JOIN qa_item i WHERE r.id > {last}) AS drawn ORDER BY id, item
"""
ASKINGS = f"""
INSERT INTO qa_asking (result_id, cohort_id, channel_id, topic_id, effective_resolved, text)
SELECT r.id, r.cohort_id, r.channel_id, 1 + (r.id * 31 + i.id) % (1 + r.id % {TOPICS}), r.resolved, 'When do you open?'
FROM qa_result r CROSS JOIN (SELECT id FROM qa_item ORDER BY id LIMIT 2) AS i WHERE r.id > {{last}}
"""


def fill(count: int) -> None:
    from django.db import connection, transaction
    from django.utils import timezone

    from calls.models import Call, Channel
    from faults.models import Scorecard
    from qa.models import Cohort, Result, Topic
    from rubrics.versions import default_rubric
    from voicelens.ops import statistics

    chance, now, cohort, version = random.Random(1), timezone.now(), Cohort.objects.get(), default_rubric().published
    channels = [Channel.objects.get_or_create(name=f"Line {number}")[0] for number in range(5)]
    last = Result.objects.count()
    if not last:
        Topic.objects.bulk_create(Topic(pk=number + 1, cohort=cohort, vector=bytes(1536)) for number in range(TOPICS))

    def result(call: Call) -> Result:
        marked = chance.random() < 0.01
        return Result(
            cohort=cohort,
            call=call,
            channel=call.channel,
            started=int(call.started_at.timestamp()),
            score=chance.randrange(101),
            resolved=chance.random() < 0.8,
            weighted_score=chance.uniform(40, 100),
            unsure=chance.random() < 0.2,
            summary="The customer called to move an appointment, and the agent booked one for the following Thursday.",
            override=chance.choice(["pass", "fail"]) if marked else "",
            overridden_at=now if marked else None,
        )

    with transaction.atomic(), connection.cursor() as cursor:
        for first in range(0, count, BATCH):
            starts = (now - timedelta(days=365 * (1 - at / count)) for at in range(first, min(count, first + BATCH)))
            calls = Call.objects.bulk_create(
                Call(started_at=start, channel=chance.choice(channels), status="done") for start in starts
            )
            Scorecard.objects.bulk_create(
                Scorecard(call=call, health_score=90, rubric_version=version) for call in calls
            )
            Result.objects.bulk_create(map(result, calls))
        cursor.execute(OUTCOMES.format(last=last))
        cursor.execute(ASKINGS.format(last=last))
    statistics.refresh()  # as the sweep, or autovacuum, would have by now
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def plain_overview() -> None:
    """The trend, items and top questions by truncating dates and joining, with no overrides and no rendering."""
    from django.db.models import Avg, Count, Q
    from django.db.models.functions import TruncDate

    from qa.models import Asking, Cohort, Outcome

    cohort = Cohort.objects.get()
    days = cohort.results.values(day=TruncDate("call__started_at"))
    list(days.annotate(mean=Avg("score"), calls=Count("pk"), yes=Count("pk", filter=Q(resolved=True))))
    items = Outcome.objects.filter(result__cohort=cohort).values("item__name")
    list(items.annotate(Avg("score"), Avg("value"), calls=Count("passed"), yes=Count("pk", filter=Q(passed=True))))
    topics = Asking.objects.filter(result__cohort=cohort).values("topic")
    list(topics.annotate(calls=Count("pk"), yes=Count("pk", filter=Q(result__resolved=True))).order_by("-calls")[:10])


def requests() -> dict[str, Callable[[], None]]:
    from django.contrib.auth.models import User

    from calls.models import Channel
    from core.accounts.models import Confinement
    from qa.models import Cohort

    page = Cohort.objects.get().get_absolute_url()
    timed = {
        "overview, API": getter("anyone", f"/qa{page}/overview"),
        "overview, API, two channels": getter("confined", f"/qa{page}/overview"),
        "overview, page": getter("anyone", page),
        "Calls tab": getter("anyone", f"{page}/calls"),
        "Calls tab, failed": getter("anyone", f"{page}/calls?filter=failed"),
        "list of cohorts": getter("anyone", "/cohorts"),
    }
    confinement, _ = Confinement.objects.get_or_create(user=User.objects.get(username="confined"))
    confinement.channels.set(Channel.objects.all()[:2])
    return timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000)
    parser.add_argument("--postgresql", action="store_true", help="start a scratch server, in place of SQLite")
    options = parser.parse_args()
    with scratch_install(postgresql=options.postgresql):
        fill(FEW)
        timed = requests()
        few = {name: count_queries(run) for name, run in timed.items()}
        fill(options.results - FEW)
        for name, run in timed.items():
            queries = f"{count_queries(run)} queries ({few[name]} at {FEW} results)"
            print(f"{name:35} {median_ms(run):6.0f} ms  {queries}", flush=True)
        print(f"{'baseline: dates truncated, joins':35} {median_ms(plain_overview, 3):6.0f} ms", flush=True)


if __name__ == "__main__":
    main()
