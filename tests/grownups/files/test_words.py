import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof.commands.pack import library
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.picture_tables import DRAWN
from playproof.games.match3.words import vocabulary
from playproof.grownups.files.templates import template
from playproof.grownups.files.values import Row
from playproof.grownups.lists.worksheet import Work, Worksheet
from playproof.learning.sharing import lists
from playproof.site.vendored import picture_names
from tests.grownups.files.reading import understood

MAKER = library().makers["words"]
PICTURES = MAKER.pictures


def item(word, **cells):
    return MAKER.read(Row(7, {"word": word, **cells}))


@pytest.mark.parametrize(
    ("word", "picture"),
    [
        ("dragon", "dragon"),
        ("Dragons", "dragon"),
        ("apple", "red-apple"),
        ("fire engine", "fire-engine"),
        ("Fire-Engine", "fire-engine"),
        ("feet", "foot"),
        ("seven", "drawn-number-7"),
        ("blue", "drawn-blue"),
        ("ｄｒａｇｏｎ", "dragon"),
    ],
)
def test_a_word_finds_its_own_picture(word, picture):
    assert (item(word).picture, item(word).remarks) == (picture, ())


@pytest.mark.parametrize("cell", ["volcano", "Volcano", "volcano.svg", "🌋", "火山"])
def test_a_picture_is_asked_for_by_name_or_emoji(cell):
    assert item("lava", picture=cell).picture == "volcano"


def test_a_skin_tone_is_asked_for_by_its_emoji():
    assert item("uncle", picture="👨🏽").picture == "man-medium"


def test_every_picture_of_the_site_can_be_asked_for():
    names = [*picture_names(), *(path.stem for path in DRAWN.glob("*.svg"))]
    assert [PICTURES.find(name).name for name in names] == names
    assert {each.name for each in PICTURES.search("", 10_000)} <= set(names)


@pytest.mark.parametrize("text", ["eraser", "橡皮", "eras"])
def test_the_picker_finds_a_drawn_picture(text):
    assert PICTURES.search(text)[0].name == "drawn-eraser"


def test_an_empty_search_starts_with_the_built_in_pictures_and_goes_on_to_the_rest():
    found = [each.name for each in PICTURES.search("", 10_000)]
    built_in = [word.picture for word in vocabulary().words.values()]
    assert found[: len(built_in)] == built_in
    assert "volcano" in found
    assert len(set(found)) == len(found)


def test_a_word_that_only_has_a_pictures_name_gets_a_suggestion_and_no_guess():
    found = item("customs")
    assert (found.picture, found.suggestions) == ("", ("customs",))
    assert found.remarks[0].is_problem


def test_a_word_with_no_meaning_takes_the_one_that_the_books_give():
    found = item("because")
    assert (meaning_on(found.picture), found.meaning, found.remarks) == ("因为", "因为", ())


def test_a_word_of_several_senses_is_played_as_a_meaning_and_its_pictures_are_offered():
    found = item("orange")
    assert (meaning_on(found.picture), found.suggestions[0]) == ("橙子", "drawn-orange")
    assert "tangerine" in found.suggestions
    assert [("橙子、橙色" in e.text, e.is_problem) for e in found.remarks] == [(True, False)]
    chosen = item("orange", picture="drawn-orange")
    assert (chosen.meaning, chosen.remarks) == ("橙色", ())


def test_a_word_that_a_book_teaches_has_the_books_id():
    own = understood("eraser 橡皮擦\norange 橙色的\nbecause 因为\nbat 球棒").result()
    assert [each.id for each in own.words[:3]] == ["eraser", "orange~colour", "because"]
    assert own.words[3].id != "bat"


def test_another_sense_of_a_books_word_does_not_take_its_id():
    own = understood("单词,中文,图片\npick,镐,pick").result()
    assert (own.words[0].picture, own.words[0].id) == ("pick", "pick~pick")


def test_a_picture_that_does_not_exist_is_not_replaced_in_silence():
    apple = item("apple", picture="aple")
    assert [(each.row, each.text) for each in apple.remarks] == [
        (7, "没有叫“aple”的图片，请选一张。")
    ]
    assert apple.suggestions[0] == "red-apple"


