"""Writing a draft: by hand, from a file, or from another rubric."""

from pathlib import PurePath
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from faults.detectors import DETECTORS
from rubrics.editor.form import SWITCHABLE_CODES, RubricForm
from rubrics.files import MAX_FILE_BYTES, RubricError, read_rubric
from rubrics.models import Rubric
from rubrics.spec import MAX_NAME_LENGTH
from workflows.authoring import actions
from workflows.authoring.usage import check_may_change
from workflows.authoring.views.pages import page

NUMBERED = "“{}” and the lines after it were saved as typed. If their numbers are not spoken, remove them."


def edit(request: HttpRequest, rubric: Rubric) -> HttpResponse:
    if request.method == "POST":
        check_may_change(rubric, request.user)
    form = RubricForm(rubric, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            actions.save_draft(rubric, form.spec, by=request.user)
        except RubricError as error:
            form.refuse(error)
        else:
            for first in form.numbered_lists():
                messages.warning(request, NUMBERED.format(first))
            return _go_on(request, rubric)
    codes = [
        {"code": code, "title": (detector.__doc__ or "").partition("\n")[0], "switchable": code in SWITCHABLE_CODES}
        for code, detector in DETECTORS.items()
    ]
    return page(request, "edit", rubric, form=form, codes=codes, tab="draft")


def _go_on(request: HttpRequest, rubric: Rubric) -> HttpResponse:
    match request.POST.get("then"):
        case "backtest":
            return redirect("admin:rubrics_backtest", rubric.pk, actions.start_backtest(rubric, by=request.user).pk)
        case "publish":
            return redirect("admin:rubrics_publish", rubric.pk)
    messages.success(request, "Draft saved. It grades no call until you publish it.")
    return redirect("admin:rubrics_rubric_change", rubric.pk)


def import_file(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """A file becomes a new rubric, or takes the place of an existing one's draft."""
    rubric = Rubric() if pk is None else get_object_or_404(Rubric, pk=pk)
    check_may_change(rubric, request.user)
    problems: Any = ()
    if request.method == "POST":
        try:
            rubric = _imported(request, rubric)
        except RubricError as error:
            problems = error.problems
        else:
            messages.success(request, "Imported as a draft. It grades no call until you publish it.")
            return redirect("admin:rubrics_rubric_change", rubric.pk)
    return page(request, "import", rubric, problems=problems, text=request.POST.get("text", ""))


def _imported(request: HttpRequest, rubric: Rubric) -> Rubric:
    upload = request.FILES.get("file")
    data = upload.read(MAX_FILE_BYTES + 1) if upload else request.POST.get("text", "").encode()
    name = PurePath(upload.name).stem[:MAX_NAME_LENGTH] if upload and upload.name else "Imported"
    spec = read_rubric(data, name)
    return actions.import_draft(rubric, spec, by=request.user) if rubric.pk else actions.create(spec, by=request.user)


@require_POST
def duplicate(request: HttpRequest, pk: int) -> HttpResponse:
    copy = actions.duplicate(get_object_or_404(Rubric, pk=pk), by=request.user)
    messages.success(request, "This is the copy. It grades no call until you publish it.")
    return redirect("admin:rubrics_rubric_change", copy.pk)


def delete(request: HttpRequest, rubric: Rubric) -> HttpResponse:
    check_may_change(rubric, request.user)
    if request.method != "POST":
        return page(request, "delete", rubric)
    try:
        actions.delete(rubric, by=request.user)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect("admin:rubrics_rubric_change", rubric.pk)
    messages.success(request, f"Deleted “{rubric}”.")
    return redirect("admin:rubrics_rubric_changelist")
