from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from calls.access import visible_calls
from core.pages import posted, refusals
from rubrics.files import RubricError
from rubrics.models import Rubric
from rubrics.thresholds import THRESHOLDS, with_unit
from workflows.authoring import actions
from workflows.authoring.serializers import AcceptSerializer
from workflows.authoring.suggest import Suggestion, suggest
from workflows.authoring.views.pages import page


@refusals
def suggestions(request: HttpRequest, pk: int) -> HttpResponse:
    rubric = get_object_or_404(Rubric, pk=pk)
    if request.method == "POST":
        try:
            actions.accept_suggestion(rubric, **posted(AcceptSerializer, request), by=request.user)
        except RubricError as error:
            messages.error(request, str(error))
        else:
            messages.success(request, "Accepted into the draft. Backtest it to see its effect on every call.")
        return redirect("admin:rubrics_suggestions", pk)
    found = suggest(rubric, visible_calls(request.user))
    cards = list(map(_card, found.suggestions))
    return page(request, "suggestions", rubric, tab="suggestions", verdicts=found.verdicts, cards=cards)


def _card(suggestion: Suggestion) -> dict[str, Any]:
    setting, value, current = suggestion.setting, suggestion.value, suggestion.current
    if isinstance(value, str) or current is None:
        title = f"Add the hold phrase “{value}”"
        reason = "It keeps standing before timing faults that reviewers dismissed."
    else:
        verb, label = "Raise" if value > current else "Lower", THRESHOLDS[setting].label.lower()
        title = f"{verb} the {label} from {with_unit(setting, current)} to {with_unit(setting, value)}"
        reason = f"No other round value agrees better with the {suggestion.verdicts} verdicts that bear on it."
    return {"suggestion": suggestion, "title": title, "reason": reason}
