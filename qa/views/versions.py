"""A cohort's Form tab: the form as it is or was, and what each version changed."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse

from core.accounts.access import needs
from core.accounts.models import Privilege
from qa import access
from qa.evaluation import forms
from qa.models import Item
from qa.versions import changes_in
from qa.views.cohorts import render_tab

PAGE_SIZE = 10


@needs(Privilege.VIEW)
def versions(request: HttpRequest, pk: int) -> HttpResponse:
    scope = access.scope_of(request.user, pk)
    stored, number = scope.cohort.versions.order_by("-number"), request.GET.get("version", "")
    latest = stored.first()
    shown = stored.filter(number=number).first() if number.isdecimal() and len(number) < 10 else latest
    if number and not shown:
        raise Http404
    page = Paginator(stored, PAGE_SIZE).get_page(request.GET.get("page"))
    earlier = {each.number + 1: each for each in stored.filter(number__in=[each.number - 1 for each in page])}
    items = {fields["id"]: Item(**fields) for fields in shown.items} if shown else {}
    context = {
        "shown": shown,
        "is_latest": shown == latest,
        "items": [items[key] for key in forms.ordered(shown.specs)] if shown else [],
        "page": page,
        "versions": [(each, changes_in(each, earlier.get(each.number))) for each in page],
    }
    return render_tab(request, scope, "versions", context)
