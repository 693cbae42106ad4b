"""An install that is thrown away afterwards, and the timing of whole requests to it."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import django

RUNS = 9


@contextmanager
def scratch_install(*, postgresql: bool) -> Iterator[None]:
    """Sets Django up on an empty database. Models can be imported only inside it."""
    with ExitStack() as stack:
        os.environ["VOICELENS_DATA"] = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ["DJANGO_SETTINGS_MODULE"] = "voicelens.settings"
        os.environ.pop("DATABASE_URL", None)
        if postgresql:
            from benchmarks.drills import servers

            os.environ["DATABASE_URL"] = stack.enter_context(servers.postgresql(durable=False)).new_database()
        django.setup()
        from voicelens.install import prepare_database

        prepare_database()
        yield


def getter(name: str, address: str) -> Callable[[], None]:
    """Asks for the address as the user of that name. A new one may do everything."""
    from django.contrib.auth.models import User
    from django.test import Client

    client = Client(headers={"Host": "localhost"})
    client.force_login(User.objects.get_or_create(username=name, defaults={"is_superuser": True})[0])

    def get() -> None:
        if (status := client.get(address).status_code) != 200:
            raise SystemExit(f"{address} answered {status}.")

    return get


def count_queries(run: Callable[[], Any]) -> int:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as captured:
        run()
    return len(captured)


def median_ms(run: Callable[[], Any], runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        run()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)
