"""A stored cohort as a file."""

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from core.downloads import download
from qa.evaluation import spreadsheet
from qa.evaluation.cohort_file import COHORT_FIELDS, write_cohort
from qa.models import Cohort


def cohort_yaml(cohort: Cohort) -> str:
    settings = {name: getattr(cohort, name) for name in COHORT_FIELDS}
    named = {name: settings[name] and str(settings[name]) for name in ("channel", "since", "until")}
    return write_cohort(settings | named, [item.spec for item in cohort.items.all()])


def cohort_download(cohort: Cohort) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(cohort.name) or 'cohort'}.yaml") or ""
    return HttpResponse(
        cohort_yaml(cohort), "application/yaml; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def form_download(cohort: Cohort) -> StreamingHttpResponse:
    records = spreadsheet.as_records({item.pk: item.spec for item in cohort.items.all()})
    return download(slugify(cohort.name) or "form", "csv", list(spreadsheet.COLUMNS), records)
