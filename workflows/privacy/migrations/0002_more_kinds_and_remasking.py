from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("privacy", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="policy",
            name="mask_birth_dates",
            field=models.BooleanField(default=False, verbose_name="mask dates of birth"),
        ),
        migrations.AddField(
            model_name="policy",
            name="mask_email_addresses",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="policy",
            name="mask_keypad",
            field=models.BooleanField(
                default=False,
                help_text="In transcripts, and their tones in recordings.",
                verbose_name="mask keypad entries",
            ),
        ),
        migrations.AddField(
            model_name="policy",
            name="mask_phone_numbers",
            field=models.BooleanField(
                default=False, help_text="A search for a whole number still finds the calls whose details held it."
            ),
        ),
        migrations.AddField(
            model_name="policy",
            name="remask_from",
            field=models.PositiveBigIntegerField(editable=False, null=True),
        ),
    ]
