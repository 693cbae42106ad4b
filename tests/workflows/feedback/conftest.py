import pytest

from tests.workflows.feedback.people import make_form, staff


@pytest.fixture
def people(member):
    make_form()
    return staff(member)
