"""Earlier versions stored some values unmasked in spite of a policy. workflows.privacy.remasking takes it from here."""

from typing import Any

from django.db import migrations, models


def start(apps: Any, schema_editor: Any) -> None:
    newest = apps.get_model("calls", "Call").objects.aggregate(newest=models.Max("pk"))["newest"]
    apps.get_model("privacy", "Policy").objects.update(remask_from=newest)


class Migration(migrations.Migration):
    dependencies = [("calls", "0001_initial"), ("privacy", "0002_more_kinds_and_remasking")]

    operations = [migrations.RunPython(start, migrations.RunPython.noop)]
