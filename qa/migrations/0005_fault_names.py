import faults.detectors
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("qa", "0004_encrypt_secrets"),
    ]

    operations = [
        migrations.AlterField(
            model_name="alertrule",
            name="fault_code",
            field=models.CharField(
                blank=True, choices=faults.detectors.fault_choices, help_text="For the count of a fault.", max_length=30
            ),
        ),
        migrations.AlterField(
            model_name="item",
            name="fault_code",
            field=models.CharField(blank=True, choices=faults.detectors.fault_choices, max_length=30),
        ),
    ]
