"""Doing homework in a browser, and opening its receipt outside one."""

import io
from base64 import b64decode

import segno
from PIL import Image, ImageChops

from playproof.homework.assignment import Homework, Part, to_route
from playproof.homework.receipt import find_in, opened
from playproof.homework.sheet import RIGHT, is_miss
from playproof.homework.sodium import SodiumBoxes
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
