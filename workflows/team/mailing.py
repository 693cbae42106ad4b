"""Sending the weekly report, and the actions on who gets it."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string

from core.accounts.access import Caller, may
from core.accounts.audit import audit, audit_deletion, audited
from core.accounts.models import ApiKey, Privilege
from core.jobs.outbox import Outbox, State
from core.jobs.webhooks import NotDeliveredError
from qa import access
from qa.alerts.mail import send_mail
from qa.alerts.notifying import RETRY_MINUTES
from qa.models import AssignmentRule, Cohort, MailDelivery, WeeklyMail
from qa.models.assignments import WEEKDAYS
from qa.team import weeks
from workflows.team.weekly import weekly_report


def visible_mails(caller: Caller) -> QuerySet[WeeklyMail]:
    """One's own. An administrator has everyone's."""
    mails = WeeklyMail.objects.filter(cohort__in=access.visible_cohorts(caller))
    mails = mails.select_related("cohort", "user", "key").prefetch_related("deliveries")
    is_over_all = may(caller, Privilege.ADMINISTER) and access.owns(caller, None)
    return mails if is_over_all else mails.filter(**_owned_by(caller))


def _owned_by(caller: Caller) -> dict[str, Any]:
    return {"key" if isinstance(caller, ApiKey) else "user": caller}


def likely_day(cohort: Cohort | None) -> str:
    """The day after its rules' calls are due, so that the mail has the reviewers' work on them."""
    days = list(WEEKDAYS)
    due = AssignmentRule.objects.filter(cohort=cohort, active=True).values_list("due_day", flat=True)
    # What is due on Monday is due in the next week, when the mail has moved on.
    return days[min(max((days.index(day) or 7 for day in due), default=-1) + 1, len(days) - 1)]


@transaction.atomic
def save_mail(mail: WeeklyMail, values: Mapping[str, Any], *, by: Caller) -> WeeklyMail:
    """A new one first goes out on its next day."""
    for name, value in {**values, **({} if mail.pk else _owned_by(by))}.items():
        setattr(mail, name, value)
    mail.full_clean()
    mail.emails = ", ".join(mail.addresses)
    alike = WeeklyMail.objects.filter(
        cohort=mail.cohort, emails=mail.emails, day=mail.day, user=mail.user, key=mail.key
    )
    if alike.exclude(pk=mail.pk).exists():
        raise ValidationError("You already send this report to those addresses on that day.")
    mail.sent_for = max(mail.sent_for or date.min, _week_due(mail))
    with audited(by, "save weekly mail", mail):
        mail.save()
    mail.deliveries.exclude(address__in=mail.addresses).delete()
    return mail


@transaction.atomic
def delete_mail(mail: WeeklyMail, *, by: Caller) -> None:
    audit_deletion(by, "delete weekly mail", mail)
    mail.delete()


@transaction.atomic
def send_now(mail: WeeklyMail, *, by: Caller) -> None:
    """Last week's report. The mail of its own day goes out all the same."""
    _post(mail, weeks.last_week())
    audit(by, "send weekly mail", mail)


def sweep() -> None:
    for mail in WeeklyMail.objects.all():
        week = _week_due(mail)
        with transaction.atomic():
            if WeeklyMail.objects.filter(pk=mail.pk).exclude(sent_for__gte=week).update(sent_for=week):
                _post(mail, week)
    OUTBOX.post_due()


def _week_due(mail: WeeklyMail) -> date:
    """The week before the one in which the mail's day last came."""
    return weeks.monday_of(weeks.first_after(weeks.working_day(), mail.day)) - 2 * weeks.WEEK


def _post(mail: WeeklyMail, week: date) -> None:
    mail.deliveries.all().delete()
    for address in mail.addresses:
        OUTBOX.post(mail.deliveries.create(address=address, week=week))


def send(pk: int) -> None:
    if not (claim := OUTBOX.take(pk)):
        return
    delivery, mail = claim.row, claim.row.mail
    if not _may_send(mail):
        OUTBOX.finish(claim, State.FAILED, f"{mail.owner} may no longer export this cohort's results.")
        return
    report = weekly_report(access.scope_of(mail.owner, mail.cohort_id), delivery.week)
    context = {"report": report, "site": settings.SITE_URL, "owner": mail.owner}
    subject, text, html = (
        render_to_string(f"team/mail/{name}", context) for name in ("subject.txt", "body.txt", "body.html")
    )
    try:
        refused = send_mail(" ".join(subject.split()), text, [delivery.address], html=html)
    except NotDeliveredError as error:
        OUTBOX.retry_later(claim, str(error))
        return
    code = refused.get(delivery.address)
    if code is None:
        OUTBOX.finish(claim, State.DONE)
    elif code < 500:
        OUTBOX.retry_later(claim, f"The mail server put it off ({code}).")
    else:
        OUTBOX.finish(claim, State.FAILED, f"The mail server refused it ({code}).")


def _may_send(mail: WeeklyMail) -> bool:
    is_revoked = mail.key is not None and mail.key.revoked_at is not None
    may_export = not is_revoked and may(mail.owner, Privilege.EXPORT)
    return may_export and access.visible_cohorts(mail.owner).filter(pk=mail.cohort_id).exists()


OUTBOX = Outbox(MailDelivery.objects.all, send, RETRY_MINUTES)
