"""The team game."""

import re

import pytest

from playproof.core.page import Key, SpeechFailed, Tap
from playproof.homework.sheet import sheet_of
from playproof.room.links import projector_link
from tests.room.classroom import POEM, UNIT, Classroom, own_poems, selection, text_of, texts_for

FIVE = UNIT.narrowed(["ruler", "pencil", "eraser", "bag", "book"])


def started(*parts):
    room = Classroom(projector_link("第一单元", parts))
    room.press("pagedown")
    return room, selection(*parts).cards(0)


def answer(room, card, is_right):
    room.click_to(f"pick-{card.answer if is_right else (card.answer + 1) % len(card.options)}")


def test_two_buttons_play_a_whole_match_and_the_odd_question_goes_to_both_teams():
    room, cards = started(FIVE)
    calls = ["请熊猫队回答", "请老虎队回答", "请熊猫队回答", "请老虎队回答", "全班一起答"]
    scores = [[1, 0], [1, 0], [2, 0], [2, 1], [3, 2]]
    for n, card in enumerate(cards):
        assert calls[n] in room.text and room.device.voice.said[-1] == card.spoken.word
        answer(room, card, n != 1)
        assert room.scores == scores[n]
        room.press("pagedown")
    assert "熊猫队获胜" in room.text
    assert [each.name for each in cards if each.name in room.text] == [cards[1].name]
    room.press("pagedown")
    assert "熊猫队获胜" in room.text
    room.page.elapse(2000)
    room.press("pagedown")
    assert "开始比赛" in room.text


def test_undo_takes_a_point_back_even_from_the_finish():
    room, cards = started(UNIT.narrowed(["ruler", "bag"]))
    for card in cards:
        answer(room, card, True)
        room.press("pagedown")
    assert "平局" in room.text
    room.click_to("undo")
    assert room.scores == [1, 0] and "请老虎队回答" in room.text
    room.press("backspace")
    assert room.scores == [0, 0] and room.device.voice.said[-1] == cards[0].spoken.word


def test_a_word_is_spelt_only_once_it_is_answered():
    room, cards = started(UNIT)
    for card in cards:
        named = room.text + " ".join(re.findall('(?:aria-label|alt)="([^"]*)"', room.html))
        assert not re.search("[a-z]", named)
        answer(room, card, False)
        assert card.spoken.word in room.text
        room.press("pagedown")


@pytest.mark.parametrize("key", ["pagedown", "b", "."])
def test_a_word_is_said_again(key):
    room, cards = started(UNIT)
    room.press(key)
    assert room.device.voice.said == [cards[0].spoken.word] * 2 and room.scores == [0, 0]


def test_a_held_arrow_a_double_tap_and_the_slide_show_button_change_nothing():
    room, cards = started(UNIT)
    room.press("f5", "escape")
    for _ in range(2):
        room.send(Tap("pick", str(cards[0].answer)))
    for _ in range(5):
        room.send(Key("arrowright"))
    assert "第 2 /" in room.text and room.scores == [1, 0] and len(room.device.voice.said) == 2


def test_the_teacher_reads_a_word_that_cannot_be_said_while_the_class_looks_away():
    room, cards = started(UNIT)
    word = cards[0].spoken.word
    room.send(SpeechFailed(word))
    assert "闭上眼睛" in room.text and word not in room.text
    room.press("pagedown")
    assert word in room.text and "pick-0" not in room.html
    room.press("pagedown")
    assert word not in room.text
    answer(room, cards[0], True)
    assert room.scores == [1, 0]


def test_a_reload_goes_on_with_the_match():
    room, cards = started(UNIT, POEM)
    for card in cards[:3]:
        answer(room, card, True)
        room.press("pagedown")
    again = Classroom(room.link)
    again.click_to("start")
    assert again.scores == [2, 1] and again.text == room.text


def test_the_clicker_chooses_the_length():
    room = Classroom(projector_link("复习", [UNIT, UNIT._replace(ref="pep2012-3a-2"), POEM]))
    room.click_to("length-10")
    room.press("pagedown")
    assert "第 1 / 10 题" in room.text


@pytest.mark.parametrize("parts", [(UNIT, POEM, UNIT), (FIVE,), (own_poems(),)])
def test_it_asks_what_the_same_homework_would(parts):
    assert len(selection(*parts).cards(3)) == len(sheet_of(parts, texts_for(*parts)).rows)


def test_both_teams_get_the_same_kinds_of_question():
    """But for the last two here, since each game has an odd one."""
    for seed in range(10):
        kinds = [bool(each.spoken) for each in selection(FIVE, POEM).cards(seed)][:-2]
        assert kinds[::2] == kinds[1::2]


def test_a_couplet_waits_for_a_choice_and_is_shown_whole_afterwards():
    room, cards = started(POEM)
    assert room.html == room.html and "marked" not in room.html
    answer(room, cards[0], False)
    assert cards[0].name in room.text and room.device.voice.said == []


def test_a_title_stays_text():
    assert "<img x>" not in Classroom(projector_link("<img x>", [UNIT])).html


@pytest.mark.parametrize("broken", [None, "<html>Wi-Fi</html>"])
@pytest.mark.parametrize("file", ["alike.json", "3a.json", "bank.json"])
def test_a_failed_download_can_be_tried_again(file, broken):
    link = projector_link("第一单元", [UNIT, POEM])
    room = Classroom(link, lambda path: broken if path.endswith(file) else text_of(path))
    assert "没有下载完整" in room.text
    room.fetch = text_of
    room.send(Tap("retry"))
    assert "开始比赛" in room.text


def test_a_bad_address_says_what_to_do():
    link = projector_link("第一单元", [UNIT])
    assert "先在" in Classroom("").text
    assert "不完整" in Classroom(link[:-9]).text
    assert "更新的版本" in Classroom(projector_link("一", [POEM._replace(ref="p-x")])).text
    assert "开始比赛" in Classroom(link.replace("play//", "play/1-2-0123/")).text
