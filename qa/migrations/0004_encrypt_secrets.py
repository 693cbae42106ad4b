from django.db import migrations

import core.accounts.encryption
import qa.models.alerts


class Migration(migrations.Migration):
    dependencies = [
        ("qa", "0003_put_results_right"),
    ]

    operations = [
        migrations.AlterField(
            model_name="alertrule",
            name="webhook_secret",
            field=core.accounts.encryption.EncryptedField(
                default=qa.models.alerts.new_secret, help_text="Signs each request.", max_length=200
            ),
        ),
        migrations.AlterField(
            model_name="judgesettings",
            name="api_key",
            field=core.accounts.encryption.EncryptedField(blank=True, max_length=1000, verbose_name="API key"),
        ),
        core.accounts.encryption.encrypt_stored("qa.JudgeSettings", "qa.AlertRule"),
    ]
