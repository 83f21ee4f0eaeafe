"""The projector and the sheets in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from playproof.games.poetry.homework.offer import bank_in
from playproof.homework.assignment import Part
from playproof.room.links import paper_link, projector_link
from playproof.site.build import assemble
from tests.browser.access import audit
from tests.browser.static_host import StaticHost
from tests.room.classroom import POEM, UNIT, selection, sixty_words, texts_for

NOTE_WRITES = """
window.writes = [];
for (const way of ['setItem', 'removeItem', 'clear'])
  Storage.prototype[way] = (key) => writes.push(key);
"""
IS_LAID_OUT = """() => {
  const boxes = [...document.querySelectorAll('header, .prompt > *, .options, footer')]
    .map((each) => each.getBoundingClientRect());
  return boxes.length === 4 && boxes.every((box, n) => box.left >= 0 && box.right <= innerWidth
    && box.bottom <= (boxes[n + 1]?.top ?? innerHeight));
}"""


@pytest.fixture(scope="module")
def host():
    host = StaticHost()
    host.publish(assemble(["match3", "poetry"], offline=False))
    yield host
    host.stop()


def test_a_clicker_plays_both_games_and_nothing_is_stored(new_child, host):
    parts = [UNIT.narrowed(["ruler", "pencil"]), POEM]
    link = projector_link("第一单元", parts).replace("#", "?seed=5#")
    teacher = new_child(NOTE_WRITES).open(host.address + link.removeprefix("../"))
    page, cards = teacher.page, selection(*parts).cards(5)
    page.wait_for_selector("#start.marked")
    page.keyboard.press("PageDown")
    for n, card in enumerate(cards):
        if card.spoken:
            teacher.until(f"heard.at(-1) === 'speech/{card.spoken.word}.mp3'")
        for _ in range((card.answer + (n == 1)) % len(card.options) + 1):
            page.keyboard.press("PageUp")
        page.keyboard.press("Enter" if n else "PageDown")
        expect(page.locator(".option.right")).to_have_id(f"pick-{card.answer}")
        for width, height in ((1024, 768), (1920, 1080)):
            page.set_viewport_size({"width": width, "height": height})
            teacher.until(f"({IS_LAID_OUT})()")
        page.set_viewport_size({"width": 800, "height": 600})
        if n == 1:
            audit(page)
        page.keyboard.press("ArrowRight")
    expect(page.locator(".verdict")).to_have_text("熊猫队获胜！")
    expect(page.locator(".score")).to_have_text(["3", "2"])
    page.click("#undo")
    expect(page.locator(".score")).to_have_text(["2", "1"])
    assert page.evaluate("[writes, localStorage.length, document.cookie]") == [[], 0, ""]


def test_long_sheets_are_a4_with_the_key_on_pages_of_its_own(new_child, host):
    poems = bank_in(texts_for(POEM)).poems
    longest = Part("poetry", max(poems, key=lambda key: len("".join(poems[key].lines))))
    link = paper_link("期末复习", [sixty_words(), longest]).removeprefix("../")
    page = new_child().open(host.address + link).page
    page.wait_for_selector("#key")
    assert page.evaluate("Promise.all([...document.images].map((e) => e.decode()))")
    counts = {}
    for pages in ("key", "questions", "both"):
        page.click(f"#pages-{pages}")
        page.wait_for_selector(f"#pages-{pages}[aria-current]")
        pdf = page.pdf(prefer_css_page_size=True)
        sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
        assert all(abs(float(w) - 595) < 1 and abs(float(h) - 842) < 1 for w, h in sizes)
        counts[pages] = len(sizes)
    assert counts["both"] == counts["questions"] + counts["key"] and counts["questions"] > 3
    too_wide = (
        "[...document.querySelectorAll('article')].some((e) => e.scrollWidth > e.clientWidth)"
    )
    assert not page.evaluate(too_wide)
