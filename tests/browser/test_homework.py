"""Doing homework in a browser, and opening its receipt outside one."""

import io
from base64 import b64decode
from dataclasses import replace

import segno
from PIL import Image, ImageChops

from playproof.homework.assignment import Homework, Part, to_route
from playproof.homework.receipt import find_in, opened
from playproof.homework.sheet import RIGHT, UNHEARD, is_miss
from playproof.homework.sodium import SodiumBoxes
from tests.browser.access import audit
from tests.browser.pupil import Pupil

BOXES, SECRET = SodiumBoxes(), bytes(range(32))
PARTS = (Part("match3", "pep2012-3a-1"), Part("poetry", "p01"))
HOMEWORK = Homework("0123456789ab", "第一单元和一首诗", 20_000, BOXES.public_key(SECRET), PARTS)
PLAIN_HTTP = """
delete Navigator.prototype.clipboard;
delete Crypto.prototype.subtle;
addEventListener("copy", ({ target: { value, selectionStart, selectionEnd } }) => {
  window.copied = value.slice(selectionStart, selectionEnd);
});
"""


def modules_in(address, count):
    """The dark and light modules of the code in the middle of the card."""
    picture = Image.open(io.BytesIO(b64decode(address.partition(",")[2]))).convert("L")
    dark = picture.point(lambda value: 255 * (value > 10))
    code = dark.crop(ImageChops.invert(dark).getbbox()).resize((count, count), Image.NEAREST)
    return bytes(not value for value in code.tobytes())


def test_a_unit_and_a_poem_are_done_across_a_reload_and_handed_in(new_child, site):
    child = new_child(PLAIN_HTTP, size=(360, 640))
    pupil, page = Pupil(child, f"{site}homework/#{to_route(HOMEWORK)}"), child.page
    pupil.misses = {"pencil", "your", pupil.rows[-1].id}
    pupil.give_name("<b>小雨")
    while len(pupil.said) < 3:
        pupil.step()
    page.go_back()
    page.wait_for_selector("#overview")
    pupil.reload()
    assert page.inner_text("#left b") == str(len(pupil.rows) - 3)
    text = pupil.finish()

    receipt = opened(*find_in(text), SECRET, BOXES)
    assert receipt.pupil == "<b>小雨" == page.inner_text("#pupil")
    marks = dict(zip(pupil.rows, receipt.marks, strict=True))
    assert {row.id for row, mark in marks.items() if is_miss(mark)} == pupil.misses
    assert receipt.marks.count(RIGHT) == len(pupil.said) - 3 == len(pupil.rows) - 3
    assert pupil.rows[-1].mistaken_for(receipt.marks[-1]) == pupil.said[pupil.rows[-1].id]

    page.click("#copy")
    assert page.evaluate("copied") == text
    page.clock.run_for(200)
    code = segno.make_qr(text, error="m", encoding="utf-8").matrix
    assert modules_in(page.get_attribute("#card", "src"), len(code)) == b"".join(code)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


_LINES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const range = document.createRange();
  range.selectNodeContents(each);
  return new Set([...range.getClientRects()].map((box) => box.top)).size;
})"""


def test_a_default_title_breaks_between_its_parts_and_new_words_can_be_heard(new_child, site):
    child, title = new_child(size=(320, 568)), "Unit 1 你好、《咏鹅》骆宾王"
    pupil = Pupil(child, f"{site}homework/#{to_route(replace(HOMEWORK, title=title))}")
    page = pupil.give_name("小雨").page
    assert page.inner_text("#overview h1") == title
    assert page.evaluate(_LINES, "#overview h1 .phrase") == [1, 1]
    page.click("#carry-on")
    page.click("#hear-0")
    assert child.until("heard.at(-1)") == "speech/ruler.mp3"
    page.clock.resume()
    audit(page)
    page.go_back()
    page.wait_for_selector("#overview")


def on_a_slow_link(new_child, site):
    """A pupil with no device voice at the first word, and the requests for clips, held back."""
    child, held = new_child("delete window.speechSynthesis", size=(360, 640)), []
    child.page.route("**/*.mp3", lambda route: held.append(route))
    homework = replace(HOMEWORK, parts=(PARTS[0].narrowed(["pen", "bag"]),))
    pupil = Pupil(child, f"{site}homework/#{to_route(homework)}").give_name("小雨")
    pupil.page.click("#carry-on")
    pupil.page.click("#begin")
    pupil.page.clock.run_for(1_500)
    pupil.page.wait_for_selector(".option")
    return pupil, held


def test_a_slow_clip_is_waited_for_and_its_word_counts(new_child, site):
    pupil, held = on_a_slow_link(new_child, site)
    page = pupil.page
    page.clock.run_for(8_000)
    pupil.child.look_at_question()
    page.click("#option-0")
    assert page.is_visible("#clip-coming") and not page.locator(".option.glow").count()
    while held:
        held.pop().continue_()
    page.unroute("**/*.mp3")
    assert opened(*find_in(pupil.finish()), SECRET, BOXES).marks == RIGHT * 2


def test_clips_that_never_come_cost_one_long_wait_and_are_unheard(new_child, site):
    pupil, held = on_a_slow_link(new_child, site)
    for wait_ms in (18_000, 7_000):
        pupil.page.clock.run_for(wait_ms)
        pupil.child.look_at_question()
        pupil.page.click(".option.glow", timeout=5_000)
    pupil.page.clock.run_for(4_000)
    pupil.page.go_back()
    pupil.page.wait_for_selector("#handing-in")
    assert opened(*find_in(pupil.finish()), SECRET, BOXES).marks == UNHEARD * 2
    assert held
