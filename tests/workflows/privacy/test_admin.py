from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.utils import timezone

from calls import edits
from calls.models import Call, Channel
from tests.scripts import agent, conversation, customer
from tests.stored import run_queue, stored_call
from voicelens import sweep
from workflows.privacy import retention
from workflows.privacy.kinds import Kind
from workflows.privacy.models import Policy

PAYING = conversation(agent("Which card?"), customer("4539 1488 0343 6467"))


def store_calls(channel):
    for days in (10, 40, 100):
        call = stored_call(PAYING, channel=channel, started_at=timezone.now() - timedelta(days=days))
        call.recording.save("a.ogg", ContentFile(b"audio"))


@pytest.mark.browser
def test_a_channels_section_is_saved_as_offered_and_asks_before_it_deletes(signed_in, live_server):
    page, channel = signed_in, Channel.objects.create(name="Payments")
    address = f"{live_server.url}/admin/calls/channel/{channel.pk}/change/"
    store_calls("Payments")

    def save():
        with page.expect_navigation():
            page.get_by_role("button", name="Save", exact=True).click()

    page.goto(address)
    save()
    assert not Policy.objects.exists()
    page.goto(address)
    page.get_by_text("Add another Privacy policy").click()
    save()
    assert Policy.objects.get().masked_kinds == {Kind.CARD, Kind.SECURITY_CODE, Kind.NATIONAL_ID}

    page.goto(address)
    page.locator("[name=privacy-0-keep_text_days]").fill("90")
    save()
    page.get_by_label("Yes, delete 1 call and 1 recording").check()
    page.locator("[name=privacy-0-keep_audio_days]").fill("30")
    save()
    assert Policy.objects.get().keep_text_days is None
    page.get_by_label("Yes, delete 1 call and 2 recordings").check()
    save()
    retention.sweep()
    assert (Call.objects.count(), Call.objects.exclude(recording="").count()) == (2, 1)


def test_the_policy_page_counts_only_the_calls_that_it_covers(administrator, payments):
    store_calls("Payments")
    store_calls("")
    form = {"mask_cards": "on", "keep_text_days": 30}
    asked = administrator.post("/admin/privacy/policy/add/", form)
    assert "Saving will delete 2 calls and 2 recordings for good." in asked.text
    assert not Policy.objects.filter(channel=None).exists()
    answer = asked.context["adminform"].form.fields["confirm_deletion"].widget.attrs["value"]
    assert administrator.post("/admin/privacy/policy/add/", form | {"confirm_deletion": answer}).status_code == 302
    assert (
        "2 calls and 2 recordings of Payments" in administrator.get(f"/admin/privacy/policy/{payments.pk}/delete/").text
    )
    asked = administrator.post(f"/admin/privacy/policy/{payments.pk}/change/", {"keep_audio_days": 5})
    assert "0 calls and 3 recordings" in asked.text


@pytest.mark.parametrize(("box", "text"), [({}, PAYING.turns[1].text), ({"mask_stored_calls": "on"}, "[CARD_A]")])
def test_stored_calls_are_masked_only_on_request(administrator, box, text):
    stored_call(PAYING)
    assert administrator.post("/admin/privacy/policy/add/", {"mask_cards": "on", **box}).status_code == 302
    sweep.sweep()
    run_queue("quick")
    assert edits.current(Call.objects.get()).turns[1].text == text
    assert "card numbers" in administrator.get("/admin/privacy/policy/").text
