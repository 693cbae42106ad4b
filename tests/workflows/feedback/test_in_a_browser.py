import pytest
from playwright.sync_api import expect

from tests.accessibility import check_accessible
from tests.workflows.feedback.people import result_of, submit

pytestmark = pytest.mark.browser


def test_an_agent_disputes_and_their_lead_decides_and_coaches(live_server, transactional_db, people, page, client):
    call = submit(result_of(external_id="Dental visit"), people.rita).result.call

    def become(user, address):
        client.force_login(user)
        page.context.add_cookies(
            [{"name": "sessionid", "value": client.cookies["sessionid"].value, "url": live_server.url}]
        )
        page.goto(live_server.url + address)

    become(people.sam, "/")
    page.get_by_role("link", name="Service: Dental visit").click()
    page.locator("summary", has_text="Dispute Identity").press("Enter")
    page.get_by_role("textbox", name="Why").fill("I did ask <b>who</b> it was.")
    page.get_by_role("button", name="Send dispute").press("Enter")
    expect(page.get_by_text("Open dispute")).to_be_visible()
    check_accessible(page)

    become(people.lena, "/disputes")
    page.get_by_role("link", name="Identity").click()
    expect(page.get_by_text("I did ask <b>who</b> it was.")).to_be_visible()
    page.get_by_label("Reason for your decision").fill("So you did.")
    page.get_by_role("button", name="Uphold").press("Enter")
    expect(page.get_by_text("went from 50 to 100")).to_be_visible()
    page.get_by_role("slider").press("ArrowRight")
    page.get_by_text("Add a coaching note").press("Enter")
    page.get_by_label("Note to the agent").fill("Ask sooner.")
    page.get_by_role("button", name="Add note").press("Enter")
    expect(page.get_by_role("button", name="Play from 0:05")).to_be_visible()
    check_accessible(page)

    become(people.sam, call.get_absolute_url())
    expect(page.get_by_text("Ask sooner.")).to_be_visible()
    page.get_by_role("button", name="Acknowledge").press("Enter")
    expect(page.get_by_text("at a weighted score of 100")).to_be_visible()
