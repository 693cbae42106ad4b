"""What the tabs and the QA sheet say. test_journey.py works them in a browser."""

import re
from datetime import datetime
from html import unescape

from django.utils.html import strip_tags

from calls.conversation import ToolCall
from tests.qa.cohorts import BOOKED, LATENCY, booking, judge, make_cohort, scored


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text.replace("<", " <"))).split())


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text)


def sheet_of(api, result):
    shown = api.get(result).json()
    return f"/cohorts/{shown['cohort_id']}/calls/{shown['id']}"


def test_the_overview_has_metric_results_only_with_metrics(api, reviewer):
    with_metrics, without = make_cohort(api), make_cohort(api, criteria=[BOOKED], metrics=[])
    scored(api, with_metrics, booking(5))
    page = reviewer.get(with_metrics.removeprefix("/qa"))
    assert in_order(
        words(page),
        "Calls scored 1",
        "Metric results Metric Calls where it applied Average score Average value Pass rate Latency 1 50 5 s 0%",
        "Score and resolution trend",
        "Criteria pass rate",
        "Top questions",
    )
    assert 'hx-trigger="every 15s' in page.text
    assert "Metric results" not in words(reviewer.get(without.removeprefix("/qa")))


def test_the_trend_keeps_a_place_for_days_without_calls(api, reviewer, endpoint):
    cohort = make_cohort(api)
    for day in (1, 4):
        scored(api, cohort, started_at=datetime(2026, 5, day, 9))
    judge(endpoint)
    trend = reviewer.get(cohort.removeprefix("/qa")).context["trend"]
    assert (trend.labels, trend.series[0].values) == (["1 May", "2 May", "3 May", "4 May"], [90, None, None, 90])


def test_the_sheet(api, reviewer, endpoint):
    cohort = make_cohort(api, criteria=[BOOKED], metrics=[LATENCY, {"name": "Heard", "kind": "wer"}])
    said = booking(5, tool_calls=(ToolCall("find_slot", 5.0, True),))
    details = {"agent": "Ava", "started_at": datetime(2026, 5, 1, 9), "disconnection_reason": "user_hangup"}
    sheet = sheet_of(api, scored(api, cohort, said, **details))
    judge(endpoint, "yes", summary="A <b>visit</b> was booked.")
    assert in_order(
        words(reviewer.get(sheet)),
        "Weighted 75 · Pass Resolved Judge's mark 90 / 100 Ava · 1 May 2026, 09:00",
        *("Open call", "Mark as passed", "Mark as failed", "A <b>visit</b> was booked."),
        *("Latency 5 s 50", "Criteria", "Booked", "It is plain from the call.", "Metrics Heard Not applicable"),
        "Transcription accuracy WER unknown Correct transcript",
        *("Disconnection user_hangup Sentiment", "E2E latency p50 5", "Transcript", "find_slot"),
    )
    marked = words(reviewer.post(f"{sheet}/override", {"override": "fail"}))
    assert in_order(marked, "Weighted 75 · Fail Unresolved Manual Judge's mark 90 / 100", "Clear override")
    cleared = words(reviewer.post(f"{sheet}/override", {"override": ""}))
    assert "Manual" not in cleared and "Clear override" not in cleared


def test_a_failing_badge_never_looks_like_a_pass(api, reviewer):
    just_short = make_cohort(api)
    assert "Weighted 69 · Fail" in words(reviewer.get(sheet_of(api, scored(api, just_short, booking(3.81)))))
    notice = {"name": "Notice", "kind": "phrase_said", "phrase": "may be recorded", "must_pass": True, "weight": 0}
    sheet = sheet_of(api, scored(api, make_cohort(api, criteria=[notice])))
    assert "Weighted 100 · Fail Must-pass failed" in words(reviewer.get(sheet))


def test_compare_opens_on_the_likeliest_pair(api, reviewer):
    cohort = make_cohort(api)
    page = f"{cohort.removeprefix('/qa')}/compare"
    for agent, version, expected in (
        ("Max", "", "Nothing to compare yet"),
        ("Ava", "1", "Figure Ava Max"),
        ("Ava", "2", "Figure Ava, version 1 Ava, version 2"),
    ):
        scored(api, cohort, agent=agent, agent_version=version)
        assert expected in words(reviewer.get(page))
    assert "Figure Max Ava, version 2" in words(reviewer.get(page, {"a": '["Max", null]'}))
