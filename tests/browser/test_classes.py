"""A teacher's week, at a real browser."""

import csv
import io

import pytest
import segno
from PIL import Image

from playproof.games.match3.packing import textbook
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.words import vocabulary
from playproof.homework.assignment import from_route
from playproof.homework.sheet import sheet_of, texts_on_disk
from tests.browser.access import audit
from tests.browser.pupil import Pupil
from tests.grownups.classes.teacher import handed_in

_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) {
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  }
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def teacher(new_child, site):
    """A page that has set one unit and one poem, and shows the homework's link."""
    page = new_child(size=(390, 800), hurried=False).open(f"{site}grownups/#classes").page
    page.fill("#edit-class-name", "三（2）班")
    page.fill("#edit-roster", "学号\t姓名\n1\t王小雨\n2\t<b>李明\n3\t张子涵\n4\t赵一诺")
    page.click("#save-class")
    page.click("#to-set")
    page.select_option("#volume-match3", "pep2012-3a")
    page.click(".choice:has-text('Unit 1')")
    page.click("#source-poetry")
    page.click(".choice:has-text('咏鹅')")
    page.click("#set")
    page.wait_for_selector("#code")
    return page


def exported(page, table):
    with page.expect_download() as download:
        page.click(f"#export-{table}")
    return list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def test_the_teachers_table_is_what_three_pupils_played(teacher, new_child):
    link = teacher.get_attribute("#try-out", "href")
    parts = from_route(link.partition("#")[2]).parts
    rows = sheet_of(parts, texts_on_disk(parts)).rows
    plans = {"王小雨": [], "2": [rows[0].id, rows[-1].id], "3号 张子涵": [rows[0].id, rows[4].id]}
    log, said = ["王老师 17:30", link], []
    for name, misses in plans.items():
        pupil = Pupil(new_child(), link, misses).give_name(name)
        receipt = pupil.finish()
        log += [f"{name}的妈妈 19:02", receipt, "收到[强] 明天带 PPT 吗？", receipt]
        assert {key for key, each in pupil.said.items() if each is not True} == set(misses)
        said.append(pupil.said)
        pupil.page.close()

    teacher.click("#to-results")
    teacher.fill(".log", "\n".join(log))
    teacher.click("#read-log")
    assert "收到 3 份回执" in teacher.inner_text("#reading")
    assert teacher.locator("#missing li").all_inner_texts() == ["4 赵一诺"]
    names = teacher.locator("#pupils tbody th").all_inner_texts()
    assert names == ["1 王小雨", "2 <b>李明", "3 张子涵"]
    shown = teacher.locator("#pupils .score small").all_inner_texts()
    assert shown == [f"{len(rows) - len(each)}/{len(rows)}" for each in plans.values()]
    # A pupil knows a wrong picture by its meaning, and the teacher reads its word.
    words = [*vocabulary().words.values(), *textbook(books()["pep2012-3a"]).words.values()]
    senses = {(each.word, each.meaning) for each in words}
    for line, answers in zip(exported(teacher, "pupils"), said, strict=False):
        assert answers.keys() == {row.id for row in rows}
        for row in rows:
            cell, answer = line[row.name], answers[row.id]
            named = cell.removeprefix("错：")
            assert cell == "对" if answer is True else named == answer or (named, answer) in senses


def test_a_terms_table_fits_a_phone_and_no_control_is_the_browsers_own(teacher):
    link = teacher.get_attribute("#try-out", "href")
    teacher.set_viewport_size({"width": 320, "height": 568})
    teacher.click("#to-results")
    teacher.fill(".log", handed_in(link, "1"))
    teacher.click("#read-log")
    teacher.click("#to-class")
    for _ in range(9):
        teacher.click("#to-set")
        teacher.wait_for_selector("#pick-0")
        looks = teacher.locator("select, input").evaluate_all(
            "(all) => all.map((each) => getComputedStyle(each).appearance)"
        )
        teacher.click("#pick-0")
        teacher.click("#set")
        teacher.click("#to-class")
    assert set(looks) == {"none"}
    teacher.click("#to-term")
    teacher.wait_for_selector(".term")
    cells = teacher.locator(".term tbody tr").first.locator("td")
    boxes = [each.bounding_box() for each in cells.all()[3:]]
    assert len(boxes) == 10 and len({round(each["y"]) for each in boxes}) == 1
    assert boxes[-1]["x"] + boxes[-1]["width"] < 320


def forwarded(receipts, width):
    """A screenshot of some codes, after a chat program has twice shrunk and compressed it."""
    screen = Image.new("RGB", (1080, 2340), "#ededed")
    for place, text in enumerate(receipts):
        segno.make_qr(text, error="m", encoding="utf-8").save(
            file := io.BytesIO(), kind="png", scale=8
        )
        screen.paste(Image.open(file).convert("RGB").resize((640, 640)), (200, 100 + 740 * place))
    for across in (810, width):
        screen.resize((across, across * 13 // 6)).save(file := io.BytesIO(), "JPEG", quality=40)
        screen = Image.open(file)
    return file.getvalue()


def test_many_pictures_are_read_at_once_by_a_decoder_that_comes_only_then(teacher):
    link = teacher.get_attribute("#try-out", "href")
    first, *others = (handed_in(link, str(n), {"pen": "bag"}) for n in range(1, 5))
    teacher.click("#to-results")
    assert teacher.evaluate("window.ZXingWASM") is None
    files = {"a.jpg": forwarded(others[:2], 540), "b.jpg": forwarded([], 540), "c.jpg": b"?"}
    files["d.jpg"] = forwarded([first], 360)
    chosen = [{"name": k, "mimeType": "image/jpeg", "buffer": data} for k, data in files.items()]
    teacher.set_input_files("#pictures", chosen)
    teacher.wait_for_selector("#reading")
    assert teacher.locator("#notes b").all_inner_texts() == ["b.jpg", "c.jpg"]
    assert teacher.locator("#missing li").all_inner_texts() == ["4 赵一诺"]
    audit(teacher)
    teacher.evaluate(_DROP, [["e.jpg", list(forwarded(others[2:], 720))]])
    teacher.wait_for_selector("#total-done:has-text('4/4')")
    assert exported(teacher, "items")[0]["错成了"] == "bag（4 人）"
    for step in ("#to-send", "#to-class", "#to-term", ".term tbody a", "#to-class", "#to-set"):
        teacher.locator(step).first.click()
        teacher.wait_for_timeout(200)
        audit(teacher)
        assert teacher.evaluate("document.documentElement.scrollWidth <= innerWidth")
