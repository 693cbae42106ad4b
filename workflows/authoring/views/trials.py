from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calls.access import visible_calls
from rubrics.files import RubricError, phrase_from_dict
from workflows.authoring import trials


def try_phrase(request: HttpRequest) -> HttpResponse:
    """The results under the editor's "Try a phrase" box."""
    typed, deep = request.GET, "deep" in request.GET
    context: dict[str, object] = {"deep": deep, "speaker": typed.get("speaker")}
    if typed.get("say", "").strip():
        try:
            phrase = phrase_from_dict({key: typed.get(key) for key in ("say", "speaker", "language")})
        except RubricError as error:
            context["problem"] = error.problems[0].reason
        else:
            most = trials.MOST_CALLS if deep else trials.USUAL_CALLS
            context["trial"] = trials.try_phrase(phrase, visible_calls(request.user), most)
    return render(request, "admin/rubrics/_trial.html", context)
