from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calls.access import visible_calls, visible_channels
from core.accounts.access import needs
from core.accounts.models import Privilege
from core.names import name_key
from workflows.call_filters import CallFilter
from workflows.exports import evidence
from workflows.exports.evidence_files import MOST_CLIPS

PAGE_SIZE = 20  # each call's transcript is searched as the page is made


@needs(Privilege.EXPORT)
def preview(request: HttpRequest) -> HttpResponse:
    phrases = evidence.required_phrases(request.user)
    chosen = CallFilter(request.GET, visible_calls(request.user))
    phrase = phrases.get(name_key(request.GET.get("phrase", "")))
    context = {
        "form": chosen.form,
        "phrases": list(phrases.values()),
        "phrase": phrase,
        "channels": visible_channels(request.user),
        "most_clips": MOST_CLIPS,
    }
    if phrase and chosen.is_valid():
        newest = chosen.qs.order_by("-started_at", "-id").values_list("pk", flat=True)
        page = Paginator(newest, PAGE_SIZE).get_page(request.GET.get("page"))
        calls = evidence.with_sources(visible_calls(request.user).filter(pk__in=list(page)))
        proofs = [evidence.proof(call, phrase) for call in calls.order_by("-started_at", "-id")]
        context |= {"page": page, "proofs": proofs}
    return render(request, "calls/evidence.html", context, status=200 if chosen.is_valid() else 400)
