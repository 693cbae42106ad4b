from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from calls.errors import UnreadableError
from calls.fields import find_channel
from core.accounts.keys import DEFAULT_SCOPES, create_key_once
from core.accounts.models import Privilege
from voicelens.install import prepare_database


class Command(BaseCommand):
    help = "Print a new API key. It is shown this once; send it as `Authorization: Bearer KEY`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="what the key is for")
        parser.add_argument(
            "--scope", action="append", choices=Privilege.values, help="repeatable; by default all but administer"
        )
        parser.add_argument(
            "--channel", action="append", default=[], help="confine the key to this channel; repeatable"
        )

    def handle(self, name: str, scope: list[str] | None, channel: list[str], **options: Any) -> None:
        if not name.strip():
            raise CommandError("Give the key a name, so that the audit log can say who used it.")
        prepare_database()
        try:
            channels = [found for each in channel if (found := find_channel(each))]
        except UnreadableError as error:
            raise CommandError(str(error)) from None
        _, secret = create_key_once(name[:100], scopes=scope or DEFAULT_SCOPES, channels=channels, by="command line")
        self.stdout.write(secret)
