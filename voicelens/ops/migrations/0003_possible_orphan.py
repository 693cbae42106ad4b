from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("ops", "0002_possible_stray")]

    operations = [
        migrations.AlterModelTable("PossibleStray", "ops_possiblestray"),
        migrations.RenameModel("PossibleStray", "PossibleOrphan"),
    ]
