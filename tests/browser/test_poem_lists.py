"""A teacher makes a list of poems, and a pupil plays it."""

from playwright.sync_api import expect

from tests.browser.access import audit
from tests.browser.reader import Reader

BAMBOO = "独坐幽篁里，弹琴复长啸。\n深林人不知，明月来相照。"
PASTED = f"""竹里馆
王维
{BAMBOO.replace("相照", "相召")}

静夜思
李白
床前明月光，疑是地上霜。
举头望明月，低头思故乡。
"""
HEADER = "题目\t作者\t正文\t答案\t干扰项\n"
ROW = f"竹里馆\t王维\t{''.join(BAMBOO.split())}"


def pasted(new_child, site, text):
    page = new_child(hurried=False).open(f"{site}grownups/#lists/new").page
    page.fill("#paste", text)
    page.click("#read")
    page.locator("#rows").wait_for(timeout=90_000)
    return page


def pupil_at(new_child, link):
    reader = Reader(new_child(), link)
    if reader.page.locator(".rounds").count():
        audit(reader.page)
        reader.press(".rounds a")
    reader.page.locator(".couplet").wait_for()
    reader.read()
    return reader


def answer(reader, right):
    """Chooses whichever candidate is among the `right` ones, and gives all the candidates."""
    offered = set(reader.page.locator(".candidate span").all_inner_texts())
    assert len(offered & right) == 1, offered
    reader.choose(*offered & right)
    reader.wait(720)
    reader.read()
    return offered


def test_a_teacher_pastes_confirms_and_mends_poems_and_a_pupil_plays_the_link(new_child, site):
    page = pasted(new_child, site, PASTED)
    expect(page.locator(".poem-ask .tag")).to_have_text(
        ["题库原题", "建议", "题库原题", "题库原题"]
    )
    page.click("#poem-confirm-1-1")
    expect(page.locator("#poem-proposals")).to_contain_text("有 3 道题")

    page.click("#poem-open-1")
    page.fill("#edit-poem-text-1", BAMBOO)
    audit(page)
    page.click("#poem-done-1")
    expect(page.locator(".poem-form")).to_have_count(0)
    expect(page.locator("#poem-ask-1-1")).to_contain_text("明月来相照。")
    expect(page.locator("#poem-ask-1-1 .tag")).to_have_text("已确认")

    page.click("#poem-open-1-0")
    for character in "弹琴":
        page.locator(".poem-characters button", has_text=character).click()
    expect(page.locator("#poem-ask-1-0 mark")).to_have_text("弹琴")
    page.fill("#edit-poem-distractors-1-0", "弹琴 读书")
    expect(page.locator("#row-1")).to_contain_text("干扰项“弹琴”就是答案")
    audit(page)
    page.fill("#edit-poem-distractors-1-0", "下棋 读书，写字")
    page.click("#poem-done-1-0")

    page.click("#poem-open-6-1")
    page.fill("#edit-poem-answer-6-1", "故乡")
    page.click("#poem-done-6-1")
    expect(page.locator(".poem-form")).to_have_count(0)
    page.click("#poem-confirm-all")
    page.fill("#edit-list-name", "月亮的诗")
    page.click("#save-list")
    link = page.input_value("#link")

    pupil = pupil_at(new_child, link)
    rounds = [answer(pupil, {"弹琴", "深林", "霜", "故乡"}) for _ in range(4)]
    assert {"弹琴", "下棋", "读书", "写字"} in rounds
    expect(pupil.page.locator(".couplet")).to_have_count(0)

    page.click("#edit-list")
    expect(page.locator("#rows mark")).to_have_text(["弹琴", "深林", "霜", "故乡"])
    page.click("#save-list")
    page.click("text=开始玩")
    page.locator(".rounds, .couplet").first.wait_for(timeout=90_000)


def test_markup_stays_text_in_the_preview_and_in_the_game(new_child, site):
    tag = "<img/>"
    row = f"<i>题</i>\t<u>人</u>\t深林{tag}人不知，明月来相照{{0}}。\t明月\t<s>云、&amp"
    page = pasted(new_child, site, HEADER + row)
    page.click("#poem-open-2")
    for text in ("<i>题</i>", "<u>人</u>", tag, "<s>云", "&amp"):
        expect(page.locator("#rows")).to_contain_text(text)
    expect(page.locator("#rows :is(img, i, u, s)")).to_have_count(0)
    page.click("#save-list")

    pupil = pupil_at(new_child, page.input_value("#link"))
    assert tag in pupil.text(".couplet") and "<i>题</i>" in pupil.text("body")
    expect(pupil.page.locator(".couplet img, u, s")).to_have_count(0)
    assert answer(pupil, {"明月"}) == {"明月", "<s>云", "&amp"}


def test_the_keyboard_alone_confirms_and_moves_a_blank(new_child, site):
    page = pasted(new_child, site, PASTED)
    keys = page.keyboard
    page.focus("#poem-confirm-1-0")
    for _ in range(4):
        keys.press("Enter")
    expect(page.locator(".poem-ask .tag")).to_have_text(["已确认"] * 4)
    for key in ("Enter", "Tab", "Tab", "Space"):
        keys.press(key)
    expect(page.locator("#poem-ask-6-1 mark")).to_have_text("头")
    expect(page.locator("#poem-character-6-1-1")).to_be_focused()
    keys.press("Escape")
    expect(page.locator("#poem-open-6-1")).to_be_focused()


def test_the_one_bad_row_of_thousands_is_mended_on_a_small_phone(new_child, site):
    text = HEADER + f"{ROW}\n" * 2999 + f"{ROW}\t太阳\t红日、白云"
    phone = new_child(size=(320, 568), touch=True, hurried=False)
    page = phone.open(f"{site}grownups/#lists/new").page
    file = {"name": "诗.tsv", "mimeType": "text/plain", "buffer": text.encode("gbk")}
    page.set_input_files("#file-sheet", file, timeout=120_000)
    expect(page.locator(".list-row")).to_have_count(10, timeout=120_000)
    page.tap("#show-problems")
    expect(page.locator(".list-row")).to_contain_text("第 3001 行")
    expect(page.locator(".list-row")).to_contain_text("正文里找不到答案“太阳”")
    page.tap("#poem-open-3001-0")
    page.fill("#edit-poem-answer-3001-0", "明月")
    page.keyboard.press("Enter")
    expect(page.locator("#show-problems .tag")).to_have_text("0")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.tap("#save-list")
    page.tap("#save-anyway", timeout=120_000)
    expect(page.locator("#saved")).to_contain_text("3000 首，5999 道题", timeout=60_000)
