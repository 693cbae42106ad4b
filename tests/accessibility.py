"""Checking the page that a browser shows with axe-core."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 375, "height": 720}
# To preload the admin's imported styles, axe writes a style element, which the content security policy refuses.
OPTIONS = {"resultTypes": ["violations"], "preload": {"assets": ["media"]}}


def violations(page):
    """Of every rule that axe runs by default: WCAG 2 A and AA, and its best practices."""
    found = Axe().run(page, options=OPTIONS).response["violations"]
    return [f"{rule['id']}: {rule['help']}: {node['html'][:160]}" for rule in found for node in rule["nodes"]]


def check_accessible(page):
    """The page as it stands passes axe at a phone's width, and does not scroll sideways there."""
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    found = violations(page)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("The page is wider than a phone.")
    page.set_viewport_size(size)
    assert not found, "\n".join([page.url, *found])