@pytest.mark.parametrize("row", ["bat 击打", "mouse 鼠年", "tiger 狮子", "by 乘"])
def test_a_meaning_that_no_picture_of_the_word_shows_is_itself_the_tile(row):
    word, meaning = row.split()
    found = item(word, meaning=meaning)
    assert (found.meaning, meaning_on(found.picture)) == (meaning, meaning)


def test_another_words_meaning_is_questioned():
    assert "通常是“老虎”" in item("tiger", meaning="狮子").remarks[0].text


def test_the_teachers_meaning_and_category_are_in_the_list():
    own = lists.loads(lists.dumps(understood("单词,中文,类别\ncat,猫咪,宠物").result()))
    assert own.words[0][:3] == ("cat", "cat-face", "猫咪") and own.words[0].category == "宠物"


@pytest.mark.parametrize(
    "pair",
    [
        "orange 橙子\norange 橙色",
        "sea 大海\nsee 看见",
        "big,大象\nheavy,大象",
        "two 二\ntoo 也",
        "rat 大鼠\nhamster 仓鼠",
        "rapid 迅速的\nswift 迅速",
    ],
)
def test_words_that_could_be_confused_are_both_played_and_never_on_one_board(pair):
    sheet = understood(pair)
    boards = sheet.result().boards
    assert sheet.problem_rows == [] and not any({0, 1} <= set(board) for board in boards)
    assert {0, 1} <= {place for board in boards for place in board}


def test_the_meaning_never_gives_the_spelling_away():
    assert item("dragon", meaning="dragon 龙").meaning == "龙"


def test_only_a_recorded_word_has_a_clip():
    assert (item("APPLE").word, item("APPLE").clip) == ("apple", "speech/apple.mp3")
    assert item("dragon").clip == ""


def test_a_word_that_is_said_another_way_has_no_clip_and_a_warning():
    assert item("dove", meaning="鸽子").clip == "speech/dove.mp3"
    dived = item("dove", meaning="跳水")
    assert dived.clip == "" and "读音不同" in dived.remarks[0].text


@pytest.mark.parametrize(
    ("word", "cause"),
    [("", "没有单词"), ("a" * 41, "41 个字符"), ("苹果", "不是英文"), ("<b>cat</b>", "不是英文")],
)
def test_what_is_no_word_says_why(word, cause):
    (remark,) = item(word, picture="cat").remarks
    assert remark.is_problem
    assert cause in remark.text


def test_a_repeat_names_the_row_that_it_repeats():
    result = understood("word\ncat\ndog\n\nCAT")
    assert result.problem_rows == [5]
    assert "第 2 行" in result.remarks_on(5)[0].text


@pytest.mark.parametrize("text", ["word,category\ndragon,水果\nvolcano,fruits", "apple\nbanana"])
def test_a_short_list_is_topped_up_from_its_category_with_a_note(text):
    result = understood(text)
    own, notes = result.gathered
    assert [vocabulary().words[each.word].category for each in own.words[2:]] == ["fruit"] * 4
    assert all(each.word in notes[0] for each in own.words[2:]) and len(own.boards) == 1


def test_a_list_with_nothing_usable_is_not_made_up_of_built_in_words():
    assert understood("word\nclimate").result() is None


def test_the_template_plays_as_it_stands():
    sheet = understood(template("words", "xlsx"))
    assert not sheet.notes and not any(map(sheet.remarks_on, sheet.items))
    assert sheet.result().name == "我的单词"


_CELL = st.sampled_from(["", "cat", "dog", "apple", "水果", "🌋", "bat"]) | st.text(max_size=8)
_WORD = st.sampled_from([*vocabulary().words, "dragon"]) | _CELL
_CELLS = st.fixed_dictionaries(
    {"word": _WORD}, optional=dict.fromkeys(("picture", "category", "meaning"), _CELL)
)


@given(st.lists(_CELLS, min_size=1, max_size=40), st.text())
def test_every_row_is_played_or_has_a_problem_and_the_list_loads(rows, name):
    items = {each[0]: MAKER.read(Row(*each)) for each in enumerate(rows, 1)}
    sheet = Worksheet(Work("words", name, changed=items), library())
    assert len(sheet.usable) + len(sheet.problem_rows) == len(rows)
    if own := sheet.result():
        played = {own.words[place].word for board in own.boards for place in board}
        assert all(each.word in played for each in sheet.usable)
        assert lists.loads(lists.dumps(own)) == own
