import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("calls", "0002_search_index"),
        ("qa", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("question", models.TextField(blank=True)),
                ("value", models.JSONField(null=True)),
                ("by", models.CharField(max_length=200)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="outcome",
            name="outcome_figures",
        ),
        migrations.RemoveIndex(
            model_name="result",
            name="result_figures",
        ),
        migrations.RemoveIndex(
            model_name="asking",
            name="asking_figures",
        ),
        migrations.AddIndex(
            model_name="asking",
            index=models.Index(
                fields=["cohort", "topic", "effective_resolved", "channel", "id", "text"], name="asking_figures"
            ),
        ),
        migrations.AddField(
            model_name="alertrule",
            name="deleted",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="notification",
            name="refused",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="outcome",
            name="excluded",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="excluded",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="highest_score",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="result",
            name="lowest_score",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="result",
            name="must_pass_open",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="outcome",
            index=models.Index(
                fields=["item", "passed", "score", "value", "channel", "excluded"],
                condition=models.Q(("excluded", False)),
                name="outcome_figures",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                fields=[
                    "cohort",
                    "started",
                    "call",
                    "channel",
                    "override",
                    "resolved",
                    "score",
                    "weighted_score",
                    "must_pass_failed",
                    "unsure",
                    "lowest_score",
                    "highest_score",
                    "must_pass_open",
                    "excluded",
                ],
                condition=models.Q(("excluded", False)),
                name="result_figures",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="item",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="qa.item"
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="result",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="history", to="qa.result"
            ),
        ),
    ]
