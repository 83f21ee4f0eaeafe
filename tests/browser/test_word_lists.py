"""A teacher makes a list of words, mends it, plays it and sends it to the class."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from playproof.learning.sharing.lists import MAX_ROWS
from playproof.site.vendored import picture_names
from tests.browser.access import audit, tab_round
from tests.browser.child import Clicks

FRUIT = [("apple", "苹果"), ("banana", "香蕉"), ("dragon", "龙"), ("volcano", "火山")]
MARKUP = "<img src=x onerror=alert(1)><u>名</u>"


@pytest.fixture
def new_teacher(new_child, site):
    def make(route="lists/new", size=(1000, 700)):
        teacher = new_child(size=size).open(f"{site}grownups/#{route}")
        teacher.page.on("dialog", lambda dialog: dialog.accept())
        return teacher

    return make


def paste(page, text):
    page.fill("#paste", text)
    page.click("#read")
    page.wait_for_selector("#rows")


def pick(page, data, name, field="#file-sheet"):
    page.set_input_files(field, {"name": name, "mimeType": "text/plain", "buffer": data})


def download(page, selector):
    with page.expect_download() as coming:
        page.click(selector)
    return coming.value.path().read_bytes(), coming.value.suggested_filename


def values(page, column):
    page.wait_for_selector("#rows")
    return page.locator(f".list-row .{column}").evaluate_all("(all) => all.map((x) => x.value)")


def pictures_met(page):
    page.wait_for_selector("#meet", timeout=90_000)
    return set(re.findall(r"pictures/([\w-]+)\.svg", page.inner_html("#meet .words")))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_paste_mend_pick_a_picture_play_and_send_the_link(new_teacher, new_child):
    teacher = new_teacher()
    page = teacher.page
    audit(page)
    paste(page, "apple\nbananna\ndragon\nclimate")
    expect(page.locator("#row-2")).to_contain_text("不知道“bananna”的意思")
    expect(page.locator("#row-3")).to_contain_text("设备朗读")
    page.click("#hear-1")
    assert teacher.heard() == ["apple"]
    page.click("#save-list")
    expect(page.locator("#save-question")).to_contain_text("第 2、4 行")
    audit(page)
    page.click("#mend-list")
    page.fill("#edit-word-2", "banana")
    page.click("#pick-4")
    page.fill("#edit-search", "龙卷风")
    audit(page)
    page.click("#option-tornado")
    expect(page.locator("#list-notes")).to_contain_text("还差 2 个")
    page.click("#save-list")

    expect(page.locator("#code svg")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("只有这台电脑")
    link = page.input_value("#link")
    audit(page)
    page.click("#copy-link")
    page.click("#to-shelf")
    page.click("#new-list")
    page.press("#paste", "ControlOrMeta+v")
    expect(page.locator("#paste")).to_have_value(link)
    page.click("#to-shelf")
    page.click("text=开始玩")
    met = pictures_met(page)
    assert {"red-apple", "banana", "dragon", "tornado"} < met
    assert teacher.start() in ("ready", "question")
    assert pictures_met(new_child().open(link).page) == met


@pytest.mark.slow
def test_a_list_is_played_to_its_end(new_teacher):
    teacher = new_teacher()
    paste(teacher.page, "apple, cat, bus, rocket, panda, banana")
    teacher.page.click("#save-list")
    teacher.page.click("#saved >> text=开始玩")
    pictures_met(teacher.page)
    teacher.start()
    assert teacher.play_on(Clicks(teacher)) in ("won", "lost")
    assert set(teacher.heard()) <= {"apple", "cat", "bus", "rocket", "panda", "banana"}


def test_a_gbk_file_and_a_filled_template_read_alike(new_teacher):
    page = new_teacher().page
    pick(page, b"%PDF-1.7", "单词.txt")
    expect(page.get_by_role("alert")).to_contain_text("PDF")
    lines = ["第三单元", "单词；图片", "", *(f" {word} ；{picture}" for word, picture in FRUIT)]
    pick(page, "\r\n".join(lines).encode("gbk"), "单词.csv")
    assert values(page, "word") == [word for word, _ in FRUIT]
    expect(page.locator("#edit-list-name")).to_have_value("第三单元")
    page.click("#save-list")
    link = page.input_value("#link")

    page.click("#to-shelf")
    page.click("#new-list")
    book = openpyxl.load_workbook(io.BytesIO(download(page, "#template-words-xlsx")[0]))
    book.active.delete_rows(2, 10)
    for row in FRUIT:
        book.active.append(row)
    book.save(file := io.BytesIO())
    pick(page, file.getvalue(), "第三单元.xlsx")
    page.click("#save-list")
    expect(page.locator("#link")).to_have_value(link)


def test_markup_stays_text_from_the_paste_to_another_device(new_teacher, new_child):
    page = new_teacher().page
    paste(page, f"单词\t中文\t类别\t<u>列\ndragon\t{MARKUP}\t{MARKUP}\t1\n<u>cat</u>\t猫\n")
    assert values(page, "word") == ["dragon", "<u>cat</u>"]
    expect(page.locator("#row-3")).to_contain_text("“<u>cat</u>”不是英文单词")
    page.fill("#edit-list-name", MARKUP)
    made = "#app u, img[src=x]"
    assert page.locator(made).count() == 0
    page.click("#toggle-3")
    page.click("#save-list")
    expect(page.locator("h2")).to_have_text(MARKUP)
    pupil = new_child().open(page.input_value("#link")).page
    expect(pupil.get_by_label(f"听一听：{MARKUP}")).to_be_visible()
    pupil.keyboard.press("Escape")
    page.click("#to-shelf")
    for each in (page, pupil):
        expect(each.get_by_text(MARKUP)).to_be_visible()
        assert each.locator(made).count() == 0


@pytest.mark.slow
def test_the_longest_list_is_mended_on_a_small_phone_and_travels_as_a_file(new_teacher):
    page = new_teacher(size=(320, 568)).page
    assert fits(page)
    names = sorted(picture_names())
    rows = [f"word {n},{names[n % len(names)]}" for n in range(MAX_ROWS)]
    rows[4321] = "climate,"
    pick(page, "\n".join(["word,picture", *rows]).encode(), "全册.csv")
    page.click("#page-on")
    expect(page.locator("#row-22")).to_be_in_viewport()
    page.click("#show-problems")
    page.click("#pick-4323")
    assert fits(page)
    page.fill("#edit-word-4323", "volcano")
    page.press("#edit-word-4323", "Enter")
    page.click("#save-list")
    expect(page.locator("h2")).to_be_in_viewport()
    expect(page.locator(".section")).to_contain_text("请发文件")
    assert fits(page)
    data, name = download(page, "#save-file")

    other = new_teacher("lists").page
    pick(other, data, name, "#file-shared")
    expect(other.locator("#saved")).to_contain_text("5000 个单词")
    other.click("text=开始玩")
    assert names[0] in pictures_met(other)


def test_a_list_is_made_changed_and_deleted_by_keyboard(new_teacher):
    page = new_teacher("lists").page
    keys = page.keyboard

    def reach(selector, key=None):
        page.locator(selector).wait_for()
        for _ in range(60):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return key and keys.press(key)
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    reach("#new-list", "Enter")
    reach("#paste")
    keys.type("cat\nalthough")
    reach("#read", "Enter")
    reach("#pick-2", "Space")
    expect(page.locator("#edit-search")).to_be_focused()
    reach("#option-red-apple", "Enter")
    expect(page.locator("#pick-2")).to_be_focused()
    reach("#save-list", "Enter")
    reach("#edit-list", "Enter")
    reach("#add-row", "Enter")
    keys.type("fire engine")
    expect(page.locator("#pick-7 img")).to_have_attribute("src", re.compile("fire-engine"))
    reach("#save-list", "Enter")
    expect(page.locator("#saved")).to_contain_text("7 个单词")
    reach("#to-shelf", "Enter")
    reach("#shelf [id^=delete-]", "Enter")
    expect(page.locator("#keep-list")).to_be_focused()
    audit(page)
    assert tab_round(page) == ["really-delete", "keep-list"]
    reach("#really-delete", "Enter")
    page.reload()
    expect(page.locator("#no-lists")).to_be_visible(timeout=90_000)
