"""What the pages about one rubric share."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rubrics.models import Rubric
from workflows.authoring.usage import usage_of, why_read_only


def page(request: HttpRequest, template: str, rubric: Rubric, /, **context: Any) -> HttpResponse:
    shared = {**admin.site.each_context(request), "title": rubric.name or "New rubric", "rubric": rubric}
    if rubric.pk:
        shared |= {"usage": usage_of(rubric, request.user), "read_only": why_read_only(rubric, request.user)}
    return render(request, f"admin/rubrics/{template}.html", {**shared, **context})
