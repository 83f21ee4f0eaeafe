import io
import re
from html import unescape

import pytest
import segno
from PIL import Image

from playproof.commands.pack import material
from playproof.core.page import Edit, Fetched, Key, Picked, SpeechFailed, Tap, Visit
from playproof.games.match3.authoring.kit import AUTHORING
from playproof.games.match3.authoring.pictures import INDEX
from playproof.games.match3.words import vocabulary
from playproof.grownups.ui.page import make_page
from playproof.learning.sharing import links, lists
from playproof.learning.sharing.shelf import PREFIX, Shelf
from playproof.site.vendored import picture_names
from tests.fakes import Device, at, site

INDEX_TEXT, A_PAGE = material(INDEX), AUTHORING.rows_a_page
SIX = "word\napple\ndragon\nvolcano\ncat\nbus\ncactus"
POEM = "静夜思\n李白\n床前明月光，疑是地上霜。\n举头望明月，低头思故乡。"


def numbered(count):
    names = sorted(picture_names())
    return "word,picture\n" + "".join(f"w{n},{names[n * 7 % len(names)]}\n" for n in range(count))


class Teacher:
    def __init__(self, index=INDEX_TEXT, **device):
        self.device = Device()
        vars(self.device).update(device)
        self.page = make_page(self.device)
        self.do(Visit("lists"))
        for path in list(self.device.fetched):
            self.do(Fetched(path, index if path == INDEX else material(path)))

    def do(self, *events):
        for event in events:
            self.page.handle(event)
            while self.device.routes:
                self.page.handle(Visit(self.device.routes.pop(0)))
            self.html = "".join(map(str, self.page.render().values()))
        return self

    def tap(self, *taps):
        for tap in taps:
            assert f'data-tap="{tap}"' in self.html
            self.do(Tap(*tap.split(" ", 1)))
        return self

    def paste(self, text):
        return self.do(Visit("lists/new"), Edit("paste", "", text)).tap("read")

    def pick(self, command, data, name="单元.csv"):
        return self.do(Picked(command, name, len(data), data))

    @property
    def text(self):
        return unescape(re.sub("<[^>]*>", "", self.html))

    @property
    def rows(self):
        return [int(number) for number in re.findall(r'id="row-(\d+)"', self.html)]

    @property
    def shelved(self):
        return Shelf(site(self.device.storage)).all()

    @property
    def key(self):
        (key,) = self.shelved
        return key

    @property
    def words(self):
        return {each.word: each for each in self.shelved[self.key].words}

    @property
    def link(self):
        return re.search(r'id="link" value="([^"]*)"', self.html)[1]


def test_a_pasted_list_is_saved_under_its_name_and_leads_to_its_game():
    teacher = Teacher().paste(SIX).do(Edit("list-name", "", " 第一 单元 ")).tap("save-list")
    assert list(teacher.words) == SIX.split()[1:]
    assert teacher.shelved[teacher.key].name == "第一 单元"
    assert f'href="../match3/#{teacher.key}"' in teacher.html


def test_the_preview_tells_of_the_voice_the_top_up_and_ignored_columns():
    teacher = Teacher().paste("单词,页码\napple,1\ndragon,2")
    assert "第 2 行：自带录音" in teacher.html
    assert "第 3 行：设备朗读" in teacher.html
    assert "还差 4 个" in teacher.text
    assert "没有自带录音：dragon。" in teacher.text and "微信" in teacher.text
    assert "页码" in teacher.text
    teacher.tap("hear 3").do(SpeechFailed("dragon"))
    assert teacher.device.voice.said == ["dragon"]
    assert "这台设备读不出" in teacher.text


def test_a_row_with_a_problem_is_left_out_only_when_the_teacher_says_so():
    teacher = Teacher().paste(f"{SIX}\nclimate").tap("save-list")
    assert "第 8 行还有问题" in teacher.text
    assert not teacher.shelved
    assert teacher.tap("mend-list").rows == [8]
    assert "climate" not in teacher.tap("save-list", "save-anyway").words


def test_a_mended_row_stays_in_view_and_is_saved():
    teacher = Teacher().paste(f"{SIX}\nbananna").tap("show problems")
    assert teacher.do(Edit("word", "8", "banana")).rows == [8]
    assert teacher.tap("save-list").words["banana"].picture == "banana"


def test_a_garbled_row_is_a_problem_until_the_garbled_cell_is_mended():
    teacher = Teacher().paste("单词,中文\napple,苹\ufffd").do(Edit("category", "2", "水果"))
    assert "乱码" in teacher.text
    assert (
        teacher.do(Edit("meaning", "2", "苹果")).tap("save-list").words["apple"].meaning == "苹果"
    )


def test_a_picked_picture_keeps_the_meaning_that_stood_in_its_cell():
    teacher = Teacher().paste("单词,图片\nweather,天气预报").tap("pick 2")
    teacher.do(Edit("search", "", "火山")).tap("choose 2 volcano", "save-list")
    assert teacher.words["weather"][:3] == ("weather", "volcano", "天气预报")


