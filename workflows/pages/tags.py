"""Filters and tags that every template has."""

from dataclasses import asdict
from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, json_script

from core.charts import Chart
from rubrics import language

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
