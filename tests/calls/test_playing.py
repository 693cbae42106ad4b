"""Recordings that a browser cannot play as they are still play on the scorecard, in step with the transcript."""

import json
import shutil
import subprocess

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect
from selenium import webdriver

from tests.conftest import PASSWORD
from tests.serving import wait_for
from tests.stored import run_queue
from tests.voices import mono, save, say, seconds

pytestmark = [pytest.mark.browser, pytest.mark.model]

GREETING, QUESTION, ANSWER = "Thank you for calling.", "Was my last bill paid on time?", "Yes, it was paid on Monday."
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


def as_gsm(folder):
    if not shutil.which("sox"):
        pytest.skip("no sox on the PATH to write GSM with")
    plain = save(folder / "plain.wav", mono([(1, GREETING), (22, ANSWER)], [(5, QUESTION)]))
    subprocess.run(["sox", plain, "-r", "8000", "-e", "gsm-full-rate", folder / "call.wav"], check=True)
    return folder / "call.wav"


def with_a_leap(folder):
    return save(folder / "call.webm", mono([(1, GREETING), (10, ANSWER)], [(5, QUESTION)]), jump=(9, 12))


def uploaded(api, recording):
    lines = [("agent", 1, GREETING), ("customer", 5, QUESTION), ("agent", 22, ANSWER)]
    turns = [{"role": role, "start": at, "end": at + seconds(say(text)), "text": text} for role, at, text in lines]
    files = {
        "file": SimpleUploadedFile(recording.name, recording.read_bytes()),
        "transcript": SimpleUploadedFile("call.json", json.dumps({"turns": turns}).encode()),
    }
    call = api.post("/api/v1/calls", files, format="multipart").json()
    run_queue()
    return f"/calls/{call['id']}"


@pytest.mark.parametrize(
    ("record", "user_agent", "served"), [(as_gsm, None, "audio/ogg"), (with_a_leap, IPHONE, "audio/wav")]
)
def test_it_plays_and_seeks_to_a_fault(signed_in, live_server, api, tmp_path, record, user_agent, served):
    page, kinds = signed_in, set()
    if user_agent:
        page.context.new_cdp_session(page).send("Emulation.setUserAgentOverride", {"userAgent": user_agent})
    page.on("response", lambda answer: answer.url.endswith("/audio") and kinds.add(answer.headers["content-type"]))
    page.goto(live_server.url + uploaded(api, record(tmp_path)))
    page.locator(".fault", has_text="DEAD_AIR").locator(".open").click()
    expect(page.locator(".player.playing")).to_be_visible()
    audio = page.locator("audio")
    assert audio.evaluate("audio => audio.currentTime") >= 4.5
    page.locator(".turn.agent .who").last.click()
    assert audio.evaluate("audio => audio.currentTime") >= 21
    page.wait_for_function("() => document.querySelector('audio').currentTime > 22.5")
    assert audio.evaluate("audio => audio.duration") == pytest.approx(22.5 + seconds(say(ANSWER)), abs=0.3)
    assert kinds == {served}


@pytest.fixture
def firefox():
    browser, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (browser and driver):
        pytest.skip("no Firefox and geckodriver on the PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        firefox.set_window_size(1366, 950)
        yield firefox


def test_it_plays_and_seeks_in_firefox(firefox, live_server, transactional_db, member, api, tmp_path):
    firefox.get(f"{live_server.url}/login?next={uploaded(api, with_a_leap(tmp_path))}")
    firefox.find_element("name", "username").send_keys(member("Reviewer").username)
    firefox.find_element("name", "password").send_keys(PASSWORD + webdriver.Keys.ENTER)
    wait_for(
        lambda: firefox.execute_script("return document.readyState == 'complete' && document.querySelector('audio')"),
        60,
    )
    audio = firefox.find_element("tag name", "audio")
    firefox.execute_script("arguments[0].muted = true", audio)  # a machine with no sound card plays only so

    firefox.find_elements("css selector", ".turn.agent .who")[-1].click()

    wait_for(lambda: audio.get_property("currentTime") > 22.5, 20)
    assert audio.get_property("duration") == pytest.approx(22.5 + seconds(say(ANSWER)), abs=0.3)
    assert firefox.execute_script("return arguments[0].played.start(0)", audio) >= 21
