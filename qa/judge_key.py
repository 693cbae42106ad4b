"""Which API key a changed choice of judge has."""

from urllib.parse import urlsplit

from qa.models import JudgeSettings


def key_for(url: str, saved: JudgeSettings, *, typed: str, remove: bool) -> str:
    """The saved key is never sent to another server. Raises ValueError for an address that cannot be read."""
    same_server = urlsplit(url)[:2] == urlsplit(saved.url)[:2]
    return saved.api_key if same_server and not (typed or remove) else typed
