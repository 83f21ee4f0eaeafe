import pytest
from playwright.sync_api import sync_playwright

from playproof.check.screens.chromium import launch
from tests.browser.access import note_strangers
from tests.browser.child import Child
from tests.browser.flags import FLAGS


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright, *FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_child(chromium):
    """Makes children at fresh browsers. A page's error, or its call on another host, fails."""
    contexts, errors, strangers = [], [], []

    def make(
        script="", size=(800, 600), touch=False, hurried=True, expect_errors=False, animated=False
    ):
        """Unless it is `animated`, a hurried child is spared the drawing of animations too."""
        viewport = {"width": size[0], "height": size[1]}
        device = {"viewport": viewport, "has_touch": touch, "is_mobile": touch}
        device["reduced_motion"] = "reduce" if hurried and not animated else "no-preference"
        # A service worker would hide requests from `page.route`. `test_offline.py` has them.
        contexts.append(chromium.new_context(**device, service_workers="block"))
        note_strangers(contexts[-1], strangers)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: expect_errors or errors.append(error.message))
        page.on("console", lambda m: expect_errors or m.type != "error" or errors.append(m.text))
        child = Child(page, hurried)
        page.add_init_script(script)
        return child

    yield make
    for context in contexts:
        context.close()
    assert errors == []
    assert strangers == []
