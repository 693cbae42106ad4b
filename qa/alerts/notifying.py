"""Telling of an incident by email, signed webhook, Slack and Teams, again and again until it arrives."""

from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse
from django.utils import timezone

from core.accounts.encryption import UNREADABLE, UnreadableSecret
from core.jobs.outbox import Outbox, State
from core.jobs.webhooks import NotDeliveredError, post_json, post_signed
from qa.alerts import chat
from qa.alerts.links import calls_path
from qa.alerts.mail import send_mail
from qa.models import AlertRule, Incident, Notification
from qa.models.alerts import ADDRESS_FIELDS, MEDIA, split_addresses

RETRY_MINUTES = (1, 2, 5, 15, 60, 240, 720)


class PartlyDeliveredError(NotDeliveredError):
    def __init__(self, refused: dict[str, int]) -> None:
        super().__init__(f"{_refusal(refused)} The other addresses have it.")
        self.refused = refused


def tell(incident: Incident, event: str) -> None:
    # A mail that some addresses have gets its last try now, so that it does not keep this one from them.
    _owed(incident.rule_id).exclude(refused=[]).update(due_at=timezone.now())
    for medium in incident.rule.media:
        OUTBOX.post(incident.notifications.create(event=event, medium=medium))


def _owed(rule_id: int) -> QuerySet[Notification]:
    return Notification.objects.filter(incident__rule=rule_id, due_at__isnull=False)


def _next_in_line() -> QuerySet[Notification]:
    """A rule's messages keep their order, so that "cleared" never arrives before "opened"."""
    earlier = Notification.objects.filter(
        incident__rule=OuterRef("incident__rule"),
        medium=OuterRef("medium"),
        pk__lt=OuterRef("pk"),
        due_at__isnull=False,
    )
    return Notification.objects.filter(~Exists(earlier))


def send_due() -> None:
    OUTBOX.post_due()


def send(pk: int) -> None:
    if not (claim := OUTBOX.take(pk)):
        return
    notification = claim.row
    try:
        {"email": _email, "webhook": _post}.get(notification.medium, _post_to_chat)(notification)
    except PartlyDeliveredError as error:
        if _is_worth_retrying(notification, error):
            OUTBOX.retry_later(claim, str(error), refused=list(error.refused))
        else:
            OUTBOX.finish(claim, State.FAILED, str(error), refused=list(error.refused))
    except NotDeliveredError as error:
        OUTBOX.retry_later(claim, str(error))
    else:
        OUTBOX.finish(claim, State.DONE, refused=[])
    drop_deleted_rules()


OUTBOX = Outbox(_next_in_line, send, RETRY_MINUTES)


def _is_worth_retrying(notification: Notification, error: PartlyDeliveredError) -> bool:
    later_mail = _owed(notification.incident.rule_id).filter(medium="email", pk__gt=notification.pk)
    return any(code < 500 for code in error.refused.values()) and not later_mail.exists()


def drop_deleted_rules() -> None:
    """Those whose last message has been sent or given up."""
    owed = Notification.objects.filter(incident__rule=OuterRef("pk"), due_at__isnull=False)
    AlertRule.objects.filter(~Exists(owed), deleted=True).delete()


def payload(notification: Notification) -> dict[str, Any]:
    incident, rule = notification.incident, notification.incident.rule
    opened = notification.event == "opened"
    return {
        "id": f"incident-{incident.pk}-{notification.event}",
        "event": f"alert.{notification.event}",
        "incident_id": incident.pk,
        "rule": {"id": rule.pk, "name": rule.name, "figure": rule.figure, "cohort_id": rule.cohort_id},
        "at": incident.opened_at if opened else incident.cleared_at,
        "value": incident.value if opened else incident.cleared_value,
        "message": incident.reason if opened else incident.cleared_reason,
        "url": settings.SITE_URL + reverse("incidents"),
        "calls_url": settings.SITE_URL + calls_path(incident),
    }


def _post(notification: Notification) -> None:
    rule = notification.incident.rule
    if isinstance(rule.webhook_secret, UnreadableSecret):
        raise NotDeliveredError(UNREADABLE)
    post_signed(rule.webhook_url, rule.webhook_secret, payload(notification))


def _post_to_chat(notification: Notification) -> None:
    rule, medium = notification.incident.rule, notification.medium
    address = getattr(rule, ADDRESS_FIELDS[medium])
    if not address:
        gone = f"The rule has no {MEDIA[medium]} address any more."
        raise NotDeliveredError(UNREADABLE if isinstance(address, UnreadableSecret) else gone)
    heading, name = f"VoiceLens alert {notification.event}", " ".join(rule.name.split())
    message = chat.ChatMessage(heading, name, payload(notification)["message"], _links(notification))
    post_json(address, chat.FORMATS[medium](message))


def _links(notification: Notification) -> dict[str, str]:
    told = payload(notification)
    calls = "See the calls" if notification.event == "opened" else "See the calls that opened it"
    return {calls: told["calls_url"], "All alerts": told["url"]}


def _email(notification: Notification) -> None:
    rule, told = notification.incident.rule, payload(notification)
    subject = f"[VoiceLens] Alert {notification.event}: {' '.join(rule.name.split())}"
    addresses = notification.refused or list(dict.fromkeys(split_addresses(rule.emails)))
    if not addresses:
        raise NotDeliveredError("The rule has no email address any more.")
    links = "".join(f"{label}: {address}\n" for label, address in _links(notification).items())
    body = f"{told['message']}\n\n{links}"
    refused = send_mail(subject, body, addresses)
    if refused and (notification.refused or len(refused) < len(addresses)):
        raise PartlyDeliveredError(refused)
    if refused:
        raise NotDeliveredError(_refusal(refused))


def _refusal(refused: dict[str, int]) -> str:
    return f"The mail server refused {', '.join(f'{address} ({code})' for address, code in refused.items())}."
