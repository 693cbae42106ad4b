import csv
import io
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from calls.models import Call
from qa import jobs
from qa.differences import Sample, difference, verdict
from qa.models import Cohort, Result, Topic
from tests.qa.cohorts import BOOKED, LATENCY, booking, judge, make_cohort, results, scored


def test_the_overview(api, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED])
    scored(api, cohort, booking(1), started_at=datetime(2026, 5, 1, 9))
    judge(endpoint, "yes", score=90)
    scored(api, cohort, booking(5), started_at=datetime(2026, 5, 1, 23))
    judge(endpoint, "no", score=30, resolved="no")
    scored(api, cohort, booking(timed=False), started_at=datetime(2026, 5, 3, 9))
    judge(endpoint, "unsure", score=75)
    scored(api, cohort, booking(timed=False), started_at=datetime(2026, 5, 4, 9))
    shown = api.get(f"{cohort}/overview").json()
    tiles = [shown[name] for name in ("calls_scored", "average_score", "resolution_rate", "pass_rate", "needs_review")]
    assert (shown["tz"], tiles) == ("Australia/Sydney", [4, 65, 2 / 3, 0.5, 1])
    days = [("2026-05-01", 2, 60, 0.5, 0.5, 62.5), ("2026-05-03", 1, 75, 1, None, None), ("2026-05-04", 1, *[None] * 4)]
    assert [tuple(day.values()) for day in shown["trend"]] == days
    assert (
        shown["metrics"][0].items() >= {"calls": 2, "average_score": 75, "average_value": 3, "pass_rate": 0.5}.items()
    )
    assert shown["criteria"][0].items() >= {"name": "Booked", "calls": 2, "pass_rate": 0.5}.items()
    assert [result["started_at"][:13] for result in results(api, cohort)][1:3] == ["2026-05-03T09", "2026-05-01T23"]


def test_an_empty_overview_has_no_rates(api):
    shown = api.get(f"{make_cohort(api)}/overview").json()
    assert (shown["calls_scored"], shown["pass_rate"], shown["trend"], shown["metrics"][0]["calls"]) == (0, None, [], 0)


def test_days_are_right_across_clock_changes_in_a_fixed_number_of_queries(api):
    cohort = make_cohort(api)
    scored(api, cohort, started_at=datetime(2025, 1, 1, tzinfo=UTC))
    with CaptureQueriesContext(connection) as for_one:
        api.get(f"{cohort}/overview")
    queries = len(for_one)
    weekends = [datetime(2026, *day, tzinfo=UTC) for day in ((3, 7), (4, 3), (9, 4), (10, 2), (10, 31))]
    starts = [
        weekend + timedelta(minutes=15 * step, seconds=-(step % 3 == 1)) for weekend in weekends for step in range(288)
    ]
    calls = Call.objects.bulk_create(Call(started_at=start) for start in starts)
    row = Cohort.objects.get()
    Result.objects.bulk_create(Result(cohort=row, call=call, started=call.started_at.timestamp()) for call in calls)
    for zone in ("", "UTC", "America/New_York", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"):
        local = ZoneInfo(zone or "Australia/Sydney")
        expected = Counter(str(call.started_at.astimezone(local).date()) for call in Call.objects.only("started_at"))
        with CaptureQueriesContext(connection) as for_many:
            trend = api.get(f"{cohort}/overview", {"tz": zone}).json()["trend"]
        assert ({day["date"]: day["calls"] for day in trend}, len(for_many)) == (expected, queries)


def test_an_unknown_zone_is_refused(api):
    cohort = make_cohort(api)
    for zone in ("Mars/Olympus", "Australia", "../Sydney", "zone.tab", "x" * 5000, "a\0"):
        assert api.get(f"{cohort}/overview", {"tz": zone}).status_code == 400


@pytest.mark.model
def test_top_questions_group_by_meaning_and_follow_overrides_and_erasure(api, endpoint):
    cohort = make_cohort(api)
    asked = ["When do you open?", "What are your hours? When are you open?", "Can I get a refund?"]
    first, _, refund = (scored(api, cohort, booking(asks=question)) for question in asked)
    judge(endpoint)
    api.patch(first, {"override": "fail"})

    def top():
        return [tuple(row.values()) for row in api.get(f"{cohort}/overview").json()["top_questions"]]

    assert [row[1:] for row in top()] == [("When do you open?", 2, 0.5), ("Can I get a refund?", 1, 1)]
    assert len(results(api, cohort, question=top()[0][0])) == 2
    for result in (first, refund):
        api.delete(f"/api/v1/calls/{api.get(result).json()['call_id']}")
    jobs.sweep()
    assert ([row[1:] for row in top()], Topic.objects.count()) == ([("What are your hours?", 1, 1)], 1)


def test_two_versions_side_by_side(api):
    cohort = make_cohort(api)
    for version, waits in (("1", [1] * 9), ("2", [5, 6, 7] * 3), ("3", [1] * 4 + [5]), ("4", [7])):
        for wait in waits:
            scored(api, cohort, booking(wait), agent="Ava", agent_version=version)

    def against_the_first(version):
        rows = api.get(f"{cohort}/compare", {"a_agent": "Ava", "a_version": "1", "b_version": version}).json()
        return {row["name"]: row for row in rows}

    passes = against_the_first("2")["Pass rate"]
    assert (passes["a"]["value"], passes["b"]["value"], passes["b_calls"], passes["verdict"]) == (1, 0, 9, "worse")
    assert passes["b"]["high"] == pytest.approx(0.2991, abs=1e-4)
    assert against_the_first("2")["Average weighted score"]["verdict"] == "worse"
    assert {against_the_first("3")[name]["verdict"] for name in ("Pass rate", "Latency")} == {"no_clear_difference"}
    assert against_the_first("4")["Pass rate"]["verdict"] == "too_few_calls"
    assert api.get(f"{cohort}/compare", {"a_agent": "Ava"}).status_code == 400


def test_equal_agents_are_seldom_called_different():
    chance = random.Random(5)

    def sample(is_rate):
        values = [chance.random() < 0.8 if is_rate else min(100, chance.gauss(80, 15)) for _ in range(30)]
        return Sample(30, sum(values), None if is_rate else sum(value**2 for value in values))

    def alarm():
        verdicts = {verdict(difference(sample(figure % 2), sample(figure % 2), 8)) for figure in range(8)}
        return verdicts != {"no_clear_difference"}

    assert 0 < sum(alarm() for _ in range(400)) <= 0.05 * 400


def test_the_export_keeps_cells_as_text_and_follows_the_filter(api, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED | {"name": "=Booked"}], metrics=[LATENCY, LATENCY])
    scored(api, cohort, booking(5), agent="@SUM(A1)")
    scored(api, cohort, booking(1))
    judge(endpoint, "yes", summary='=1+1, said "Zoë"')
    response = api.get(f"{cohort}/export", {"filter": "failed"}, headers={"Accept": "text/csv"})
    [row] = csv.DictReader(io.StringIO(b"".join(response.streaming_content).decode("utf-8-sig")))
    assert (row["agent"], row["summary"], row["status: =Booked"]) == ("'@SUM(A1)", '\'=1+1, said "Zoë"', "pass")
    assert [value for name, value in row.items() if name.startswith("score: ")] == ["50.0", "50.0"]
