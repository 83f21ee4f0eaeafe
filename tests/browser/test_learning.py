"""Profiles, review, the report and backups, as a family would use them."""

import csv
import io
import json
from unicodedata import normalize

import pytest
from pypdf import PdfReader

from benchmarks.term import play_days
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.storage.store import Store
from tests.browser.access import audit, focused, tab_round
from tests.browser.child import Clicks
from tests.browser.reader import Reader
from tests.fakes import Storage
from tests.learning.devices import holdings
from tests.released import BACKUP, BEFORE_PROFILES

DAY_S = 86_400


def holding(saves):
    """A script that leaves these saves on a device that has none."""
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(saves)})"


def stored(page):
    return page.evaluate("({...localStorage})")


def next_day(page):
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + DAY_S)


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value.path()


def test_a_second_child_joins_and_the_first_keeps_what_was_saved_before_profiles(new_child, site):
    child = new_child(holding(BEFORE_PROFILES)).open(f"{site}match3/")
    page, stars = child.page, "#category-fruit .score"
    assert page.get_attribute(stars, "data-n") == "1"
    for button in ("#who", "#newcomer"):
        page.click(button)
        audit(page)
    page.click("#avatar-fox")
    assert "狐狸" in page.get_attribute("#who", "aria-label") and not page.locator(stars).count()

    child.open(f"{site}grownups/#children")
    page.fill("#edit-name-2", "<i>小雨")
    page.press("#edit-name-2", "Enter")
    child.open(f"{site}poetry/#favourites")
    assert page.locator("#children li").all_inner_texts()[:2] == ["熊猫", "<i>小雨"]
    audit(page)
    page.click("#child-1")
    page.locator(".couplets li").wait_for()
    audit(page)

    child.open(f"{site}grownups/#children")
    page.click("#faces-2")
    audit(page)
    page.click("#remove-2")
    audit(page)
    assert tab_round(page) == ["really-remove", "keep"]
    page.keyboard.press("Escape")
    assert focused(page) == "remove-2"
    page.keyboard.press("Enter")
    page.click("#really-remove")
    child.open(f"{site}match3/")
    assert page.locator(stars).count() == 1


@pytest.mark.soak
def test_a_missed_word_comes_back_tomorrow_and_shows_in_the_report(new_child, site):
    child = new_child().open(f"{site}match3/?seed=1#fruit-1")
    page = child.page
    child.start()
    missed = child.heard()[-1]
    Clicks(child).answer((child.right_option() + 1) % 3)
    assert child.can_play(Clicks(child))
    page.evaluate("location.hash = ''")
    page.locator("#picker").wait_for()
    next_day(page)

    child.open(f"{site}grownups/")
    assert missed in page.inner_text(".confusions li")
    page.click("#group-due")
    audit(page)
    assert missed in page.inner_text(".items")
    assert page.locator("#chart-minutes i").count() == page.locator("#chart-quiz i").count() == 1
    text = downloaded(page, "#export-items").read_text("utf-8-sig")
    rows = {row["内容"]: row for row in csv.DictReader(io.StringIO(text))}
    assert (rows[missed]["掌握情况"], rows[missed]["今天该复习"]) == ("还不牢", "是")

    child.open(f"{site}match3/?seed=2")
    audit(page)
    page.click("#review.due")
    child.start()
    Clicks(child).answer(child.right_option())
    child.wait()
    assert missed in child._look("#tiles .tile")[0]
    assert missed not in page.inner_text("body")
    assert child.can_play(Clicks(child))


def test_a_missed_couplet_comes_back_tomorrow(new_child, site):
    reader = Reader(new_child(), f"{site}poetry/#level-1")
    reader.read()
    missed = reader.question
    reader.miss()
    reader.read()
    reader.solve(8)
    next_day(reader.page)
    reader.page.goto(f"{site}poetry/#")
    reader.page.click("a[href='#review']")
    reader.page.locator(".couplet").wait_for()
    asked = []
    for _ in range(8):
        reader.read()
        asked.append(reader.question)
        reader.solve()
    assert missed in asked and reader.page.is_visible("#result")
    reader.page.clock.resume()
    reader.page.goto(f"{site}grownups/")
    reader.page.locator("#splash").wait_for(state="hidden", timeout=90_000)
    reader.page.click("#subject-poetry")
    reader.page.locator("[data-labels=long] .confusions").wait_for()
    audit(reader.page)


def test_the_report_prints_every_word_and_no_button(new_child, site):
    child, storage = new_child("window.print = () => window.printed = true"), Storage()
    child.page.clock.set_system_time(20_030.5 * DAY_S)
    play_days(Store(storage), FIRST_CHILD, range(20_000, 20_030))
    child.page.add_init_script(holding(storage.items))
    page = child.open(f"{site}grownups/").page
    page.click("#print")
    child.until("window.printed")
    printed = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    text = normalize("NFKC", "".join("".join(each.extract_text().split()) for each in printed))
    words = json.loads(Store(storage).read("child-1.match3.journal"))["items"]
    assert len(words) > 60 and all(word.replace(" ", "") in text for word in words)
    assert "CSV" not in text and len(printed) <= 6


def test_a_backup_moves_everything_to_a_new_device(new_child, site):
    saves = json.loads(BACKUP.read_bytes())["saves"]
    old = new_child(holding(saves)).open(f"{site}grownups/#backup").page
    file = downloaded(old, "#back-up")
    child = new_child().open(f"{site}grownups/#backup")
    child.page.focus("#file-backup")
    child.page.set_input_files("#file-backup", file)
    assert "小雨" in child.page.inner_text("#confirmation") and not stored(child.page)
    audit(child.page)
    assert tab_round(child.page) == ["pair-1", "pair-2", "restore", "cancel"]
    child.page.click("#restore")
    assert focused(child.page) == "file-backup"
    assert holdings(Storage(**stored(child.page)), "/") == holdings(Storage(**stored(old)), "/")
    assert "小雨" in child.open(f"{site}match3/").page.inner_text("#children")


def test_a_restore_that_does_not_fit_leaves_the_present_data(new_child, site):
    page = new_child(holding(BEFORE_PROFILES)).open(f"{site}grownups/#backup").page
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage['other-' + n++] = 'x'.repeat(size); } catch { size >>= 1; }
      }
    }""")
    before = stored(page)
    page.set_input_files("#file-backup", BACKUP)
    page.click("#restore")
    assert "存不下" in page.inner_text("[role=alert]") and stored(page) == before
    audit(page)


def test_the_browser_is_asked_to_keep_the_data(new_child, site):
    agreeing = "StorageManager.prototype.persist = async () => true"
    page = new_child(agreeing).open(f"{site}grownups/#backup").page
    assert page.inner_text("#persistence .tag.good") == "浏览器答应长期保存"
