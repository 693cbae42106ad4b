"""Calls and rubrics that the authoring tests share."""

from django.contrib.auth.models import User

from faults.verdicts import give_verdict
from rubrics.files import read_rubric
from rubrics.versions import default_rubric, replace_draft
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call

NOTICE = "Good morning, this call may be recorded. How can I help?"


def waiting_call(seconds, opening=NOTICE, answer="It left the depot today.", **details):
    """The agent takes this long to answer."""
    steps = (agent(opening), customer("Where is my parcel?"), pause(seconds), agent(answer), customer("Thanks, bye."))
    return stored_call(conversation(*steps), **details)


def holding_call(said, seconds=15, **details):
    """The agent says something, and is then silent."""
    steps = (
        agent(NOTICE),
        customer("Where is my parcel?"),
        agent(said),
        pause(seconds),
        agent("It arrives on Monday."),
    )
    return stored_call(conversation(*steps, customer("Thanks, bye.")), **details)


def judged(call, verdict, code=None):
    give_verdict(call.faults.get(**({"code": code} if code else {})), verdict=verdict, note=None, by="reviewer")
    return call


def drafted(text, rubric=None):
    return replace_draft(rubric or default_rubric(), read_rubric(text.encode()))


def author():
    return User.objects.get_or_create(username="author")[0]
