"""Every screen of the poetry game fits every size. The pictures go to `screenshots/`."""

from playproof.games.poetry.proofreading import built_in_bank
from tests.browser.reader import Reader, passed
from tests.browser.test_screens import FOLDER

SIZES = ((320, 568), (390, 780), (667, 340), (1366, 768), (768, 1024))

MISFITS = """(scrolls) => {
  const parts = [...document.querySelectorAll(
    '#hud > *, .source, .clause, .panel, #prompt, .candidate, .tool, #paused, .scroll, nav a, '
    + 'h1.name, .about, .level, .summary, .answered span')].filter((each) => each.offsetParent);
  const boxes = parts.map((each) => each.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return parts.filter((each, n) => boxes[n].left < -1 || boxes[n].right > innerWidth + 1
    || (!scrolls && (boxes[n].top < -1 || boxes[n].bottom > innerHeight + 1))
    || boxes.some((other, m) => m > n && overlap(boxes[n], other))
  ).map((each) => each.id || each.className);
}"""


def look(page, name, scrolls=False):
    misfits = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        path = FOLDER / f"{width}x{height}-poetry-{name}.jpg"
        page.screenshot(path=path, animations="disabled")
        misfits |= dict.fromkeys(page.evaluate(MISFITS, scrolls), f"{name} at {width}×{height}")
    assert misfits == {}


def test_every_screen_fits(new_child, site):
    reader = Reader(new_child(passed(17)), f"{site}poetry/?seed=3")
    page = reader.page
    look(page, "map")
    for scroll in page.locator(".leaf").all():
        name, painting = (scroll.locator(part).bounding_box() for part in (".name", ".painting"))
        assert name["y"] + name["height"] <= painting["y"]
    page.click("#chapter-2")
    page.wait_for_selector("#chapter")
    look(page, "chapter")
    page.evaluate("location.hash = 'level-1'")
    page.wait_for_selector("#sheet")
    reader.read()
    look(page, "first")
    reader.miss()
    page.click("#favourite")
    reader.solve(5)
    page.click("#panel-insight")
    reader.choose(*reader.question.answers)
    look(page, "held")
    page.click("#pause")
    look(page, "pause")
    page.click("#resume")
    page.click("#next")
    reader.solve(2)
    look(page, "won", scrolls=True)
    page.evaluate("location.hash = 'mistakes'")
    page.click("[data-tap^=unfold]")
    look(page, "mistakes", scrolls=True)


def test_the_longest_couplet_fits_with_eight_candidates_pinyin_and_its_poem(new_child, site):
    bank = built_in_bank()
    crowded = [(n, q) for n in range(1, 97) for q in bank.level(n) if len(q.words) == 8]
    level, longest = max(crowded, key=lambda each: len("".join(each[1].lines)))
    reader = Reader(new_child(passed(95, pinyin=True)), f"{site}poetry/#level-{level}")
    while reader.question != longest:
        reader.solve()
    look(reader.page, "longest")
    reader.page.click("#panel-poem")
    look(reader.page, "longest-poem")
