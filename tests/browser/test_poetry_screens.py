"""Every screen of the poetry game fits every size. The pictures go to `screenshots/`."""

import pytest

from playproof.games.poetry.own import Blanked, OwnPoem, PoemList
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.record.profiles import AVATARS, Profiles
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.store import Store
from tests.browser.access import audit
from tests.browser.probes import FOLDER
from tests.browser.reader import Reader, passed
from tests.browser.test_learning import holding
from tests.fakes import Storage
from tests.soak import SOAK

pytestmark = pytest.mark.soak
SIZES = ((320, 480), (568, 320), (1366, 768), *[(390, 780), (768, 1024)] * SOAK)

MISFITS = """(scrolls) => {
  const parts = [...document.querySelectorAll(
    '#hud > *, .source, .clause, .panel, #prompt, .candidate, .tool, #paused, .scroll, nav a, '
    + 'h1.name, .about, .level, .summary > *, .answered span, #children li',
  )].filter((each) => each.offsetParent);
  const boxes = parts.map((each) => each.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return parts.filter((each, n) => boxes[n].left < -1 || boxes[n].right > innerWidth + 1
    || (!scrolls && (boxes[n].top < -1 || boxes[n].bottom > innerHeight + 1))
    || boxes.some((other, m) => m > n && overlap(boxes[n], other))
  ).map((each) => each.id || each.className);
}"""


def look(page, name, scrolls=False, sizes=SIZES):
    audit(page)
    misfits = {}
    for width, height in sizes:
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
    reader.read()
    reader.solve(2)
    assert page.is_visible("#result")
    look(page, "won", scrolls=True)
    page.evaluate("location.hash = 'mistakes'")
    page.click("[data-tap^=tell]")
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


SMALLEST = ((568, 320), (320, 480))
# Two lines of the most characters that a list may have, and no punctuation to wrap them at.
ENDLESS = Blanked(
    "噫吁嚱危乎高哉蜀道之难难于上青天蚕丛及鱼凫开国何茫然尔来四万八千岁不与秦塞{0}，",
    "西当太白有鸟道可以横绝峨眉巅地崩山摧壮士死然后天梯石栈{1}。",
    ("通人", "相钩连上有六龙回日之高标"),
    ("飞湍瀑流争喧豗砯崖转石", "回川", "黄鹤之飞尚不得过", "猿猱", "青泥何盘盘", "百步"),
    "很长的类别" * 8,
)
UNREADABLE = """() => [...document.querySelectorAll('.cell b, .candidate span')].filter((each) => {
  const box = each.getBoundingClientRect();
  const room = each.closest('.frame, .candidate').getBoundingClientRect();
  return parseFloat(getComputedStyle(each).fontSize) < 9.5 || box.top < room.top
    || box.bottom > room.bottom || box.left < room.left || box.right > room.right;
}).map((each) => each.innerText)"""


def test_sixteen_children_and_a_teachers_longest_lines_fit_the_smallest_phone(new_child, site):
    storage = Storage()
    profiles = Profiles(Store(storage))
    for avatar in profiles.free_avatars:
        profiles.keep(profiles.add(avatar)._replace(name="三年级二班的王小明同学"))
    lines = tuple(line.format(*ENDLESS.answers) for line in ENDLESS[:2])
    poem = OwnPoem("蜀道难" * 33, "李白" * 20, lines, (ENDLESS,))
    key = Shelf(Store(storage)).add(PoemList("长诗", (poem,)))
    child = new_child(holding(storage.items), size=SMALLEST[0], touch=True)
    reader = Reader(child, f"{site}poetry/#{key}-1", touch=True)
    page = reader.page
    assert page.locator("#children li").count() == len(AVATARS)
    look(page, "children", sizes=SMALLEST)
    page.tap("#child-16")
    page.wait_for_selector(".couplet")
    reader.read()
    reader.choose(ENDLESS.answers[0])
    for size in SMALLEST:
        look(page, "endless", sizes=[size])
        assert page.evaluate(UNREADABLE) == []
    page.tap("#panel-poem")
    look(page, "endless-poem", sizes=SMALLEST)
    reader.choose(ENDLESS.answers[1])
    page.tap("#next")
    assert page.is_visible("#result")
