"""The screens, driven without a browser."""

import json
import re

import pytest
from markupsafe import Markup

from playproof.core.page import Drag, Key, SpeechFailed, Tap, Visibility
from playproof.games.match3.backings import backed
from playproof.games.match3.rules.view import Phase
from playproof.games.match3.ui.parts import look_up
from playproof.games.match3.words import vocabulary
from tests.games.match3.scenes import LETTERS, MIDDLE_LOCK, TWO_MATCHES
from tests.games.match3.ui.screen import Screen, playing, readable
from tests.released import RELEASED


def test_the_page_is_the_same_whichever_word_is_ordered():
    screens = [playing(order=letter) for letter in LETTERS[:6]]
    assert len({screen.view.heard for screen in screens}) == 6
    assert len({screen.html() for screen in screens}) == 1


def test_a_question_is_the_same_whichever_option_is_right():
    screen = Screen().send(Tap("start")).settle()
    pages = set()
    for kind in screen.view.popup.options:
        screen.scene.game._question.kind = kind
        screen.scene.game._heard = screen.view.words[kind]
        pages.add(screen.html())
    assert len(pages) == 1


def test_the_bubble_holds_no_picture_even_while_the_word_glows_or_is_cheered():
    screen = playing()
    screen.send(SpeechFailed(screen.view.words[0]))
    assert "glow" in screen.html("tiles") and "pictures/" not in screen.html("order")
    screen.tap(2, 10).page.elapse(300)
    assert "flyer" in screen.html("flourishes") and "pictures/" not in screen.html("order")


@pytest.mark.parametrize("level", vocabulary().levels)
def test_no_screen_spells_a_word(level):
    screen = Screen(level)
    shown = [Screen(each).html() for each in ("", level.partition("-")[0])]
    shown += [screen.html(), screen.send(Tap("start")).settle().html()]
    shown += [screen.answer().html(), screen.send(Tap("pause")).html()]
    shown += [screen.send(Tap("resume")).win().html()]
    assert re.findall("[A-Za-z]{2,}", readable("".join(shown))) == []


def test_the_picker_names_each_category_and_leads_to_its_road():
    nav = Screen("").html().partition("<nav")[2].partition(">")[2].partition("</nav>")[0]
    categories = vocabulary().categories
    assert Markup(nav).striptags() == "".join(each.name for each in categories.values())
    assert re.findall(r'href="#([^"]+)"', nav) == list(categories)


def test_the_child_meets_the_six_pictures_and_hears_each():
    screen, words = Screen("zoo-1"), vocabulary().levels["zoo-1"].words
    screen.send(*(Tap("hear", str(kind)) for kind in range(6)), Key("1"))
    assert screen.device.voice.said == [*words, words[0]]
    assert len(screen.device.voice.preloaded) == 6


def test_tapping_selects_deselects_reselects_and_swaps():
    screen = playing()
    assert 'aria-selected="true"' in screen.tap(2).html()
    assert 'aria-selected="true"' not in screen.tap(2).html()
    assert screen.tap(40, 2).view.phase is Phase.READY
    assert screen.tap(10).settle().view.orders_done == 1


def test_a_drag_off_the_edge_or_into_a_lock_costs_nothing():
    screen = playing().send(Drag("cell", "7", 1, 0), Drag("cell", "26", 1, 0))
    assert (screen.view.phase, screen.view.moves_left) == (Phase.READY, 12)
    assert "nudged" in screen.html()


def test_taps_during_an_animation_are_dropped_and_leave_no_selection():
    screen = playing().tap(5, 13, 2, 10, 2).send(Drag("cell", "2", 0, 1)).settle()
    assert (screen.view.moves_left, screen.view.orders_done) == (11, 0)
    assert 'aria-selected="true"' not in screen.html()


def test_a_hammer_on_a_lock_is_kept_and_the_next_tap_opens_the_lock():
    screen = playing().send(Tap("hammer")).tap(MIDDLE_LOCK)
    assert screen.view.hammers == 1 and "锤子敲不开锁箱" in screen.text()
    assert screen.tap(MIDDLE_LOCK).view.phase is Phase.QUESTION


def test_the_mute_silences_effects_and_not_speech():
    screen = playing().send(Tap("mute"))
    screen.device.effects.clear()
    said = len(screen.device.voice.said)
    screen.tap(2, 10).settle()
    assert screen.device.effects == [] and len(screen.device.voice.said) == said + 2
    screen.send(Key("m")).tap(0)
    assert screen.device.effects


