import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof.games.match3.authoring.pictures import INDEX, Pictures
from playproof.games.match3.authoring.words import UNNAMED, read_row, understand
from playproof.games.match3.words import vocabulary
from playproof.grownups.reading.sheet import Row, Sheet
from playproof.grownups.reading.tables import read_file, read_text
from playproof.grownups.reading.templates import template
from playproof.learning.sharing import lists
from playproof.site.vendored import picture_names, vendored

INDEX_TEXT = vendored(INDEX).read_text(encoding="utf-8")
PICTURES = Pictures(INDEX_TEXT)


def item(word, **cells):
    return read_row(Row(7, {"word": word, **cells}), PICTURES)


def understood(text):
    return understand(read_text(text, kind="words"), PICTURES)


@pytest.mark.parametrize(
    ("word", "picture"),
    [
        ("dragon", "dragon"),
        ("Dragons", "dragon"),
        ("apple", "red-apple"),
        ("fire engine", "fire-engine"),
        ("Fire-Engine", "fire-engine"),
        ("feet", "foot"),
        ("seven", "keycap-7"),
        ("blue", "blue-circle"),
        ("ｄｒａｇｏｎ", "dragon"),
    ],
)
def test_a_word_finds_its_own_picture(word, picture):
    assert (item(word).picture, item(word).remarks) == (picture, ())


@pytest.mark.parametrize("cell", ["volcano", "Volcano", "volcano.svg", "🌋", "火山"])
def test_a_picture_is_asked_for_by_name_or_emoji(cell):
    assert item("lava", picture=cell).picture == "volcano"


def test_every_picture_can_be_asked_for_and_is_on_the_site():
    names = [entry[0] for entry in json.loads(INDEX_TEXT)]
    assert [PICTURES.find(name).name for name in names] == names
    assert set(names) == set(picture_names())


def test_an_empty_search_starts_with_the_built_in_pictures_and_goes_on_to_the_rest():
    found = [each.name for each in PICTURES.search("", 10_000)]
    built_in = [word.picture for word in vocabulary().words.values()]
    assert found[: len(built_in)] == built_in
    assert "volcano" in found
    assert len(set(found)) == len(found)


def test_a_word_that_only_resembles_a_picture_gets_suggestions_and_no_guess():
    weather = item("weather")
    assert not weather.picture
    assert not weather.is_usable
    assert "cloud" in weather.suggestions


def test_a_picture_that_does_not_exist_is_not_replaced_in_silence():
    apple = item("apple", picture="aple")
    assert [(each.row, each.text) for each in apple.remarks] == [
        (7, "没有叫“aple”的图片，请选一张。")
    ]
    assert apple.suggestions[0] == "red-apple"


def test_the_meaning_settles_or_questions_a_word_with_two_senses():
    assert item("mouse", meaning="电脑鼠标").picture == "computer-mouse"
    doubted = item("bat", meaning="击打")
    assert doubted.is_usable
    assert "蝙蝠" in doubted.remarks[0].text


def test_the_meaning_never_gives_the_spelling_away():
    assert item("dragon", meaning="dragon 龙").meaning == "龙"


def test_only_a_built_in_word_has_a_clip():
    assert (item("APPLE").word, item("APPLE").clip) == ("apple", "speech/apple.mp3")
    assert item("dragon").clip == ""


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
    assert "第 2 行" in result.items[-1].remarks[0].text


def test_words_with_one_picture_never_share_a_board():
    result = understood("word,picture\nbig,elephant\nheavy,elephant")
    assert result.problem_rows == []
    assert not any({0, 1} <= set(board) for board in result.boards)
    assert {0, 1} <= {place for board in result.boards for place in board}


@pytest.mark.parametrize("text", ["word,category\ndragon,水果\nvolcano,fruits", "apple\nbanana"])
def test_a_short_list_is_topped_up_from_its_category_with_a_note(text):
    result = understood(text)
    assert [word.category for word in result.added] == ["fruit"] * 4
    assert all(word.word in result.notes[-1].text for word in result.added)
    assert len(result.boards) == 1


def test_a_list_with_nothing_usable_is_not_made_up_of_built_in_words():
    assert understood("word\nweather").result("x") is None


def test_the_template_plays_as_it_stands():
    result = understand(read_file(template("words", "xlsx"), "a.xlsx"), PICTURES)
    assert result.remarks == []
    assert result.result(" \n").name == UNNAMED


_CELL = st.sampled_from(["", "cat", "dog", "apple", "水果", "🌋", "bat"]) | st.text(max_size=8)
_WORD = st.sampled_from([*vocabulary().words, "dragon"]) | _CELL
_CELLS = st.fixed_dictionaries(
    {"word": _WORD}, optional=dict.fromkeys(("picture", "category", "meaning"), _CELL)
)


@given(st.lists(_CELLS, min_size=1, max_size=40), st.text())
def test_every_row_is_played_or_has_a_problem_and_the_list_loads(rows, name):
    sheet = Sheet("words", "", [Row(*each) for each in enumerate(rows, 1)], [])
    result = understand(sheet, PICTURES)
    played = {result.words[place].word for board in result.boards for place in board}
    assert len(result.items) == len(rows)
    assert all(each.word in played for each in result.items if each.is_usable)
    if own := result.result(name):
        assert lists.loads(lists.dumps(own)) == own
