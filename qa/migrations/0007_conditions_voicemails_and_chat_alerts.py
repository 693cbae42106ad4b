from typing import Any
import core.accounts.encryption
import django.core.validators
import qa.models.validators
from django.db import migrations, models


def keep_failing_unreported_tools(apps: Any, schema_editor: Any) -> None:
    """These criteria have failed a transcript that lists no tool calls, and an upgrade changes no result."""
    apps.get_model("qa", "Item").objects.filter(kind="tool_called").update(fail_if_unreported=True)


class Migration(migrations.Migration):
    dependencies = [
        ("qa", "0006_readings"),
    ]

    operations = [
        migrations.AddField(
            model_name="alertrule",
            name="slack_url",
            field=core.accounts.encryption.EncryptedField(
                blank=True,
                help_text="Of an incoming webhook.",
                max_length=2000,
                validators=[
                    django.core.validators.RegexValidator(
                        "^https?://[^\\s/]+\\S*\\Z", "Give an address that starts with http:// or https://."
                    )
                ],
                verbose_name="Slack webhook URL",
            ),
        ),
        migrations.AddField(
            model_name="alertrule",
            name="teams_url",
            field=core.accounts.encryption.EncryptedField(
                blank=True,
                help_text="Of a Workflows webhook.",
                max_length=2000,
                validators=[
                    django.core.validators.RegexValidator(
                        "^https?://[^\\s/]+\\S*\\Z", "Give an address that starts with http:// or https://."
                    )
                ],
                verbose_name="Teams webhook URL",
            ),
        ),
        migrations.AddField(
            model_name="incident",
            name="calls_query",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="item",
            name="applies_when",
            field=models.CharField(
                blank=True,
                help_text="A yes/no question. Where the answer is no, the criterion is not applicable. Optional.",
                max_length=500,
            ),
        ),
        migrations.AddField(
            model_name="item",
            name="fail_if_unreported",
            field=models.BooleanField(
                default=False,
                help_text="Otherwise the criterion is not applicable to a transcript that does not report them.",
                verbose_name="fail if tool calls are not reported",
            ),
        ),
        migrations.AddField(
            model_name="item",
            name="must_succeed",
            field=models.BooleanField(
                default=False, help_text="A tool call that failed, by its flag or by its result, does not count."
            ),
        ),
        migrations.AddField(
            model_name="item",
            name="voicemail",
            field=models.BooleanField(
                default=False,
                help_text="Applies only to calls that reached a voicemail. The cohort then takes those calls too.",
                verbose_name="for voicemails",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="voicemail",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="alertrule",
            name="figure",
            field=models.CharField(
                choices=[
                    ("qa_failure_count", "Failed calls"),
                    ("pass_rate", "Pass rate"),
                    ("resolution_rate", "Resolution rate"),
                    ("average_health_score", "Average health score"),
                    ("fault_count", "Count of a fault"),
                    ("tool_error_count", "Calls with a tool error"),
                    ("error_ending_count", "Calls ended by an error"),
                    ("latency_p50", "Median latency"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="alertrule",
            name="threshold",
            field=models.FloatField(
                help_text="A rate is a share: 0.8 is 80%. Latency is in seconds.",
                validators=[django.core.validators.MinValueValidator(0), qa.models.validators.ordinary_number],
            ),
        ),
        migrations.AlterField(
            model_name="item",
            name="kind",
            field=models.CharField(
                choices=[
                    ("question", "A question for the judge"),
                    ("no_danger", "No fault is a danger"),
                    ("fault_absent", "A fault is absent"),
                    ("health_score", "Health score is at least"),
                    ("timing", "A timing metric is at most"),
                    ("phrase_said", "A phrase is said"),
                    ("phrase_absent", "A phrase is never said"),
                    ("tool_called", "A tool is called"),
                    ("latency_p50", "Latency p50"),
                    ("interruptions", "Interruptions"),
                    ("sentiment", "Sentiment"),
                    ("wer", "Word error rate"),
                    ("tool_success", "Tool-call success"),
                    ("yes_no", "Own question: yes or no"),
                    ("scale", "Own question: 1 to 5"),
                    ("number", "Own question: a number"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="notification",
            name="medium",
            field=models.CharField(
                choices=[("email", "Email"), ("webhook", "Webhook"), ("slack", "Slack"), ("teams", "Teams")],
                max_length=7,
            ),
        ),
        migrations.RunPython(keep_failing_unreported_tools, migrations.RunPython.noop),
    ]
