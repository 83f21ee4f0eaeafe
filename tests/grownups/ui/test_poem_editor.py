import re

from htpy import div

from playproof.core.page import Edit, Key, Tap
from playproof.games.poetry.authoring.kit import AUTHORING
from playproof.grownups.lists.editor import Editor
from playproof.learning.sharing.lists import MAX_ROWS
from tests.fakes import Device
from tests.grownups.files.reading import understood

HEADER = "题目\t作者\t正文\t答案\t干扰项\n"
TEXT = "独坐幽篁里，弹琴复长啸。深林人不知，明月来相照。"
BAMBOO = f"竹里馆\t王维\t{TEXT}"


def editor_of(rows):
    return Editor(Device(), understood(HEADER + rows))


def html(editor):
    return str(div[editor.draw()])


def do(editor, *steps):
    for step in steps:
        command, _, argument = (step if isinstance(step, str) else step[0]).partition(" ")
        if command in ("toggle", "show", "add-row"):
            assert f'data-tap="{step}"' in html(editor)
            editor.handle(Tap(command, argument))
        elif isinstance(step, str):
            assert f'data-tap="poem-{step}"' in html(editor)
            editor.handle(Tap(f"poem-{command}", argument))
        else:
            assert f'data-edit="poem-{step[0]}"' in html(editor)
            editor.handle(Edit(f"poem-{command}", argument, step[1]))


def questions(editor):
    return editor.sheet.result().poems[0].questions


def test_proposals_are_confirmed_one_by_one_or_all_at_once():
    editor = editor_of(f"{BAMBOO}\n{BAMBOO}")
    before = [each[:5] for each in questions(editor)]
    assert editor.sheet.unconfirmed == 4
    do(editor, "confirm 2 1")
    assert editor.sheet.unconfirmed == 3
    do(editor, "confirm-all")
    assert editor.sheet.unconfirmed == 0 and [each[:5] for each in questions(editor)] == before


def test_taps_move_lengthen_and_shorten_the_blank():
    editor = editor_of(BAMBOO)
    do(editor, "open 2 0", "character 2 0 6", "character 2 0 7")
    assert questions(editor)[0][:3] == ("独坐幽篁里，", "{0}复长啸。", ("弹琴",))
    assert "吹笛" in questions(editor)[0].distractors
    do(editor, "character 2 0 6")
    assert questions(editor)[0].line2 == "弹{0}复长啸。"
    do(editor, "character 2 0 7")
    assert editor.sheet.problem_rows == [2] and "请填上答案" in html(editor)


def test_the_teachers_distractors_outlast_a_move_until_others_are_asked_for():
    editor = editor_of(f"{BAMBOO}\t太阳\t红日、白云")
    assert editor.sheet.problem_rows == [2] and editor.sheet.result() is None
    do(editor, "open 2 0", ("answer 2 0", "明月"))
    assert questions(editor)[0].distractors == ("红日", "白云") and not editor.sheet.unconfirmed
    do(editor, "others 2 0")
    first = set(questions(editor)[0].distractors)
    do(editor, "others 2 0")
    assert len(first) == 3 and not first & set(questions(editor)[0].distractors)
    do(editor, "done 2 0")
    assert not editor.sheet.unconfirmed and "poem-form" not in html(editor)


def test_what_is_removed_can_be_brought_back():
    editor = editor_of(f"{BAMBOO}\t明月\t红日、白云")
    before = editor.sheet.result()
    do(editor, "toggle 2")
    assert (editor.sheet.result(), editor.sheet.problem_rows) == (None, [])
    do(editor, "toggle 2", "open 2 0", "drop 2 0")
    assert editor.sheet.problem_rows == [2]
    do(editor, "add 2 1")
    assert editor.sheet.result() == before


def test_a_poem_can_be_typed_in():
    editor = editor_of(BAMBOO)
    do(editor, "add-row", ("title 3", "《竹里馆》"), ("author 3", "王维"), ("text 3", TEXT))
    first, second = editor.sheet.result().poems
    assert first == second and editor.handle(Key("escape")) and not editor.handle(Key("escape"))


def test_a_tap_on_a_question_that_an_edit_took_away_does_nothing():
    editor = editor_of(BAMBOO)
    do(editor, "open 2", ("text 2", "独坐幽篁里，弹琴复长啸。"))
    editor.handle(Tap("poem-confirm", "2 1"))
    assert editor.sheet.unconfirmed == len(questions(editor)) == 1


def test_only_the_proposals_on_the_page_are_confirmed():
    editor = editor_of(f"{BAMBOO}\n" * (AUTHORING.rows_a_page + 1))
    do(editor, "confirm-all")
    assert editor.sheet.unconfirmed == 2
    assert [e.is_proposed for e in editor.sheet.result().questions[-3:]] == [
        False,
        True,
        True,
    ]


def test_a_full_list_shows_a_page_and_finds_its_problems():
    editor = editor_of(f"{BAMBOO}\n" * (MAX_ROWS - 1) + f"{BAMBOO}\t太阳")
    assert len(re.findall('class="list-row', html(editor))) == AUTHORING.rows_a_page
    do(editor, "add-row")
    assert "最多 5000 行" in html(editor)
    do(editor, "show problems", "open 5001 0", ("answer 5001 0", "明月"))
    assert editor.sheet.problem_rows == [] and "第 5001 行" in html(editor)
