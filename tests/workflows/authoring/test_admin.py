from dataclasses import fields
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from faults.grading import grade
from rubrics import starters
from rubrics.files import read_rubric
from rubrics.models import Rubric
from rubrics.spec import FAULT_CODES, Detection, Phrase, RubricSpec
from rubrics.versions import create_rubric, default_rubric, publish
from tests.scripts import agent, conversation, customer
from tests.workflows.authoring.examples import NOTICE, drafted, waiting_call
from tests.workflows.authoring.test_files import FILE, SPEC
from workflows.authoring.admin import ROUTES


class RubricFields(HTMLParser):
    """What a browser would send for the rubric form, untouched."""

    def __init__(self, html):
        super().__init__()
        self.values, self.inside, self.templates, self.open = {}, False, 0, None
        self.feed(html)

    def handle_starttag(self, tag, pairs):
        attrs = dict(pairs)
        self.inside = attrs.get("id") == "rubric" if tag == "form" else self.inside
        self.templates += tag == "template"
        if not self.inside or self.templates or "disabled" in attrs:
            return
        if tag == "input" and (attrs.get("type") != "checkbox" or "checked" in attrs):
            self.values.setdefault(attrs["name"], []).append(attrs.get("value", ""))
        elif tag in ("textarea", "select"):
            self.open = self.values.setdefault(attrs["name"], [])
            self.open.append("" if tag == "textarea" else None)
        elif tag == "option" and (self.open[-1] is None or "selected" in attrs):
            self.open[-1] = attrs["value"]

    def handle_data(self, data):
        if self.open and self.lasttag == "textarea":
            self.open[-1] += data

    def handle_endtag(self, tag):
        self.templates -= tag == "template"
        self.open = None if tag in ("textarea", "select") else self.open


@pytest.fixture
def author(client, member):
    client.force_login(member("Rubric author"))
    return client


@pytest.fixture
def rubric(db):
    return create_rubric(SPEC)


def page_of(rubric):
    return reverse("admin:rubrics_rubric_change", args=[rubric.pk])


def saved(client, url, **typed):
    shown = RubricFields(client.get(url).text).values
    return client.post(url, shown | {name.replace("__", "-"): value for name, value in typed.items()})


def draft_of(rubric):
    return Rubric.objects.get(pk=rubric.pk).draft_spec


def test_saving_an_untouched_page_changes_nothing(author, rubric):
    assert saved(author, page_of(rubric)).status_code == 302
    assert draft_of(rubric) == SPEC


def test_a_new_rubric_starts_with_the_defaults(author):
    saved(author, reverse("admin:rubrics_rubric_add"), name="Fresh")
    assert Rubric.objects.get(name="Fresh").draft_spec == RubricSpec("Fresh")


def test_every_detection_setting_can_be_linked_to(author, rubric):
    html = author.get(page_of(rubric)).text
    assert [field.name for field in fields(Detection) if f'id="id_{field.name}"' not in html] == []


def test_phrases_are_pasted_as_a_list(author, rubric):
    pasted = '1. no refunds\r\n\r\n• “calm down”\r\n- "your fault" | blame yourself\r\n24 hours\tone day\r\nCard Number'
    saved(author, page_of(rubric), forbidden__paste=pasted)
    wordings = [("no refunds",), ("calm down",), ("your fault", "blame yourself"), ("24 hours", "one day")]
    assert draft_of(rubric).forbidden == SPEC.forbidden + tuple(map(Phrase, wordings))


NONSENSE = {
    "latency": ({"latency_seconds": "12"}, "must be below the dead-air threshold"),
    "both": ({"b1__forbidden__paste": "We record our calls."}, "is both required and forbidden"),
    "empty": ({"b0__required__say": " "}, "This phrase is empty"),
    "deadline": ({"required__within": ["soon", ""]}, "Expected a plain number"),
    "branch twice": ({"branch__name": ["refund", "refund"]}, "is given twice"),
    "nameless branch": ({"branch__name": ["", ""]}, "needs a name"),
    "control character": ({"branch__name": ["a\x01", "b"]}, "control character"),
    "lone entity": ({"group__entities": "economy"}, "at least two entities"),
    "name taken": ({"name": "default"}, "already exists"),
    "changed elsewhere": ({"draft_seen": "earlier"}, "changed elsewhere"),
}


