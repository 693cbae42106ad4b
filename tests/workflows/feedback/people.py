"""An agent, their lead, and an evaluation of the agent's call."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from rest_framework.test import APIClient

from core.accounts.keys import create_key
from core.accounts.models import AgentName, Team
from qa.models import Cohort, Result
from tests.qa.cohorts import booking
from tests.stored import run_queue, stored_call
from workflows import evaluating

FORM = "Service"
QUESTIONS = {"Greeting": "Did the agent greet the caller?", "Identity": "Did the agent check who was calling?"}


def make_form():
    cohort = Cohort.objects.create(name=FORM, pass_threshold=70)
    for name, question in QUESTIONS.items():
        cohort.items.create(name=name, kind="question", question=question, manual=True)


@dataclass
class Staff:
    sam: User  # an agent
    lena: User  # who leads Sam's team
    rita: User  # a reviewer


def staff(member):
    sam, lena = member("Agent", "sam"), member("Team lead", "lena")
    AgentName.objects.create(user=sam, name="Sam Lee")
    team = Team.objects.create(name="Blue")
    team.leads.add(lena)
    team.members.add(sam)
    return Staff(sam, lena, member("Reviewer", "rita"))


def acting_as(user, **options):
    return APIClient(headers={"Authorization": f"Bearer {create_key('own', user=user, **options)}"})


def keys():
    return {item.name: item.pk for item in Cohort.objects.get(name=FORM).items.all()}


def result_of(said=None, agent="SAM  Lee", **details):
    call = stored_call(said or booking(), agent=agent, **details)
    run_queue()
    return Result.objects.get(call=call, cohort__name=FORM)


def submit(result, by, **options):
    """It weighs 50, and fails."""
    return evaluating.submit(result, by=by, answers={keys()["Greeting"]: True, keys()["Identity"]: False}, **options)
