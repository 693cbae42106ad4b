from itertools import islice

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def start_histories(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The verdict and note that a fault has become the first entry of its history."""
    database = schema_editor.connection.alias
    review = apps.get_model("faults", "Review")
    reviewed = apps.get_model("faults", "Fault").objects.using(database).exclude(verdict="", note="")
    entries = (
        review(
            call_id=fault.call_id,
            fault_id=fault.pk,
            code=fault.code,
            action="added" if fault.added else fault.verdict or "noted",
            note=fault.note,
            reviewed_by=fault.reviewed_by,
            reviewed_at=fault.reviewed_at or fault.started_at,
        )
        for fault in reviewed.filter(reviews=None).order_by("reviewed_at", "id").iterator()
    )
    while batch := list(islice(entries, 1000)):
        review.objects.using(database).bulk_create(batch)


class Migration(migrations.Migration):
    dependencies = [("faults", "0002_review_history")]

    operations = [migrations.RunPython(start_histories, migrations.RunPython.noop)]
