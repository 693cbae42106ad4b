"""The table of agents by question, the weekly report, and who gets that by mail."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from core.accounts.access import needs
from core.accounts.models import Privilege
from qa import access
from qa.figures.chosen import SAMPLES
from qa.figures.scope import Scope
from qa.models import AssignmentRule, WeeklyMail
from qa.team import weeks
from qa.team.table import agents_by_question
from workflows.causes import Period
from workflows.team import mailing
from workflows.team.filters import REPORT_DAYS, ReportFilter, WeekFilter
from workflows.team.views.forms import MailForm, form_page, refusal_in, sent
from workflows.team.weekly import weekly_report

AGENTS_A_PAGE = 50


def _frame(request: HttpRequest, tab: str) -> tuple[Scope | None, dict[str, Any]]:
    """Unless one is named, the cohort is that of the newest assignment rule, or else the newest."""
    cohorts = access.visible_cohorts(request.user)
    by_id = {str(cohort.pk): cohort for cohort in cohorts}
    ruled = AssignmentRule.objects.filter(cohort__in=cohorts, active=True).values_list("cohort", flat=True)
    wanted = request.GET.get("cohort") or str(ruled.last() or next(reversed(by_id), ""))
    if wanted and wanted not in by_id:
        raise Http404
    scope = access.scope_of(request.user, int(wanted)) if wanted else None
    return scope, {"tab": tab, "cohorts": by_id.values(), "cohort": by_id.get(wanted)}


@needs(Privilege.VIEW)
def table(request: HttpRequest) -> HttpResponse:
    scope, context = _frame(request, "table")
    given = ReportFilter(request.GET)
    context["form"] = given.form
    if scope is None or not given.is_valid():
        return render(request, "team/report.html", context, status=400 if scope else 200)
    found, today = agents_by_question(scope.narrowed(given.chosen())), timezone.localdate()
    context |= {
        "table": found,
        "page": Paginator(found.rows, AGENTS_A_PAGE).get_page(request.GET.get("page")),
        "period": given.period(),
        "samples": [(name, label, found.everyone.headlines[name].calls) for name, label in SAMPLES.items()],
        "presets": {
            "Last week": Period.ending(weeks.in_week_of(weeks.last_week(), "sunday")),
            **{f"{days} days": Period.ending(today, days) for days in (REPORT_DAYS, 30)},
        },
    }
    if not found.rows and (last := scope.results().order_by("-started").values_list("call__started_at").first()):
        context["latest"] = Period.ending(timezone.localdate(last[0]), REPORT_DAYS)
    return render(request, "team/report.html", context)


@needs(Privilege.VIEW)
def weekly(request: HttpRequest) -> HttpResponse:
    scope, context = _frame(request, "weekly")
    given = WeekFilter(request.GET)
    context["form"] = given.form
    if scope is None or not given.is_valid():
        return render(request, "team/weekly.html", context, status=400 if scope else 200)
    report = weekly_report(scope, given.form.cleaned_data["week"] or weeks.last_week())
    later = report.period.since + weeks.WEEK
    context |= {"report": report, "later": later <= timezone.localdate() and later}
    return render(request, "team/weekly.html", context)


@needs(Privilege.EXPORT)
def mails(request: HttpRequest) -> HttpResponse:
    scope, context = _frame(request, "mail")
    initial = {"emails": getattr(request.user, "email", ""), "day": mailing.likely_day(context["cohort"])}
    form = MailForm(sent(request), initial=initial)
    if scope and form.is_valid():
        with refusal_in(form):
            mail = mailing.save_mail(WeeklyMail(cohort=scope.cohort), form.cleaned_data, by=request.user)
            first = weeks.first_after(weeks.working_day(), mail.day)
            messages.success(request, f"The first mail goes out on {first:%A} {first.day} {first:%B}.")
            return _back(mail)
    found = mailing.visible_mails(request.user).filter(cohort=context["cohort"])
    sending = any(each.due_at and not each.problem for mail in found for each in mail.deliveries.all())
    return form_page(request, "team/mails.html", form, mails=found, sending=sending, **context)


@require_POST
@needs(Privilege.EXPORT)
def send_mail(request: HttpRequest, pk: int) -> HttpResponse:
    mail = get_object_or_404(mailing.visible_mails(request.user), pk=pk)
    mailing.send_now(mail, by=request.user)
    return _back(mail)


@require_POST
@needs(Privilege.EXPORT)
def delete_mail(request: HttpRequest, pk: int) -> HttpResponse:
    mail = get_object_or_404(mailing.visible_mails(request.user), pk=pk)
    mailing.delete_mail(mail, by=request.user)
    messages.success(request, "That weekly mail is stopped.")
    return _back(mail)


def _back(mail: WeeklyMail) -> HttpResponse:
    return redirect(f"{reverse('weekly-mails')}?cohort={mail.cohort_id}")
