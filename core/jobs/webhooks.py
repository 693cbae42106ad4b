"""Webhooks to the operator's own systems and chats."""

import hashlib
import hmac
import json
import time
from typing import Any

import httpx
from django.core.serializers.json import DjangoJSONEncoder

SIGNATURE_HEADER = "X-VoiceLens-Signature"
TIMEOUT_SECONDS = 10


class NotDeliveredError(Exception):
    """The message leaves the address out, since an address can hold a token."""


def post_signed(url: str, secret: str, payload: dict[str, Any]) -> None:
    """The header is `t=SECONDS,v1=DIGEST`: HMAC-SHA256, in hex, of the seconds, a dot and the body."""
    body = json.dumps(payload, cls=DjangoJSONEncoder).encode()
    now = int(time.time())
    digest = hmac.new(secret.encode(), f"{now}.".encode() + body, hashlib.sha256).hexdigest()
    _post(url, body, {SIGNATURE_HEADER: f"t={now},v1={digest}"})


def post_json(url: str, payload: dict[str, Any]) -> None:
    """Unsigned, for a receiver whose address is the secret."""
    _post(url, json.dumps(payload).encode(), {})


def _post(url: str, body: bytes, headers: dict[str, str]) -> None:
    headers = {"Content-Type": "application/json", **headers}
    try:
        with httpx.stream("POST", url, content=body, headers=headers, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise NotDeliveredError(f"The receiver answered {response.status_code}.")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise NotDeliveredError(f"The receiver could not be reached ({type(error).__name__}).") from None
