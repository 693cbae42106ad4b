from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "core.accounts"

    def ready(self) -> None:
        import_module("core.time_zone")  # which listens for a worker's tasks
