"""The cohort's verdict leads on every page, and a cohort's figures take a period and an agent."""

from datetime import datetime

from qa.models import Asking, Topic
from tests.qa.cohorts import BOOKED, booking, judge, make_cohort, results, scored
from tests.qa.test_pages import in_order, words


def test_a_call_that_failed_a_must_pass_item_shows_no_green_score(api, endpoint, reviewer):
    cohort = make_cohort(api, criteria=[BOOKED | {"must_pass": True}])
    call = api.get(scored(api, cohort, agent="Ava")).json()["call_id"]
    judge(endpoint, "no", score=91)
    for address in ("/calls", f"{cohort[3:]}/calls", "/agents/detail?name=ava"):
        page = reviewer.get(address)
        assert "Weighted 50 · Fail Must-pass failed" in words(page)
        assert "score good" not in page.text
    assert in_order(words(reviewer.get(f"/calls/{call}")), "Weighted 50 · Fail", "Health score")
    assert in_order(words(reviewer.get("/agents")), "Pass rate Weighted score", "Health score Ava 0% 0 of 1 50")
    assert "QA pass rate 0%" in words(reviewer.get("/causes"))
    assert api.get("/api/v1/exports/calls").getvalue().endswith(b'"Bookings",False,50.0\r\n')
    [agent] = api.get("/api/v1/agents").json()["results"]
    assert (agent["passRate"], agent["weightedScore"], agent["averageScore"]) == (0, 50, 100)


def test_overview_calls_top_questions_and_export_take_a_period_and_an_agent(api, reviewer):
    cohort = make_cohort(api)
    for name, day, wait in (("Ava", 1, 1), ("AVA", 2, 5), ("Ben", 2, 8), ("Ava", 3, 8)):
        scored(api, cohort, booking(wait), agent=name, started_at=datetime(2026, 5, day, 0, 30))
    Asking.objects.update(topic=Topic.objects.create(cohort_id=cohort.split("/")[-1], vector=b""))
    chosen = {"agent": "ava", "since": "2026-05-01", "until": "2026-05-02"}
    shown = api.get(f"{cohort}/overview", chosen).json()
    assert (shown["calls_scored"], shown["average_weighted_score"], shown["pass_rate"]) == (2, 75, 0.5)
    assert [shown["metrics"][0][name] for name in ("calls", "average_score", "average_value")] == [2, 75, 3]
    assert shown["top_questions"][0]["count"] == 2
    assert api.get(f"{cohort}/overview", chosen | {"tz": "UTC"}).json()["average_weighted_score"] == 25
    assert [result["agent"] for result in results(api, cohort, **chosen)] == ["AVA", "Ava"]
    assert len(results(api, cohort, **chosen, item=shown["metrics"][0]["id"], item_status="fail")) == 1
    assert api.get(f"{cohort}/export", chosen).getvalue().count(b"\r\n") == 3
    assert "Pass rate 50% Weighted score 75 On average Calls scored 2" in words(reviewer.get(cohort[3:], chosen))
    for address in (f"{cohort}/overview", f"{cohort}/results", cohort[3:], f"{cohort[3:]}/calls"):
        refused = reviewer.get(address, {"since": "2026-05-02", "until": "2026-05-01"})
        assert (refused.status_code, "before the first day" in refused.text) == (400, True)
