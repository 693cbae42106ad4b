"""What the vendors' modules take and give."""

import hmac
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from calls.details import Details
from calls.formats import Transcript
from workflows.intake.fetching import Link


class NotAuthenticError(Exception):
    """Says why, for the operator. The sender is told nothing."""


@dataclass(frozen=True)
class Request:
    body: bytes
    headers: Mapping[str, str]
    urls: Sequence[str]  # the addresses under which the sender may know this webhook


@dataclass(frozen=True)
class Event:
    name: str
    external_id: str
    holds_call: bool
    kept_payload: str = ""  # to be stored in place of the body, where part of that must not be


@dataclass(frozen=True)
class Contents:
    transcript: Transcript | None = None
    recording: bytes = b""
    links: Sequence[Link] = ()  # to the recording, best first
    details: Details = field(default_factory=Details)
    outranked_by: str = ""  # an event that says all this one does, and more
    is_scrubbed: bool = False  # the platform has taken personal data out of the transcript
    links_are_scrubbed: bool = False  # and out of the recording


def hex_signature(secret: str, signed: bytes) -> str:
    return hmac.new(secret.encode(), signed, "sha256").hexdigest()


def check_match(given: str, *expected: str) -> None:
    if not given:
        raise NotAuthenticError("It had no signature.")
    if not any(hmac.compare_digest(given.encode(), one.encode()) for one in expected):
        raise NotAuthenticError("Its signature did not match the secret.")


def check_age(stamp: str, most_seconds: int) -> None:
    """The stamp is a Unix time in seconds or in milliseconds."""
    seconds = int(stamp) / (1000 if len(stamp) > 11 else 1) if stamp.isdecimal() and len(stamp) < 16 else 0
    if abs(time.time() - seconds) > most_seconds:
        raise NotAuthenticError(f"It was signed more than {most_seconds // 60} minutes from this machine's time.")


def header_parts(header: str) -> dict[str, str]:
    """Reads `a=1,b=2`."""
    return {name.strip(): value.strip() for name, _, value in (part.partition("=") for part in header.split(","))}
