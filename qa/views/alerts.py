from django.core.paginator import Paginator
from django.db.models import Exists, F, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from core.accounts.access import needs
from core.accounts.models import Privilege
from qa import access
from qa.alerts.links import calls_path
from qa.alerts.watched import describe
from qa.models import Incident
from qa.models.alerts import MEDIA

PAGE_SIZE = 50


@needs(Privilege.VIEW)
def incidents(request: HttpRequest) -> HttpResponse:
    """The open ones first."""
    rows = access.visible_incidents(request.user)
    page = Paginator(rows.order_by(F("cleared_at").desc(nulls_first=True), "-id"), PAGE_SIZE)
    is_open = Exists(Incident.objects.filter(rule=OuterRef("pk"), cleared_at=None))
    rules = access.visible_rules(request.user).select_related("cohort", "channel").annotate(is_open=is_open)
    shown = page.get_page(request.GET.get("page"))
    context = {
        "page": shown,
        "incidents": [(incident, calls_path(incident)) for incident in shown],
        "rules": [(rule, describe(rule), [MEDIA[medium] for medium in rule.media]) for rule in rules],
    }
    return render(request, "qa/incidents.html", context)
