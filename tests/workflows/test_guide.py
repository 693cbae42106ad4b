"""The first sign-in, and the time zone that it asks for."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone
from django_q.signals import pre_execute

from calls.models import Call
from core.accounts.models import Install
from tests.qa.cohorts import booking
from tests.stored import stored_call
from voicelens.install import install_defaults


@pytest.fixture
def administrator(client, member):
    install_defaults()
    client.force_login(member("Administrator"))
    yield client
    timezone.deactivate()


def test_the_guide_is_home_until_there_is_a_time_zone_and_a_call_of_ones_own(administrator):
    Call.objects.create(is_sample=True, status="done")
    administrator.post("/guide/time-zone", {"zone": "Europe/Berlin"})
    assert administrator.get("/").url == "/guide"
    call = stored_call(booking())
    assert f'href="/calls/{call.pk}"' in administrator.get("/guide").text
    assert administrator.get("/").url == "/causes"


def test_a_closed_guide_stays_closed_and_an_upgrade_opens_none(administrator):
    administrator.post("/guide/close")
    assert administrator.get("/").url == "/causes"
    Install.objects.all().delete()
    install_defaults()
    assert administrator.get("/").url == "/causes"


def test_the_zone_holds_for_pages_periods_and_workers(administrator):
    Call.objects.create(name="Night call", started_at=datetime(2025, 3, 2, 3, 30, tzinfo=UTC))
    administrator.post("/guide/time-zone", {"zone": "America/Chicago"})
    timezone.deactivate()
    assert "1 Mar 2025, 21:30" in administrator.get("/calls?until=2025-03-01").text
    timezone.deactivate()
    pre_execute.send(sender="django_q", func=None, task={})
    assert timezone.get_current_timezone_name() == "America/Chicago"


def test_an_unknown_zone_is_refused_and_the_operators_setting_wins(administrator, settings):
    assert "Unknown time zone" in administrator.post("/guide/time-zone", {"zone": "../Mars"}, follow=True).text
    administrator.post("/guide/time-zone", {"zone": "America/Chicago"})
    settings.TIME_ZONE, settings.TIME_ZONE_IS_SET = "Asia/Tokyo", True
    page = administrator.post("/guide/time-zone", {"zone": "Europe/Rome"}, follow=True).text
    assert "set by VOICELENS_TIME_ZONE" in page
    assert "those of Asia/Tokyo" in page
