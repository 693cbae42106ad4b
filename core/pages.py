"""What the pages' views share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from rest_framework.serializers import Serializer

View = Callable[..., HttpResponse]


def refusals(view: View) -> View:
    """Answer an action's refusal in plain text, which app.js shows as a notice."""

    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except ValidationError as error:
            return HttpResponse(" ".join(error.messages), content_type="text/plain; charset=utf-8", status=400)

    return guarded


def posted(serializer: type[Serializer], request: HttpRequest) -> dict[str, Any]:
    """A form's fields, checked by the rules that the API applies to the same action."""
    form = serializer(data=request.POST)
    if not form.is_valid():
        raise ValidationError([f"{name}: {error}" for name, errors in form.errors.items() for error in errors])
    return form.validated_data
