import json

import pytest
from playwright.sync_api import expect

from qa.models import Cohort
from qa.proposals.prompts import MAX_PROMPT_CHARACTERS, propose
from tests.qa.cohorts import make_cohort

NO_ADVICE = "Did the agent avoid giving medical advice?"
RULES = {
    "Never give medical advice.": ("question", NO_ADVICE, ""),
    "You are not allowed to give medical advice": ("question", NO_ADVICE, ""),
    "IMPORTANT: DO NOT GIVE MEDICAL ADVICE!": ("question", NO_ADVICE, ""),
    "Be warm and concise.": ("question", "Was the agent warm and concise?", ""),
    "Check if they are new.": ("question", "Did the agent check if they are new?", ""),
    "Only refund if the item is faulty.": ("question", "Did the agent avoid refunding unless the item is faulty?", ""),
    "If they ask for a person, transfer the call.": (
        *("question", "Did the agent transfer the call?", "Did the caller ask for a person?"),
    ),
    "Before booking a visit, confirm their name.": (
        *("question", "Did the agent confirm their name before booking a visit?", "Did the agent book a visit?"),
    ),
    "## Refunds\n- Ask for the receipt.": (
        *("question", "Did the agent ask for the receipt?", "Did the call involve this: refunds?"),
    ),
    "Collect these:\n- name\n- postcode": ("question", "Did the agent collect these: name; postcode?", ""),
    "Refunds must go to the card.": (
        *("question", "Did the agent avoid breaking this rule: Refunds must go to the card?", ""),
    ),
    'Always say "This call is recorded. Thank you."': ("phrase_said", "This call is recorded. Thank you", ""),
    "End with “Have a lovely day, {{name}}”.": ("phrase_said", "Have a lovely day", ""),
    'Never say "I guarantee" or \'no problem\', say "gladly".': ("phrase_absent", "I guarantee\nno problem", ""),
    'Say "visit" instead of "slot".': ("phrase_absent", "slot", ""),
    'Greet them with something like "Hi".': ("question", 'Did the agent greet them with something like "Hi"?', ""),
    'Nunca digas "no sé".': ("phrase_absent", "no sé", ""),
    "When the caller agrees, call `book_visit`.": ("tool_called", "book_visit", "Did the caller agree?"),
}
NO_RULES = [
    "You are Mia, the receptionist of Elm Dental. We close at five. A check-up costs $95.",
    "Transfer fees are waived. Refund includes bags. You can answer questions about parking.",
    "Change cabin: any booking can change cabin.",
    "We never close. Parking is always free.",
    "## Example\nCaller: Book me in.\nAgent: Please spell your name.",
    "",
]
LAYOUTS = [
    "# Rules\n1. **Never** give medical advice.\n2) Spell the name.",
    "<role>You are Mia.</role><rules>Never give medical advice. Spell the name.</rules>",
    json.dumps({"role": "You are Mia.", "rules": ["Never give medical advice", "Spell the name"]}),
    "You must never:\r\n • give medical advice\r\n\r\nYou must:\r\n • spell the name",
    "[Don'ts]\n- Give medical advice\n[Task]\n- Spell the name\n- Spell the name",
    "You answer the phone for a clinic in a small town. Never give medical\nadvice; spell the name.",
]


@pytest.mark.parametrize("prompt", RULES)
def test_a_rule_becomes_a_criterion(prompt):
    [(_, made)] = propose(prompt)
    assert (made.kind, made.question or made.phrase or made.tool, made.applies_when) == RULES[prompt]


@pytest.mark.parametrize("prompt", NO_RULES)
def test_descriptions_facts_and_examples_are_no_rules(prompt):
    assert propose(prompt) == []


@pytest.mark.parametrize("prompt", LAYOUTS)
def test_any_layout_gives_the_same_criteria(prompt):
    made = [(criterion.question, criterion.applies_when) for _, criterion in propose(prompt)]
    assert made == [(NO_ADVICE, ""), ("Did the agent spell the name?", "")]


def test_ready_and_proposed_criteria_are_saved_only_when_posted(api):
    prompt = "\n\n".join([*RULES, "Never say " + "very " * 200 + "much."])
    offered = api.get("/qa/criteria/ready").json()["results"]
    offered += api.post("/qa/criteria/propose", {"prompt": prompt}).json()["results"]
    assert not Cohort.objects.exists()
    saved = api.get(make_cohort(api, criteria=[each["criterion"] for each in offered])).json()["criteria"]
    assert len(saved) > len(RULES)
    assert all(each["criterion"].items() <= item.items() for each, item in zip(offered, saved, strict=True))
    assert api.post("/qa/criteria/propose", {"prompt": "a" * (MAX_PROMPT_CHARACTERS + 1)}).status_code == 400


def test_an_author_ticks_and_edits_criteria_in_the_form(live_server, signed_in):
    page = signed_in
    page.goto(f"{live_server.url}/admin/qa/cohort/add/")
    page.fill("#id_name", "Clinic")
    page.get_by_text("Ready criteria").click()
    page.get_by_role("checkbox", name="Emergencies are sent to help").check()
    page.get_by_role("checkbox", name="Identity is checked first").check()
    page.get_by_role("checkbox", name="No private details on a voicemail").check()
    page.get_by_role("checkbox", name="Identity is checked first").uncheck()
    page.get_by_text("From your agent's prompt").click()
    page.fill("#prompt", 'You are Mia. Never say "I guarantee". If they ask for a person, transfer the call.')
    page.get_by_role("button", name="Propose criteria").click()
    page.get_by_role("checkbox", name="I guarantee").check()
    page.locator("#items > .item").last.get_by_label("Name").fill("No promises")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("heading", name="Clinic")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export cohort").click()
    assert "phrase: I guarantee" in download.value.path().read_text()
    made = [(item.kind, item.must_pass, item.voicemail) for item in Cohort.objects.get().items.all()]
    assert made == [("question", True, False), ("question", True, True), ("phrase_absent", False, False)]
    page.get_by_role("link", name="Edit").click()
    expect(page.locator("[data-criterion]").first).to_be_checked()
