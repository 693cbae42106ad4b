"""What differs between the platforms that send webhooks, one file each.

A vendor has `HOSTS`, where it keeps recordings; `verify(request, webhook)`, which raises NotAuthenticError;
`identify(payload) -> Event`; and `read(payload, webhook) -> Contents`.
"""

from importlib import import_module
from types import ModuleType

from workflows.intake.models import Webhook


def vendor_of(webhook: Webhook) -> ModuleType:
    return import_module(f"{__name__}.{webhook.vendor}")
