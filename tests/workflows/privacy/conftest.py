import pytest

from calls.models import Channel
from qa import scoring
from workflows.privacy.models import Policy


@pytest.fixture
def payments(db):
    scoring.install_starter()
    return Policy.objects.create(channel=Channel.objects.create(name="Payments"))


@pytest.fixture
def administrator(client, member):
    client.force_login(member("Administrator"))
    return client