@pytest.mark.parametrize(("typed", "reason"), NONSENSE.values(), ids=NONSENSE)
def test_nonsense_is_refused_with_the_reason_and_the_typing_is_kept(author, rubric, typed, reason):
    default_rubric()
    answer = saved(author, page_of(rubric), **typed, forbidden__paste="<b>kept</b>")
    assert reason in answer.text
    assert "<b>kept</b>" in RubricFields(answer.text).values["forbidden-say"]
    assert "<b>kept" not in answer.text
    assert draft_of(rubric) == SPEC


def test_the_compliance_codes_cannot_be_switched_off(author, rubric):
    saved(author, page_of(rubric), enabled=[])
    assert draft_of(rubric).detection.disabled == set(FAULT_CODES) - {"COMPLIANCE_MISS", "FORBIDDEN_PHRASE"}


def test_import_export_and_duplicate(author):
    url = reverse("admin:rubrics_import")
    assert "Unknown key" in author.post(url, {"text": "requierd: [hello]"}).text
    author.post(url, {"file": SimpleUploadedFile("desk.yaml", FILE.encode())})
    rubric = Rubric.objects.get(name="Travel desk")
    assert read_rubric(author.get(reverse("admin:rubrics_export", args=[rubric.pk])).content) == SPEC

    author.post(reverse("admin:rubrics_duplicate", args=[rubric.pk]))
    copy = Rubric.objects.get(name="Travel desk copy", published=None)
    assert copy.draft_spec.branches == SPEC.branches
    author.post(reverse("admin:rubrics_import", args=[copy.pk]), {"text": "name: Other\nforbidden: [never]"})
    assert draft_of(copy) == RubricSpec("Travel desk copy", forbidden=(Phrase(("never",)),))
    author.post(reverse("admin:rubrics_rubric_delete", args=[copy.pk]))
    assert not Rubric.objects.filter(pk=copy.pk).exists()


def test_a_draft_that_changed_after_it_was_shown_is_not_published(author, rubric):
    url, seen = reverse("admin:rubrics_publish", args=[rubric.pk]), rubric.draft_stamp
    drafted("forbidden: [unseen]", rubric)
    assert "Nothing was published" in author.post(url, {"draft_seen": seen}).text
    assert not rubric.versions.exists()


def test_any_two_versions_are_compared_and_one_is_restored(author):
    for seconds in (5, 6):
        publish(rubric := drafted(f"detection: {{latency_seconds: {seconds}}}"))
    compared = author.get(reverse("admin:rubrics_versions", args=[rubric.pk]), {"before": 3, "after": 1})
    assert [(change.before, change.after) for change in compared.context["changes"]] == [("6 s", "8 s")]
    author.post(reverse("admin:rubrics_restore", args=[rubric.pk, 2]))
    assert draft_of(rubric).detection.latency_seconds == 5


def test_a_scorecard_shows_the_closest_thing_that_was_said(author):
    publish(drafted("required: [this call may be recorded]"))
    call = waiting_call(1, opening="Hello, this call might get recorded.")
    assert "Closest: “<bdi>this call might get recorded" in author.get(call.get_absolute_url()).text


def test_staff_who_are_not_authors_are_refused_everywhere(client, member, rubric):
    user = member("Reviewer")
    user.is_staff = True
    user.save()
    client.force_login(user)
    routes = [route for route, _, _ in ROUTES] + ["", "add/", "<int:pk>/change/", "<int:pk>/delete/"]
    for route in routes:
        path = route.replace("<int:pk>", str(rubric.pk)).replace("<int:number>", "1").replace("<int:job>", "1")
        assert client.post(f"/admin/rubrics/rubric/{path}").status_code == 403, route


def test_the_starters_are_installed_once_and_grade_their_kind_of_call(db):
    starters.install()
    starters.install()
    live = {rubric.name: rubric.published for rubric in Rubric.objects.all()}
    assert {name: version.number for name, version in live.items()} == dict.fromkeys(
        ["Default", "Appointment booking", "General support", "Insurance"], 1
    )
    claim = conversation(agent(NOTICE), customer("I had an accident."), agent("What is your policy number?"))
    graded = grade(claim, live["Insurance"].spec)
    assert (graded.branch, [finding.subject for finding in graded.findings]) == ("claim", ["claim reference"])
