"""What the team's templates need worked out."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from qa.differences import Estimate
from qa.figures.chosen import SAMPLES
from qa.models import Assignment, Cohort, Result
from qa.team import assignments
from qa.team.table import Cell, Row, Table
from qa.templatetags.qa import reached
from workflows.causes import Period

register = template.Library()

QUESTIONS_ACROSS = 8  # that fit a mail, or a sheet of A4
WEAKEST = 3  # of an agent's questions, in plain text


@register.simple_tag(takes_context=True)
def team_work(context: Any, result: Result) -> dict[str, Any]:
    """For the QA sheet."""
    others = assignments.own_open(context["request"].user).exclude(result=result)
    return {
        "assignment": Assignment.objects.filter(result=result, cancelled=False).select_related("reviewer").first(),
        "session": result.calibration_sessions.first(),
        "next": others.first(),
        "left": others.count(),
    }


@register.filter
def sample_name(sample: str) -> str:
    return SAMPLES[sample]


@register.filter
def interval(figure: Estimate, scale: int = 1) -> str:
    return "" if figure.low is None or figure.high is None else f"{scale * figure.low:.0f}–{scale * figure.high:.0f}"


@register.filter
def rate(share: float | None) -> str:
    """Never 100% or 0% by rounding."""
    return "–" if share is None else f"{share if share in (0, 1) else min(0.99, max(0.01, share)):.0%}"


@register.filter
def in_parts(table: Table) -> list[str]:
    """Slices of its questions."""
    return [f"{first}:{first + QUESTIONS_ACROSS}" for first in range(0, len(table.questions), QUESTIONS_ACROSS)]


@register.simple_tag
def calls_of(row: Row, cohort: Cohort, period: Period, site: str = "") -> str:
    """The address of the Calls tab, to which a sample and a question can be added."""
    whose = {} if row.agent is None else {"agent": row.agent} if row.agent else {"unnamed_agent": "true"}
    query = urlencode({"since": period.since, "until": period.until, **whose})
    return f"{site}{reverse('cohort-calls', args=[cohort.pk])}?{query}"


@register.simple_tag
def rate_cells(cells: list[Cell], calls: str, sample: str, site: str) -> str:
    """A template is slow over a thousand cells. A mail's have no links, which would treble its size."""
    address = format_html("{}&amp;sample={}&amp;item=", calls, sample)

    def shown(cell: Cell) -> str:
        if not cell.calls:
            return "<td>–</td>"
        figure = f"{'▼ ' * cell.below_others}{rate(cell.rate.value)}"
        figure = figure if site else f'<a href="{address}{cell.item_id}">{figure}</a>'
        tone = ' class="below"' if cell.below_others else ' class="full"' * (cell.passes == cell.calls)
        return _cell(figure, interval(cell.rate, 100), f"{cell.passes:,} of {cell.calls:,}", tone)

    return mark_safe("".join(map(shown, cells)))  # of numbers, and the address that is escaped above


@register.simple_tag
def headline_cells(row: Row, samples: list[str], calls: str) -> str:
    def shown(sample: str) -> str:
        figures = row.headlines[sample]
        if not figures.calls:
            return "<td>–</td><td>–</td>"
        link = format_html('<a href="{}&amp;sample={}">{}</a>', calls, sample, rate(figures.pass_rate))
        passes = f"{figures.passes:,} of {figures.judged:,}" if figures.judged else "No verdict yet"
        count = f"{figures.weighed:,} call{pluralize(figures.weighed)}"
        score = _cell(reached(figures.weighted_score), interval(figures.weighted_score_estimate), count)
        return _cell(link, interval(figures.pass_rate_estimate, 100), passes) + score

    return mark_safe("".join(map(shown, samples)))


def _cell(figure: str, between: str, count: str, attributes: str = "") -> str:
    return f"<td{attributes}><b>{figure}</b><br><small>{between}{'<br>' * bool(between)}{count}</small></td>\n"


@register.filter
def after(rows: list[Row], everyone: Row) -> list[Row]:
    return [everyone, *rows] if len(rows) > 1 else rows


@register.filter
def whose(row: Row) -> str:
    return "Everyone" if row.agent is None else row.agent or "Unnamed agent"


@register.filter
def in_words(row: Row, table: Table) -> str:
    """For a mail program that shows no tables."""
    figures = row.headlines[table.sample]
    if not figures.calls:
        return f"{whose(row)}: none of these calls"
    missed = [
        f"\n  {item.name}: {cell.passes} of {cell.calls} passed (95% interval {interval(cell.rate, 100)})"
        for item, cell in sorted(zip(table.questions, row.cells, strict=True), key=lambda pair: pair[1].rate.value or 0)
        if cell.passes < cell.calls
    ]
    score = reached(figures.weighted_score)
    return (
        f"{whose(row)}: {figures.passes} of {figures.judged} passed, weighted score {score}{''.join(missed[:WEAKEST])}"
    )
