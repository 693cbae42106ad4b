from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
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
        parser.add_argument("--user", default="", help="act as this person, and reach no more than they do")

    def handle(self, name: str, scope: list[str] | None, channel: list[str], user: str = "", **options: Any) -> None:
        if not name.strip():
            raise CommandError("Give the key a name, so that the audit log can say who used it.")
        prepare_database()
        try:
            channels = [found for each in channel if (found := find_channel(each))]
        except UnreadableError as error:
            raise CommandError(str(error)) from None
        person = User.objects.filter(username=user).first()
        if user and person is None:
            raise CommandError(f"There is no user named “{user}”.")
        try:
            _, secret = create_key_once(
                name[:100], scopes=scope or DEFAULT_SCOPES, channels=channels, user=person, by="command line"
            )
        except ValidationError as error:
            raise CommandError(error.message) from None
        self.stdout.write(secret)
