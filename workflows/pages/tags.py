"""Filters and tags that every template has."""

from dataclasses import asdict
from typing import Any

from django import template
from django.forms import BoundField, Form
from django.template.defaultfilters import pluralize
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, json_script

from calls.models import Call
from calls.versions import prompt_version
from core.charts import Chart
from faults.causes import ending_name
from qa.models import Result
from rubrics import language
from workflows.causes import Period

register = template.Library()

UNKNOWN = "–"
GOOD_SCORE, FAIR_SCORE = 90, 70


@register.filter
def clock(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    hours, rest = divmod(int(seconds), 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


@register.filter
def seconds(value: float | None) -> str:
    return UNKNOWN if value in (None, "") else f"{value:.1f} s"


@register.filter
def percent(share: float | None) -> str:
    return UNKNOWN if share in (None, "") else f"{share:.0%}"


@register.filter
def small_percent(share: float | None) -> str:
    """With a decimal under 10%, so that a rare cause is not shown as none."""
    if not share or share >= 0.0995:
        return percent(share)
    return f"{share:.1%}" if share >= 0.001 else "<0.1%"


@register.simple_tag
def share_change(change: float, beyond_chance: bool) -> str:
    """Of the calls that something bad hit, in percentage points."""
    points = round(100 * abs(change), 1 if abs(change) < 0.0995 else 0)
    if not points:
        return format_html('<span class="badge neutral">{}</span>', "No change")
    tone, word = ("danger", "Up") if change > 0 else ("good", "Down")
    tone = tone if beyond_chance else "neutral"
    return format_html('<span class="badge {}">{} {} point{}</span>', tone, word, f"{points:g}", pluralize(points))


@register.filter
def both_ends(text: str, most: int) -> str:
    """Shortened in the middle, since a tool call's result comes last."""
    return text if len(text) <= most else f"{text[: most // 2]} … {text[-(most // 2) :]}"


@register.simple_tag
def days(period: Period) -> str:
    last = f"{period.until.day} {period.until:%b %Y}"
    first = f"{period.since.day} {period.since:%b}" + f" {period.since.year}" * (period.since.year != period.until.year)
    return last if period.days == 1 else f"{first} to {last}"


@register.filter
def set_besides(form: Form, names: str) -> list[BoundField]:
    return [form[name] for name in form.fields if form.data.get(name) and name not in names.split()]


@register.filter
def ending(call: Call) -> str:
    return ending_name(call.ended_by, call.disconnection_reason) or call.disconnection_reason


@register.filter
def version_name(call: Call) -> str:
    return (
        f"Version {call.agent_version}"
        if call.agent_version
        else prompt_version(call.prompt.digest if call.prompt else None)
    )


@register.filter
def outcome(results: list[Result]) -> list[tuple[str, str]]:
    """Whether a call was resolved, as a word and a tone. Where its cohorts disagree, the bad one shows."""
    known = [result.effective_resolved for result in results if result.effective_resolved is not None]
    return [("Resolved", "good") if all(known) else ("Unresolved", "danger")] if known else []


@register.filter
def score_tone(score: float | None) -> str:
    if not isinstance(score, int | float):
        return "neutral"
    return "good" if score >= GOOD_SCORE else "warning" if score >= FAIR_SCORE else "danger"


@register.filter
def language_name(code: str) -> str:
    return language.language_name(code) if code else ""


@register.simple_tag
def score(value: float | None) -> str:
    shown = round(value) if isinstance(value, int | float) else UNKNOWN
    return format_html('<span class="score {}">{}</span>', score_tone(value), shown)


@register.simple_tag
def icon(name: str) -> str:
    sprite = static("voicelens/icons.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name)


@register.simple_tag
def chart(drawn: Chart, name: str, size: str = "") -> str:
    """The page must also include _charts.html among its scripts."""
    return format_html(
        '<div class="chart {}"><canvas data-chart="{}" role="img" aria-label="{}"></canvas></div>{}',
        size,
        name,
        drawn.description,
        json_script(asdict(drawn), name),
    )


@register.simple_tag(takes_context=True)
def nav_link(context: Any, route: str, picture: str, label: str) -> str:
    address = reverse(route)
    current = context["request"].path.startswith(address)
    markup = '<a href="{}" aria-current="page">{}{}</a>' if current else '<a href="{}">{}{}</a>'
    return format_html(markup, address, icon(picture), label)
