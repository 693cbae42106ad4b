from typing import Any

from django.core.management.base import BaseCommand, CommandError

from calls.speech import weights
from calls.speech.settings import SpeechSetupError, chosen_model, chosen_second_model


class Command(BaseCommand):
    help = "Download and convert the speech model, unless the model folder already has it."
    requires_system_checks: list[str] = []

    def handle(self, **options: Any) -> None:
        try:
            weights.prepare()
            if second := chosen_second_model(chosen_model()):
                weights.prepare(second)
        except SpeechSetupError as error:
            raise CommandError(str(error)) from None
