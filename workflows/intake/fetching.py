"""Downloads a recording from a link that someone else wrote, without letting the link reach anything else."""

import socket
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address
from typing import IO, Any

import httpx

from calls import limits

MOST_SECONDS = 150
SILENCE_SECONDS = 20
MOST_REDIRECTS = 5
PASSING_STATUSES = (404, 408, 409, 425, 429)  # a recording is often announced before it has been stored


class FetchError(Exception):
    """The message names the host and never the link, which is often its own password."""

    def __init__(self, message: str, *, passing: bool = False) -> None:
        super().__init__(message)
        self.passing = passing  # another try may do better


@dataclass(frozen=True)
class Link:
    url: str = field(repr=False)
    credentials: Mapping[str, str] = field(default_factory=dict, repr=False)  # headers


@dataclass(frozen=True)
class Guard:
    hosts: Sequence[str]
    allow_private: bool = False

    def allows_host(self, host: str) -> bool:
        host = host.lower().removesuffix(".")
        return any(host.endswith(one[1:]) if one.startswith("*.") else host == one for one in self.hosts)

    def allows_address(self, text: str) -> bool:
        address = ip_address(text)
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address.sixtofour or address
        if address.is_link_local or address.is_multicast or address.is_unspecified:
            return False  # no storage lives there, and a cloud machine's own credentials do
        return self.allow_private or (address.is_global and not address.is_reserved)

    def addresses(self, url: httpx.URL) -> list[str]:
        if url.scheme not in (("https", "http") if self.allow_private else ("https",)):
            raise FetchError("The recording's link is not an HTTPS address.")
        if not self.allows_host(url.host):
            raise FetchError(f"{url.host} is not among this webhook's allowed hosts.")
        try:
            found = socket.getaddrinfo(url.raw_host, None, type=socket.SOCK_STREAM)
        except OSError:
            raise FetchError(f"{url.host} could not be looked up.", passing=True) from None
        if allowed := [str(info[4][0]) for info in found if self.allows_address(str(info[4][0]))]:
            return allowed
        raise FetchError(f"{url.host} is a private address, which this webhook does not allow.")


def fetch(links: Sequence[Link], guard: Guard, target: IO[bytes]) -> int:
    """Writes the first link that works to `target`, and gives its size."""
    deadline = time.monotonic() + MOST_SECONDS
    errors = []
    for link in links:
        target.seek(0)
        target.truncate()
        try:
            _follow(link, guard, target, deadline)
            return target.tell()
        except FetchError as error:
            errors.append(error)
    raise FetchError(" ".join(dict.fromkeys(map(str, errors))), passing=any(error.passing for error in errors))


def _follow(link: Link, guard: Guard, target: IO[bytes], deadline: float) -> None:
    credentials = link.credentials
    try:
        url = httpx.URL(link.url)
        for _ in range(MOST_REDIRECTS + 1):
            with _response(url, credentials, guard, deadline) as response:
                if not response.has_redirect_location:
                    return _save(response, url.host, target, deadline)
                url, credentials = url.join(response.headers["Location"]), {}
    except (httpx.InvalidURL, UnicodeError):
        raise FetchError("The recording's link, or the key sent with it, is not valid.") from None
    except httpx.HTTPError as error:
        _check_time(deadline)
        raise FetchError(f"{url.host} could not be reached ({type(error).__name__}).", passing=True) from None
    raise FetchError(f"The recording's link redirects more than {MOST_REDIRECTS} times.")


@contextmanager
def _response(
    url: httpx.URL, credentials: Mapping[str, str], guard: Guard, deadline: float
) -> Iterator[httpx.Response]:
    """Connects to the very address that was checked, since a second look-up of the name could give another."""
    addresses = guard.addresses(url)
    headers = {**credentials, "Host": url.netloc.decode(), "Accept-Encoding": "identity", "User-Agent": "VoiceLens"}
    with ExitStack() as stack:

        def hang_up_at_deadline(event: str, info: dict[str, Any]) -> None:
            # Timeouts bound each read, so without this a server could drip bytes for ever.
            if event == "connection.connect_tcp.complete":
                connection = stack.enter_context(info["return_value"].get_extra_info("socket").dup())
                timer = threading.Timer(deadline - time.monotonic(), _hang_up, [connection])
                stack.callback(timer.cancel)
                timer.start()

        # A bare transport follows no redirect, keeps no cookie and takes no proxy from the environment.
        transport = stack.enter_context(httpx.HTTPTransport())
        timeout = httpx.Timeout(SILENCE_SECONDS).as_dict()
        extensions = {"sni_hostname": url.raw_host.decode(), "trace": hang_up_at_deadline, "timeout": timeout}
        for address in addresses:
            _check_time(deadline)
            request = httpx.Request("GET", url.copy_with(host=address), headers=headers, extensions=extensions)
            try:
                response = transport.handle_request(request)
                break
            except (httpx.ConnectError, httpx.ConnectTimeout):
                if address == addresses[-1]:
                    raise
        stack.callback(response.close)
        yield response


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def _save(response: httpx.Response, host: str, target: IO[bytes], deadline: float) -> None:
    if (status := response.status_code) != httpx.codes.OK:
        raise FetchError(f"{host} answered {status}.", passing=response.is_server_error or status in PASSING_STATUSES)
    _check_size(int(response.headers.get("Content-Length", 0)))
    for chunk in response.iter_raw():
        target.write(chunk)
        _check_size(target.tell())
    _check_time(deadline)
    target.flush()


def _check_size(size: int) -> None:
    if size > limits.MAX_RECORDING_BYTES:
        raise FetchError(f"It is larger than the limit of {limits.MAX_RECORDING_BYTES // limits.MEGABYTE} MB.")


def _check_time(deadline: float) -> None:
    if time.monotonic() >= deadline:
        raise FetchError(f"The download took longer than {MOST_SECONDS:g} s.", passing=True)
