import pytest
from playwright.sync_api import sync_playwright

from playproof.check.screens.chromium import launch
from tests.browser.child import Child


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_child(chromium):
    """Makes children at fresh browsers, and fails the test if a page reported an error."""
    contexts, errors = [], []

    def make(script="", size=(800, 600), touch=False, hurried=True, expect_errors=False):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(chromium.new_context(viewport=viewport, has_touch=touch, is_mobile=touch))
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
