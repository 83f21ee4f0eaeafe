"""Every screen, at the two sizes of a small phone. The pictures go to `screenshots/`."""

from playproof.games.poetry.proofreading import built_in_bank
from tests.browser.child import Clicks
from tests.browser.probes import FOLDER
from tests.browser.reader import Reader, passed

SIZES = ((360, 640), (640, 360))
FAULTS = """() => {
  const faults = [], name = (each) => each.id || each.className || each.textContent.slice(0, 9);
  const isShown = (each) => each.checkVisibility({ visibilityProperty: true })
    && !each.closest('[inert], .unseen');
  for (const each of [...document.querySelectorAll('body *')].filter(isShown)) {
    const size = parseFloat(getComputedStyle(each).fontSize);
    const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && size > 0 && size < 11.95) faults.push(`${name(each)}: text of ${size} px`);
    if (!each.matches('a, button, input, select, textarea, [data-tap], .count')) continue;
    each.scrollIntoView({ block: 'center' });
    const box = each.getBoundingClientRect(), side = Math.min(each.offsetWidth, each.offsetHeight);
    if (side < 44 && !each.matches('.count')) faults.push(`${name(each)}: ${side} px`);
    const points = [[0.5, 0.5], [0.5, 0.12], [0.5, 0.88], [0.12, 0.5], [0.88, 0.5]];
    const isCovered = points.some(([x, y]) =>
      !each.contains(document.elementFromPoint(box.x + x * box.width, box.y + y * box.height)));
    if (isCovered) faults.push(`${name(each)}: covered`);
  }
  scrollTo(0, 0);
  return document.documentElement.scrollWidth > innerWidth ? [...faults, 'too wide'] : faults;
}"""


def match3(child, site):
    page, clicks = child.open(f"{site}match3/?seed=3").page, Clicks(child)
    yield "picker"
    page.click("#who")
    yield "who"
    page.click("#newcomer")
    yield "avatars"
    page.click("#no-newcomer")
    page.click("#child-1")
    page.click("#to-stickers")
    page.wait_for_selector("#stickers")
    yield "stickers"
    page.click("#back")
    page.click("#category-fruit")
    page.wait_for_selector("#road")
    yield "road"
    page.click(".stop.next")
    page.click("#word-0")
    yield "meet"
    child.start()
    child.look_at_question()
    yield "question"
    clicks.answer(child.right_option())
    child.wait()
    yield "board"
    page.click("#pause")
    yield "pause"
    page.click("#resume")
    while (phase := child.wait()) != "won":
        if phase == "ready" and page.is_enabled("#hammer"):
            page.click("#hammer")
            yield "hammer"
            page.keyboard.press("Escape")
            break
        child.take_turn(phase, clicks)
    child.play_on(clicks)
    yield "won"
    page.click("#restart")
    while (phase := child.wait()) != "offer":
        if phase == "question":
            clicks.answer((child.right_option() + 1) % 3)
        else:
            clicks.swap(*child.wrong_swap())
    child.look_at_question()
    yield "offer"
    page.click("#give-up")
    yield "lost"
    page.evaluate("location.hash = 'books'")
    page.wait_for_selector("#chooser")
    yield "books"
    page.click("#book-pep2012-5b")
    page.wait_for_selector("#unit-6")
    yield "units"
    page.click("#unit-1")
    page.wait_for_selector("#road")
    yield "unit"


def poetry(child, site):
    reader = Reader(child, f"{site}poetry/?seed=3")
    page = reader.page
    yield "map"
    page.click("#chapter-2")
    page.wait_for_selector("#chapter")
    yield "chapter"
    page.evaluate("location.hash = 'level-1'")
    reader.read()
    reader.miss()
    page.click("#favourite")
    page.click("#pinyin")
    yield "couplet"
    page.click("#panel-poem")
    yield "poem"
    page.click("#pause")
    yield "rest"
    page.click("#resume")
    reader.read()
    page.click("#panel-poem")
    reader.solve(len(built_in_bank().level(1)))
    yield "result"
    for route in ("mistakes", "favourites", "lists"):
        page.evaluate(f"location.hash = '{route}'")
        page.wait_for_timeout(200)
        yield route
    page.clock.resume()


def others(child, site):
    page = child.page
    for route in ("report", "children", "backup", "lists", "lists/new"):
        child.open(f"{site}grownups/#{route}")
        yield f"grownups-{route.replace('/', '-')}"
    for kind, text in (("words", "cat 猫\nfloor 地板"), ("poems", "静夜思")):
        page.evaluate("location.hash = 'lists/new'")
        page.fill("#paste", text)
        page.click("#read")
        page.click("#roles")
        page.click("#pick-1" if kind == "words" else "#poem-open-1-0")
        yield f"{kind}-editor"
        page.click("#save-list")
        if kind == "poems":
            page.click("#save-anyway")
        page.wait_for_selector("#link")
        yield f"{kind}-shared"
    child.open(f"{site}village/")
    yield "village-note"
    for home in ("", "children/"):
        page.goto(site + home)
        yield f"home{home and '-children'}"


def test_no_control_or_text_is_too_small_and_nothing_is_covered(new_child, site):
    child, faults = new_child(passed(17), size=SIZES[0]), []
    for visit in (match3, poetry, others):
        for name in visit(child, site):
            for width, height in SIZES:
                child.page.set_viewport_size({"width": width, "height": height})
                path = FOLDER / f"small-{width}x{height}-{name}.png"
                child.page.screenshot(path=path, animations="disabled")
                faults += [f"{name} at {width}: {each}" for each in child.page.evaluate(FAULTS)]
    assert not faults, "\n".join(dict.fromkeys(faults))
