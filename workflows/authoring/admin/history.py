"""Published versions: listing, comparing, exporting and restoring them."""

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from core.accounts.access import visible
from faults.models import Scorecard
from rubrics.differences import differences
from rubrics.files import RubricError, write_rubric
from rubrics.models import Rubric, RubricVersion
from rubrics.spec import RubricSpec
from workflows.authoring import actions
from workflows.authoring.views.pages import page

DRAFT = "draft"


def spec_named(rubric: Rubric, version: str) -> RubricSpec:
    """A version by its number, or the draft."""
    if version == DRAFT:
        return rubric.draft_spec
    if not version.isdecimal():
        raise Http404("A version is a number, or “draft”.")
    return get_object_or_404(rubric.versions, number=int(version[:18])).spec


def as_file(rubric: Rubric, version: str) -> HttpResponse:
    name = (slugify(rubric.name, allow_unicode=True) or "rubric") + ("" if version == DRAFT else f"-v{version}")
    return HttpResponse(
        write_rubric(spec_named(rubric, version)),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.yaml")},
    )


def export(request: HttpRequest, pk: int) -> HttpResponse:
    return as_file(get_object_or_404(Rubric, pk=pk), request.GET.get("version", DRAFT))


def history(request: HttpRequest, pk: int) -> HttpResponse:
    rubric = get_object_or_404(Rubric, pk=pk)
    published = list(rubric.versions.select_related("published_by").defer("content"))
    scorecards = visible(request.user, Scorecard).filter(rubric_version__rubric=rubric)
    graded = dict(scorecards.values_list("rubric_version").annotate(Count("pk")))
    # Unless the author chooses, show the latest change: the draft's if it has one, else the last version's.
    names = [DRAFT] * rubric.has_unpublished_changes + [str(version.number) for version in published]
    after, before = request.GET.get("after", names[0]), request.GET.get("before", names[:2][-1])
    return page(
        request,
        "versions",
        rubric,
        tab="versions",
        versions=[(version, graded.get(version.pk, 0)) for version in published],
        sides={"before": before, "after": after},
        changes=differences(spec_named(rubric, before), spec_named(rubric, after)),
        regrade=actions.visible_jobs(request.user, rubric.regrades.all()).first(),
    )


@require_POST
def restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    try:
        actions.restore(get_object_or_404(RubricVersion, rubric=pk, number=number), by=request.user)
    except RubricError as error:
        messages.error(request, f"Version {number} cannot be restored. {error}")
    else:
        messages.success(request, f"Version {number} is now the draft. Publish it to grade with it again.")
    return redirect("admin:rubrics_rubric_change", pk)
