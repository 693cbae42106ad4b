from django.apps import AppConfig


class IntakeConfig(AppConfig):
    name = "workflows.intake"
    verbose_name = "Webhooks"
