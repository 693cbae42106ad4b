import pytest

from calls.conversation import Conversation, Word
from tests.scripts import agent, conversation, customer, pause
from tests.stored import queued_call, stored_call

MARKUP = '<img src=x onerror="alert(1)">'
SLOW = conversation(customer("Is it covered?"), pause(9), agent("It is."))


def test_a_callers_words_stay_text_on_every_page(reviewer):
    said = conversation(customer(f"{MARKUP} is it covered?"), pause(9), agent("It is."))
    call = stored_call(said, agent=MARKUP, external_id=MARKUP, metadata={MARKUP: MARKUP, "items": 1})
    for address in (
        "/calls",
        f"/calls/{call.pk}",
        f"/calls/{call.pk}/turns/0",
        "/review",
        "/agents",
        f"/agents/detail?name={MARKUP}",
    ):
        page = reviewer.get(address).text
        assert ("&lt;img" in page, MARKUP in page) == (True, False), address


def test_doubtful_words_are_marked(reviewer):
    words = (Word("My", confidence=0.9), Word("cart", confidence=0.3))
    call = stored_call(conversation(customer("My cart", words=words), agent("Yes?")))
    assert '30% confidence">cart</span>' in reviewer.get(f"/calls/{call.pk}").text


def test_a_language_without_word_lists_is_badged_so(reviewer):
    call = stored_call(conversation(customer("Goedemorgen."), agent("Dag."), language="nl"))
    assert "Dutch, graded with the English word lists" in reviewer.get(f"/calls/{call.pk}").text


def test_a_call_with_no_speech_says_why_it_has_no_score(reviewer):
    assert "Not scored" in reviewer.get(f"/calls/{stored_call(Conversation()).pk}").text


def test_history_takes_the_same_number_of_queries_for_more_calls(reviewer, django_assert_max_num_queries):
    for _ in range(12):
        stored_call(SLOW)
    with django_assert_max_num_queries(18):
        assert reviewer.get("/calls").text.count("Slow answer <code>AGENT_LATENCY</code>") == 12


def test_a_search_that_matches_too_many_lists_the_newest_and_says_so(reviewer, monkeypatch):
    monkeypatch.setattr("workflows.pages.history.MOST_FOUND", 2)
    calls = [stored_call(SLOW) for _ in range(3)]
    found = reviewer.get("/calls?q=covered")
    assert (found.context["calls"], "Only the newest" in found.text) == (calls[:0:-1], True)
    assert len(reviewer.get("/calls").context["calls"]) == 3


def test_a_bad_filter_is_named(reviewer):
    stored_call(SLOW)
    assert "Enter a valid date" in reviewer.get("/calls?since=soon").text


def test_a_poll_after_signing_out_leads_to_the_login_page(client, db):
    response = client.get(f"/calls/{queued_call(SLOW).pk}/progress", headers={"HX-Request": "true"})
    assert response["HX-Redirect"].startswith("/login")


@pytest.mark.browser
def test_reviewing_by_keyboard_and_mending_a_line(signed_in, live_server):
    from playwright.sync_api import expect

    page = signed_in
    page.goto(live_server.url + stored_call(SLOW).get_absolute_url())
    score = page.locator(".ring text")
    expect(score).to_have_text("95")
    page.keyboard.press("j")
    page.keyboard.press("f")
    expect(score).to_have_text("100")
    expect(page.locator(".fault.selected")).to_be_visible()
    page.keyboard.press("n")
    page.keyboard.type("Checking, fine")
    page.keyboard.press("Enter")
    expect(page.locator(".fault")).to_contain_text("Checking, fine")
    expect(score).to_have_text("100")

    page.get_by_label("Edit turn 0").click()
    page.get_by_role("dialog").get_by_label("What was said").fill("Is glass covered?")
    page.get_by_role("button", name="Save and regrade").click()
    expect(page.locator("#turn-0")).to_contain_text("Is glass covered?")
    expect(page.locator("dialog")).to_be_hidden()

    page.get_by_label("Edit turn 1").click()
    page.locator("dialog").get_by_role("button", name="Add fault").click()
    expect(score).to_have_text("95")

    page.get_by_role("link", name="Call History").click()
    page.get_by_label("Search").fill("mirrors")
    expect(page.get_by_text("No call matches")).to_be_visible()


@pytest.mark.browser
def test_the_api_docs_open_under_the_content_security_policy(signed_in, live_server):
    signed_in.goto(f"{live_server.url}/api/v1/docs")
    signed_in.get_by_text("/api/v1/calls", exact=True).first.click()
    signed_in.get_by_role("button", name="Try it out").wait_for()
