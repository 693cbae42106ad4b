"""The form behind the cohort editor. Its script sends every row in one field, as JSON."""

from dataclasses import asdict, fields
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse

from faults.detectors import fault_choices
from qa import versions
from qa.admin.forms import ChangesOnlyForm
from qa.evaluation import changes, items
from qa.evaluation.cohort_file import FILTERS
from qa.evaluation.forms import ordered
from qa.evaluation.items import ItemSpec
from qa.models import Cohort, FormVersion, Item, Outcome, Result
from qa.models.items import CriterionKind, MetricKind
from rubrics.models import Rubric, RubricVersion

Row = dict[str, Any]
_BLANK = asdict(ItemSpec(""))


def as_row(spec: ItemSpec, key: int | None = None) -> Row:
    """A name that is only the question again is left empty, so that it follows the question."""
    is_named = not spec.is_question or spec.name != items.name_for(spec.question)
    return asdict(spec) | {"id": key if key and key > 0 else None, "name": spec.name if is_named else ""}


def as_rows(specs: changes.Specs) -> list[Row]:
    return [as_row(specs[key], key) for key in ordered(specs)]


class RowForm(forms.ModelForm):
    class Meta:
        model = Item
        fields = [field.name for field in fields(ItemSpec) if field.name != "section"]

    def __init__(self, row: Row) -> None:
        kind = str(row.get("kind"))
        is_question = kind in items.QUESTION_KINDS
        own = {*items.fields_for(kind), "kind"} - (set() if is_question or kind == items.SECTION else {"manual"})
        values = _BLANK | {name: value for name, value in row.items() if name in own}
        if is_question and not str(values["name"]).strip():
            values["name"] = items.name_for(str(values["question"])) or "Question"
        super().__init__({name: "" if value is None else str(value) for name, value in values.items()})


class CohortForm(ChangesOnlyForm):
    rows = forms.JSONField(required=False, widget=forms.HiddenInput)
    opened = forms.IntegerField(required=False, min_value=0, max_value=10**9, widget=forms.HiddenInput)  # a version

    untracked = ("rows", "opened")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # This locks the cohort for as long as the admin's transaction lasts.
        self.stored = versions.current(self.instance) if self.instance.pk else FormVersion(number=0, items=[])
        self.initial["opened"] = self.stored.number
        self.shown_rows = as_rows(self.stored.specs)
        self.specs: dict[int, ItemSpec] | None = None  # to save; a new item's key is negative

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if self.data.get("rows") and "rows" in cleaned:
            self._take(cleaned["rows"] or [], cleaned.get("opened"))
        return cleaned

    def _take(self, rows: Any, number: int | None) -> None:
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise ValidationError("The questions could not be read. Reload the page.")
        self.shown_rows = rows
        if len(rows) > 3 * items.MAX_ITEMS:
            raise ValidationError(f"A form has up to {items.MAX_ITEMS} criteria, and as many metrics and sections.")
        opened = FormVersion.objects.filter(cohort=self.instance.pk, number=number or 0).first() or self.stored
        merged = changes.merge(opened.specs, self.stored.specs, self._specs(rows, opened))
        self.shown_rows = as_rows(merged.specs)
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["opened"] = self.stored.number
        if merged.conflicts:
            told = "Somebody else saved this form after you opened it."
            raise ValidationError([told, *merged.conflicts, "Save again to replace that with yours."])
        specs = merged.specs.values()
        problems = [items.section_problem(specs), items.count_problem(specs)]
        problems += [problem for spec in specs for problem in spec.problems(spec.name).values()]
        if any(problems):
            raise ValidationError([problem for problem in problems if problem])
        self.specs = merged.specs

    def _specs(self, rows: list[Row], opened: FormVersion) -> dict[int, ItemSpec]:
        specs: dict[int, ItemSpec] = {}
        for at, row in enumerate(rows, 1):
            form = RowForm(row)
            row["errors"] = {name: [form[name].label, *errors] for name, errors in form.errors.items()}
            key = row["id"] if type(row.get("id")) is int and row["id"] in opened.specs.keys() - specs.keys() else -at
            specs[key] = form.instance.spec
        if wrong := sum(bool(row["errors"]) for row in rows):
            raise ValidationError(f"{wrong} row{'s need' if wrong > 1 else ' needs'} correcting.")
        return specs


KIND_GROUPS = {
    "Questions": {"question": "Yes or no", "scale": "1 to 5", "number": "A number", "yes_no": "Yes or no, as a metric"},
    "Rules": {kind.value: kind.label for kind in CriterionKind if kind not in items.QUESTION_KINDS},
    "Measured metrics": {kind.value: kind.label for kind in MetricKind if kind not in items.QUESTION_KINDS},
    "Layout": {items.SECTION: "Section"},
}


def page_context(form: CohortForm, restore: str) -> dict[str, Any]:
    cohort, rows = form.instance, form.shown_rows
    is_number = restore.isdecimal() and len(restore) < 10
    restored = FormVersion.objects.filter(cohort=cohort.pk, number=restore).first() if is_number else None
    filters = [form[name] for name in FILTERS]
    answered = Outcome.objects.filter(item__in=list(form.stored.specs), reviewed_at__isnull=False)
    return {
        "editor": {
            "rows": as_rows(restored.specs) if restored else rows,
            "kinds": {kind: _kind(kind, label) for kinds in KIND_GROUPS.values() for kind, label in kinds.items()},
            "blank": _BLANK,
            "ranges": items.RANGES,
            "tryAt": {name: reverse(f"admin:qa_{name}_try", args=[0]) for name in ("criterion", "metric")},
        },
        "restored": restored,
        "filters": filters,
        "filters_open": not cohort.pk
        or any(name in form.errors for name in (*FILTERS, "sample_percent", "weekly_cap")),
        "unsubmitted": Result.objects.filter(pk__in=answered.values("result"), evaluation=None, excluded=False).count(),
        "kind_groups": [(group, kinds.items()) for group, kinds in KIND_GROUPS.items()],
        "faults": fault_choices(),
        "timings": items.TIMINGS.items(),
        "speakers": items.SPEAKERS.items(),
        "branches": _branches(),
    }


def _kind(kind: str, label: str) -> dict[str, Any]:
    """What the script needs to know of it."""
    is_metric = kind in items.METRIC_KINDS
    shared = ("weight",) if is_metric else ("weight", "must_pass", "applies_when", "voicemail")
    own = (*shared, *items.FIELDS_OF[kind], *(["manual"] if kind in items.QUESTION_KINDS else []))
    shown = ["kind", "name", *(items.SECTION_FIELDS if kind == items.SECTION else own)]
    return {"label": label, "fields": shown, "list": "metric" if is_metric else "criterion"}


def _branches() -> list[str]:
    published = RubricVersion.objects.filter(pk__in=Rubric.objects.values("published"))
    return sorted({branch.name for version in published for branch in version.spec.branches})


def branch_warnings(cohort: Cohort) -> list[str]:
    known = {"", *map(str.casefold, _branches())}
    return [
        f"No published rubric has the branch “{section.branch}”, so the section “{section.name}” applies to no new "
        "call. Add the branch to the rubric, or give the section a condition instead."
        for section in cohort.sections
        if section.branch.casefold() not in known
    ]
