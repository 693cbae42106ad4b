"""Start the pass in which stored calls gain what the agent was told and did."""

from typing import Any

from django.db import migrations, models


def start(apps: Any, schema_editor: Any) -> None:
    if newest := apps.get_model("calls", "Call").objects.aggregate(id=models.Max("id"))["id"]:
        apps.get_model("intake", "Rereading").objects.create(below=newest + 1)


class Migration(migrations.Migration):
    dependencies = [
        ("intake", "0002_encrypt_secrets"),
        ("calls", "0005_prompts_and_endings"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rereading",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("below", models.PositiveBigIntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RunPython(start, migrations.RunPython.noop),
    ]