def test_coming_back_to_the_tab_leaves_an_open_pause_menu_paused():
    screen = playing().send(Tap("pause"), Visibility(True), Visibility(False))
    assert screen.view.paused and screen.page.due_in() is None
    assert not screen.send(Tap("resume")).view.paused


def test_the_badge_and_the_result_page_agree():
    screen = playing()
    screen.page.elapse(9_000)
    tally = screen.win().view.tally
    assert screen.text("footer") == f"已答 9 题 · 时长占比 {tally.quiz_share}%"
    assert (
        f"答题 9 正确率 100% 答题时长占比 {tally.quiz_share}% "
        f"其中弹窗答题 {tally.popup_share}% 其中听订单找图 {tally.order_share}%"
    ) in screen.text("dialog")


def test_a_lost_level_offers_a_retry_on_a_new_board():
    screen = playing()
    while screen.view.phase is Phase.READY:
        screen.scene.restage()
        screen.tap(5, 13).settle()
    assert "本关续步机会 3 / 3" in screen.text("dialog")
    assert "再来一次" in screen.send(Tap("give-up")).text("dialog")
    screen.send(Tap("restart")).settle()
    assert (screen.view.popup.purpose, screen.view.moves_left) == ("opening", 12)
    assert json.loads(screen.page.replay())["seed"] == 1


def test_a_watched_replay_ignores_the_viewer_and_saves_nothing():
    screen = Screen("replay", RELEASED.read_text()).send(Tap("start"))
    while (due := screen.page.due_in()) is not None:
        screen.page.elapse(due)
        screen.send(Key("1"), Drag("cell", "9", 1, 0))
    assert "通关" in screen.text("dialog") and "回放结束" in screen.text("footer")
    assert json.loads(screen.page.replay()) == json.loads(RELEASED.read_text())
    assert screen.device.storage.items == {}


def test_text_in_a_replay_never_reaches_the_page():
    replay = json.loads(RELEASED.read_text())
    replay["options"]["words"][0] = "<img src=x onerror=alert(1)>"
    screen = Screen("replay", json.dumps(replay))
    shown = screen.html() + screen.send(Tap("start")).settle().html()
    assert "white-question-mark" in shown and "onerror" not in shown


def test_an_answer_given_while_the_clip_is_stalled_is_not_graded():
    screen = Screen().send(Tap("start")).settle()
    screen.device.voice.stalled = True
    tally = screen.answer().view.tally
    assert (tally.questions, tally.graded) == (1, 0)


def test_the_speaker_lets_a_word_finish_a_pause_stops_it_and_a_resume_starts_it_again():
    screen = playing()
    screen.page.elapse(300)
    steps = (Tap("listen"), Tap("pause"), Tap("resume"))
    assert [screen.send(step).device.voice.last for step in steps] == ["say", "hush", "restart"]


def test_a_child_who_keeps_bouncing_is_pointed_to_a_lock_whichever_word_is_ordered():
    screens = [playing(order=letter) for letter in "ac"]
    for screen in screens:
        for _ in range(3):
            assert "way-out" not in screen.html()
            screen.tap(16, 17).settle()
    assert 'class="spot tapping" style="--x:3;--y:3' in screens[0].html("flourishes")
    assert screens[0].html() == screens[1].html()
    assert "way-out" not in screens[0].tap(5, 13).settle().html()


def test_a_glowing_word_with_no_match_dims_nothing_and_points_a_way_out():
    matchable, stuck = playing(order="a"), playing(order="c")
    for screen in (matchable, stuck):
        screen.send(SpeechFailed(screen.view.heard))
    assert "hinting" in matchable.html() and "way-out" not in matchable.html()
    assert "hinting" not in stuck.html() and "way-out" in stuck.html()
    stuck.scene.stage(TWO_MATCHES.replace("#", "a"), order="c")
    assert 'class="spot down" style="--x:2;--y:0' in stuck.html()


def test_the_hammer_key_shows_where_it_will_strike():
    assert 'id="cursor"' in playing().send(Key("h")).html()


def test_the_result_takes_keys():
    screen = Screen()
    screen.send(Tap("start")).play_on(lambda _: False).send(Key("arrowleft"))
    assert screen.device.focused == "home"
    assert screen.send(Key("enter")).device.routes == ["fruit"]


def test_no_picture_of_a_review_or_a_list_lies_on_its_own_colour():
    fruit = ["apple", "orange", "banana", "pear", "cat", "grapes"]
    order = backed(fruit, lambda word: look_up(word).picture)
    assert sorted(order) == sorted(fruit)
    assert all(order[place] != fruit[place] for place in range(4))
