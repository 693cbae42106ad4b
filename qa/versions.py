"""A form's versions. One is made whenever the items or the pass threshold are found to differ from the last."""

from dataclasses import asdict

from django.db import transaction

from qa.evaluation import changes, forms
from qa.models import Cohort, FormVersion, Item


@transaction.atomic
def current(cohort: Cohort, *, by: object = "") -> FormVersion:
    """`by` is named as the author, if this makes one."""
    threshold = Cohort.objects.select_for_update(no_key=True).get(pk=cohort.pk).pass_threshold
    specs = {item.pk: item.spec for item in Item.objects.filter(cohort=cohort)}
    specs = {key: specs[key] for key in forms.ordered(specs)}
    last = FormVersion.objects.filter(cohort=cohort).last()
    if last and (last.pass_threshold, list(last.specs.items())) == (threshold, list(specs.items())):
        return last
    return FormVersion.objects.create(
        cohort=cohort,
        number=last.number + 1 if last else 1,
        pass_threshold=threshold,
        items=[{"id": key, **asdict(spec)} for key, spec in specs.items()],
        created_by=str(by),
    )


def changes_in(version: FormVersion, earlier: FormVersion | None) -> list[str]:
    if earlier is None:
        return []
    threshold = f"Changed the pass threshold from {earlier.pass_threshold} to {version.pass_threshold}."
    is_same = earlier.pass_threshold == version.pass_threshold
    return [*([] if is_same else [threshold]), *changes.differences(earlier.specs, version.specs)]
