"""Each cohort as it stands becomes version 1 of its form. No result is touched."""

from typing import Any

from django.db import migrations
from django.db.models import F

FIELDS = (
    *("id", "name", "kind", "weight", "must_pass", "applies_when", "voicemail", "question", "fault_code", "timing"),
    *("phrase", "speaker", "tool", "must_succeed", "fail_if_unreported", "target", "worst"),
)


def make_versions(apps: Any, schema_editor: Any) -> None:
    apps.get_model("qa", "Review").objects.filter(item__isnull=False).update(key=F("item"))
    for cohort in apps.get_model("qa", "Cohort").objects.filter(versions=None):
        items = cohort.items.order_by("id")
        for position, pk in enumerate(list(items.values_list("pk", flat=True)), 1):
            items.filter(pk=pk).update(position=position)
        cohort.versions.create(number=1, pass_threshold=cohort.pass_threshold, items=list(items.values(*FIELDS)))


class Migration(migrations.Migration):
    dependencies = [("qa", "0008_forms_and_evaluations")]

    operations = [migrations.RunPython(make_versions, migrations.RunPython.noop)]
