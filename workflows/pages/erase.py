from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from core.accounts.access import needs
from core.accounts.models import Privilege
from workflows.api.call_serializers import EraseSerializer
from workflows.privacy import caller_erasure


@needs(Privilege.ADMINISTER)
def erase_caller(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        caller = request.GET.get("caller", "")
        found = caller_erasure.find_calls(caller, by=request.user)
        return render(request, "calls/erase.html", {"caller": caller, "found": found})
    ticked = EraseSerializer(data=request.POST)
    if not ticked.is_valid():
        messages.error(request, "Nothing was erased. Tick the calls to erase.")
    elif count := len(caller_erasure.erase_calls(ticked.validated_data["ids"], by=request.user)):
        messages.success(request, f"{count} call{pluralize(count)} erased for good.")
    else:
        messages.info(request, "Nothing was erased: those calls are no longer there.")
    return redirect(request.get_full_path())
