"""Finding a poem, reading it and reciting it on a phone, also with the server stopped."""

import pytest
from playwright.sync_api import expect

from playproof.site.build import assemble
from tests.browser.access import audit
from tests.browser.static_host import StaticHost
from tests.browser.test_small_screens import FAULTS

CHOSEN = """localStorage["playproof:/:child-1.poetry"] ??= '{"format":2,"textbook":"4-1"}'"""
NEW_YEAR = """{
  const Real = Date, ahead = new Real(2026, 0, 1, 12) - Real.now();
  Date = class extends Real { constructor(at = Real.now() + ahead) { super(at); } };
}"""
NO_CLIPBOARD = """
delete Navigator.prototype.clipboard;
addEventListener("copy", ({ target }) => {
  window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
});
"""
STARTING_MS = 90_000


@pytest.fixture(scope="module")
def files():
    return assemble(["poetry"])


@pytest.fixture
def host(files):
    host = StaticHost()
    host.publish(files)
    yield host
    host.stop()


def recite(page, characters):
    for character in characters:
        page.locator(f'.tile[aria-label="{character}"]:not(.placed)').first.tap()


def test_a_poem_is_three_taps_from_home_and_reciting_it_survives_a_reload(new_child, host):
    page, asked = new_child(CHOSEN, size=(375, 667), touch=True, hurried=False).page, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(host.address)
    page.tap('a[href^="poetry"]')
    page.locator("#splash").wait_for(state="hidden", timeout=STARTING_MS)
    assert [url for url in asked if "/packs/" in url] == []
    page.tap("#to-library")
    page.locator("#to-p56").wait_for()
    audit(page)
    page.tap("#to-p56")
    expect(page.locator("#poem h1")).to_be_in_viewport()
    page.tap("#share")
    assert page.input_value("#address") == f"{host.address}poetry/#poem-p56"
    audit(page)
    page.tap("#recite")
    page.tap("#round-3")
    recite(page, "横看成")
    audit(page)
    page.reload()
    page.locator("#splash").wait_for(state="hidden", timeout=STARTING_MS)
    recite(page, "岭侧成峰远近高低各不同不识庐山真面目只缘身在此山中")
    expect(page.locator(".ending h2")).to_have_text("会背了")
    expect(page.locator("#done")).to_be_focused()
    audit(page)
    page.tap("#to-album")
    expect(page.get_by_role("img", name="印章：真面目")).to_be_in_viewport()
    audit(page)
    assert [url for url in asked if "/wenkai/" in url] == []


def test_the_puzzle_fits_a_phone_survives_a_reload_and_is_copied_without_a_clipboard(
    new_child, host
):
    page = new_child(NEW_YEAR + NO_CLIPBOARD, size=(360, 640), touch=True, hurried=False).page
    page.goto(f"{host.address}poetry/")
    page.locator("#splash").wait_for(state="hidden", timeout=STARTING_MS)
    page.tap("#to-puzzle")

    def guess(line):
        for character in line:
            page.tap(f'[data-tap="put {character}"]')
        page.tap("#guess")

    def look():
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        for width, height in ((640, 360), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FAULTS) == []
        audit(page)

    for line in ("竹声中一岁除爆", "声中一岁除爆竹", "中一岁除爆竹声", "爆竹一岁除声中"):
        guess(line)
    page.reload()
    expect(page.locator(".row[role=img]")).to_have_count(4, timeout=STARTING_MS)
    look()
    guess("声中一岁除")
    page.tap("#copy")
    copied = page.evaluate("window.copied")
    assert copied.startswith("每日诗谜 第 1 期 · 1月1日\n第 5 次猜中\n")
    assert copied.endswith(f"\n{host.address}poetry/#puzzle")
    look()
    page.tap("#to-poem")
    expect(page.get_by_role("heading", name="元日")).to_be_visible()


def test_an_input_method_composes_undisturbed_while_the_results_follow(new_child, host):
    page = new_child(hurried=False).open(f"{host.address}poetry/#library").page
    page.click("#search")
    session = page.context.new_cdp_session(page)
    for text in ("m", "mu", "mu'jiang", "mu'jiang'yin"):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **ends})
    expect(page.locator(".titles b")).to_have_text(["暮江吟"])
    session.send("Input.insertText", {"text": "暮江"})
    expect(page.locator("#search")).to_have_value("暮江")
    page.fill("#search", "")
    page.keyboard.type("meihua")
    expect(page.locator(".titles b").first).to_have_text("梅花")


def test_once_opened_the_library_works_offline_in_its_own_font(chromium, host):
    with chromium.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(f"{host.address}poetry/#library")
        page.locator("#shelves").wait_for(timeout=STARTING_MS)
        page.locator('[data-offline="true"]').wait_for(state="attached", timeout=STARTING_MS)
        host.stop()
        page = context.new_page()
        page.goto(f"{host.address}poetry/#poem-h18")
        expect(page.locator(".plainly li")).to_have_count(44, timeout=STARTING_MS)
        assert page.evaluate("document.fonts.load('1em Pack').then((faces) => faces.length)") == 1
        host.start()
