"""The sheets, their keys, and the playing of their words."""

import re

import pytest

from playproof.core.page import SpeechFailed, Visit
from playproof.games.match3.words import vocabulary
from playproof.games.poetry.homework.offer import bank_in, lesson_of
from playproof.games.poetry.room.dictation import STYLES, exercise_of
from playproof.games.poetry.rules.clauses import bare
from playproof.homework.assignment import Part
from playproof.room.links import paper_link
from playproof.room.material import Chosen
from tests.room.classroom import POEM, UNIT, Classroom, own_poems, sixty_words, texts_for


def opened(parts, settings=""):
    return Classroom(paper_link("第一单元", parts).replace("paper//", f"paper/{settings}/"))


def script_of(room):
    return re.findall(r'<b>([A-D])</b><span><span lang="en">([^<]*)', room.html)


def dictation(part, style, version=0):
    """The sheet's characters with □ for a blank, and the key's underlined ones."""
    ids = part.only or [each.id for each in lesson_of(part, texts_for(part)).questions]
    exercise = exercise_of([Chosen(part, ids)], texts_for(part), version, style)
    cells = re.findall('<b>(.)</b>|<i class="tian">', "".join(map(str, exercise.questions)))
    key = "".join(map(str, exercise.key[1]))
    return "".join(each or "□" for each in cells), "".join(re.findall("<u>(.)</u>", key))


def test_the_key_names_the_picture_of_each_word():
    room = opened([sixty_words()])
    questions = room.html.partition('id="questions"')[2].partition('id="key"')[0]
    rows, script = questions.split("<li>")[1:], script_of(room)
    assert len(rows) == len({word for _, word in script}) == 60
    for row, (letter, word) in zip(rows, script, strict=True):
        known, shown = vocabulary().words[word], row.split("<div>")["ABCD".index(letter) + 1]
        assert f"/{known.picture}.svg" in shown or known.meaning in shown
    assert not re.search("[a-z]", re.sub("<[^>]*>|^[^>]*>|<[^>]*$", "", questions))


def test_a_sheet_is_the_same_each_time_and_its_other_version_is_not():
    assert script_of(opened([UNIT])) == script_of(opened([UNIT], "a-key"))
    assert script_of(opened([UNIT])) != script_of(opened([UNIT], "b"))
    assert script_of(opened([UNIT], "questions")) == []


def test_a_colour_is_written_out_since_a_print_is_grey():
    room = opened([Part("match3", "pep2012-3a-2").narrowed(["red"])], "questions")
    assert "红色" in room.text and "drawn-red" not in room.html


@pytest.mark.parametrize("style", STYLES)
def test_the_key_fills_the_blanks_to_give_the_poem(style):
    poems = bank_in(texts_for(POEM)).poems
    verses = {Part("poetry", key): poems[key].lines for key in list(poems)[::5]}
    verses[own_poems()] = [line for each in own_poems().own_list().poems for line in each.lines]
    for part, lines in verses.items():
        sheet, key = dictation(part, style)
        assert key and sheet.replace("□", "{}").format(*key) == bare("".join(lines))
        assert sheet.count("□") == len(key)


def test_each_style_blanks_what_it_says():
    first, second = (dictation(POEM, "clauses", version)[0] for version in (0, 1))
    assert all((one == "□") != (other == "□") for one, other in zip(first, second, strict=True))
    assert set(dictation(POEM, "whole")[0]) == {"□"}
    questions = lesson_of(POEM, texts_for(POEM)).questions
    assert dictation(POEM, "words")[1] == "".join(e for each in questions for e in each.answers)


def test_a_mistake_sets_only_its_own_sentence():
    question = lesson_of(POEM, texts_for(POEM)).questions[-1]
    sheet, key = dictation(POEM.narrowed([question.id]), "clauses")
    assert (sheet, key) == ("鱼戏莲叶东鱼戏莲叶西鱼戏莲叶南□□□□□", "鱼戏莲叶北")


@pytest.mark.parametrize("style", ["clauses", "whole"])
def test_a_mistake_that_blanks_its_whole_sentence_follows_the_sentence_before(style):
    sheet, key = dictation(Part("poetry", "p04").narrowed(["p04-3a"]), style)
    assert (sheet, key) == ("鹅鹅鹅曲项向天歌" + "□" * 10, "白毛浮绿水红掌拨清波")


def reading(settings):
    room = opened([POEM, UNIT], settings)
    words = [word for _, word in script_of(room)]
    room.send(Visit(re.search('id="reading"[^>]*href="#([^"]*)', room.html)[1]))
    room.press("pagedown")
    return room, words


def test_the_words_are_played_twice_each_in_the_order_of_the_key_and_never_shown():
    room, words = reading("b")
    while room.page.due_in():
        assert not re.search("[a-z]", room.text)
        room.page.elapse(60_000)
    assert room.device.voice.said == [word for word in words for _ in range(2)]
    assert "放完了" in room.text


def test_the_playing_waits_for_the_teacher_to_read_a_word_that_cannot_be_said():
    room, words = reading("a")
    room.page.elapse(1000)
    room.send(SpeechFailed(words[0]))
    assert "照着答案页读第 1 题" in room.text and room.page.due_in() is None
    room.press("pagedown")
    room.page.elapse(1000)
    assert room.device.voice.said == words[:2]