def test_the_picker_turns_pages_says_when_it_finds_nothing_and_closes_on_escape():
    teacher = Teacher().paste(SIX).tap("pick 2").do(Edit("search", "", ""))
    first, second = (
        set(re.findall(r"choose 2 (?!meaning)[\w-]+", html))
        for html in (teacher.html, teacher.tap("pictures on").html)
    )
    assert len(first) == len(second) > len(first & second) == 0
    assert "没有找到" in teacher.do(Edit("search", "", "zzzz")).text
    assert "picture-picker" not in teacher.do(Key("escape")).html


def test_rows_are_removed_brought_back_and_added():
    teacher = Teacher().paste(SIX).tap("toggle 2", "toggle 3", "toggle 3", "add-row")
    teacher.do(Edit("word", "8", "anchor")).tap("save-list")
    assert list(teacher.words) == [*SIX.split()[2:], "anchor"]


def test_a_list_with_no_playable_row_is_not_saved():
    teacher = Teacher().paste("word\ncat").tap("toggle 2", "save-list")
    assert "还没有一行能玩" in teacher.text
    assert not teacher.shelved


def test_the_longest_list_shows_a_page_at_a_time_and_takes_no_more():
    teacher = Teacher().paste(numbered(lists.MAX_ROWS))
    assert teacher.tap("page on").rows == list(range(A_PAGE + 2, 2 * A_PAGE + 2))
    assert teacher.do(Edit("page", "", str(lists.MAX_ROWS // A_PAGE - 1))).rows[-1] == 5001
    assert "最多 5000 行" in teacher.tap("add-row").text
    assert len(teacher.tap("save-list").words) == lists.MAX_ROWS


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (Picked("sheet", "大.csv", 6_000_000, None), "5 MB"),
        (Picked("sheet", "a.csv", 10, None), "读不了"),
        (Picked("sheet", "a.pdf", 6, b"%PDF-1"), "PDF"),
        (Picked("sheet", "a.json", 20, b'{"playproof":"list",'), "不是一份完整的"),
        (Tap("read"), "还是空的"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(event, cause):
    teacher = Teacher().do(Visit("lists/new"), event)
    assert re.search(f'role="alert">[^<]*{cause}', teacher.html)


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_template_comes_back_as_a_list_named_after_its_file(form):
    teacher = Teacher().do(Visit("lists/new")).tap(f"template words {form}")
    ((name, data),) = teacher.device.downloads.items()
    teacher.pick("sheet", data, name).tap("save-list")
    assert teacher.shelved[teacher.key].name == "单词模板"


def test_only_the_kinds_whose_game_is_here_are_offered():
    words = Teacher(games=("match3",)).do(Visit("lists/new"))
    assert "诗词" not in words.text
    assert "没有诗词游戏" in words.paste(POEM).text
    poems = Teacher(games=("poetry",)).do(Visit("lists/new"))
    assert "单词" not in poems.text
    assert "没有单词游戏" in poems.paste(SIX).text
    assert INDEX not in poems.device.fetched


@pytest.mark.parametrize("index", [None, "<html>请先登录 Wi-Fi</html>"])
def test_the_list_waits_while_the_pictures_cannot_be_fetched(index):
    teacher = Teacher(index).do(Visit("lists/new")).tap("fetch-again")
    assert teacher.device.fetched.count(INDEX) == 2
    teacher.do(*(Fetched(path, material(path)) for path in teacher.device.fetched))
    assert len(teacher.paste(SIX).rows) == 6


def test_a_draft_that_storage_refuses_outlasts_a_visit_elsewhere_and_guards_the_page():
    teacher = Teacher()
    teacher.device.storage.full = True
    teacher.paste(SIX).do(Edit("word", "2", "anchor"), Visit("backup"), Visit("lists"))
    assert "还没有保存" in teacher.text
    assert teacher.device.theatre.is_guarded
    teacher.device.storage.full = False
    assert "anchor" in teacher.do(Visit("lists/edit/")).tap("save-list").words
    assert not teacher.device.theatre.is_guarded


def test_an_edit_replaces_the_list_and_the_picture_follows_the_word():
    teacher = Teacher().paste(SIX).tap("save-list")
    teacher.do(Visit(f"lists/edit/{teacher.key}"), Edit("word", "2", "anchor")).tap("save-list")
    assert teacher.words["anchor"][:3] == ("anchor", "anchor", "锚")
    assert "dragon" not in teacher.words


def test_a_list_that_is_opened_and_saved_again_is_the_same_list():
    rows = (f"{w.word},{w.category}" for w in list(vocabulary().words.values())[::4])
    teacher = Teacher().paste("\n".join(["word,category", *rows])).tap("save-list")
    before = teacher.shelved
    assert "还没有保存" not in teacher.do(Visit(f"lists/edit/{teacher.key}"), Visit("lists")).text
    assert teacher.do(Visit(f"lists/edit/{teacher.key}")).tap("save-list").shelved == before


def test_an_edit_that_storage_refuses_leaves_the_old_list():
    teacher = Teacher().paste(SIX).tap("save-list")
    teacher.device.storage.full = True
    teacher.do(Visit(f"lists/edit/{teacher.key}"), Edit("word", "2", "anchor")).tap("save-list")
    assert "修改没能存下来" in teacher.text
    assert "dragon" in teacher.words


def test_a_list_that_storage_refuses_is_played_from_its_link():
    teacher = Teacher().paste(SIX)
    teacher.device.storage.blocked = True
    assert "没能存下来" in teacher.tap("save-list").text
    assert 'href="../match3/#list=' in teacher.html


def test_deleting_asks_first():
    teacher = Teacher().paste(SIX).tap("save-list").do(Visit("lists"))
    key = teacher.key
    assert teacher.tap(f"delete {key}", "keep-list").shelved
    assert not teacher.tap(f"delete {key}", "really-delete").shelved
    assert "没有这份学习单" in teacher.do(Visit(f"lists/share/{key}")).text


def test_a_damaged_list_is_shown_and_kept():
    teacher = Teacher()
    teacher.device.storage.items[at(f"{PREFIX}words-1")] = "{"
    assert "打不开的学习单" in teacher.do(Visit("lists")).text
    assert teacher.device.storage.items[at(f"{PREFIX}words-1")] == "{"


def test_the_link_and_the_code_hold_the_list():
    teacher = Teacher().paste(SIX).tap("save-list", "copy-link", "save-code")
    page, _, route = teacher.link.partition("#")
    assert page == "https://school.example/games/match3/"
    assert links.from_route(route) == teacher.shelved[teacher.key]
    assert teacher.device.copied == ["link"]
    code = segno.make_qr(teacher.link, error="l")
    shown = Image.open(io.BytesIO(teacher.device.downloads["我的单词.png"])).convert("L")
    modules = shown.resize(code.symbol_size(), Image.NEAREST).tobytes()
    assert [not each for each in modules] == [bool(x) for row in code.matrix_iter() for x in row]
    assert Teacher().paste(f"今天的作业 {teacher.link} 请完成").shelved == teacher.shelved


@pytest.mark.parametrize(("count", "ways"), [(20, "code link"), (150, "link"), (1000, "")])
def test_a_longer_list_has_fewer_ways_and_always_its_file(count, ways):
    teacher = Teacher().paste(numbered(count)).tap("save-list", "save-file")
    assert re.findall(r'id="(code|link)"', teacher.html) == ways.split()
    assert ("装不下" in teacher.text) == ("code" not in ways)
    ((name, text),) = teacher.device.downloads.items()
    assert Teacher().pick("shared", text.encode("utf-8-sig"), name).shelved == teacher.shelved


@pytest.mark.parametrize(
    ("host", "warning"),
    [
        ("localhost:8000", ["只有这台电脑"]),
        ("127.0.0.1:8000", ["只有这台电脑"]),
        ("[::1]", ["只有这台电脑"]),
        ("192.168.1.5:8000", ["局域网"]),
        ("localhost.example", []),
    ],
)
def test_sharing_says_who_can_reach_the_link(host, warning):
    teacher = Teacher(address=f"http://{host}/grownups/").paste(SIX).tap("save-list")
    assert re.findall("只有这台电脑|局域网", teacher.text) == warning


def test_proposals_for_a_poem_are_saved_only_once_the_teacher_has_been_asked():
    teacher = Teacher().paste(POEM)
    assert "还没有确认" in teacher.tap("save-list").text
    assert not teacher.shelved
    assert teacher.tap("save-anyway").link.startswith("https://school.example/games/poetry/#list=")
    before = teacher.shelved
    assert teacher.do(Visit(f"lists/edit/{teacher.key}")).tap("save-list").shelved == before


@pytest.mark.parametrize("text", ["apple 红苹果", "apple,红苹果\ncat,小猫"])
def test_a_meaning_that_the_teacher_typed_stands_in_its_field(text):
    assert 'value="红苹果"' in Teacher().paste(text).html


def test_one_tap_gives_a_column_another_role():
    teacher = Teacher().paste("单词,第一种,第二种\nmouse,老鼠,鼠标").tap("roles")
    first, second = re.findall(r'data-edit="role (column [23] [^"]*)"', teacher.html)
    teacher.do(Edit("role", first, "note"), Edit("role", second, "meaning")).tap("save-list")
    assert teacher.words["mouse"][:3] == ("mouse", "computer-mouse", "鼠标")


def test_a_doubtful_row_is_not_saved_until_the_teacher_has_looked():
    teacher = Teacher().paste("apple,red-apple\nkitten,cat\npear,梨")
    assert "1 处拿不准" in teacher.text and not teacher.tap("save-list").shelved
    assert teacher.tap("accept 2", "save-list").words["kitten"].picture == "cat"


def test_a_picture_that_was_chosen_for_one_word_does_not_stay_with_another():
    teacher = Teacher().paste("单词,图片\napple,red-apple").do(Edit("word", "2", "pear"))
    assert teacher.tap("save-list").words["pear"].picture == "pear"
