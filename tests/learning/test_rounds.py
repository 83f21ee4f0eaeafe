"""A round that is left midway goes on where it stood, and gains nothing by it."""

import pytest

from playproof.core.messages import Wait
from playproof.core.page import Key, Tap, Visibility, Visit
from playproof.games.match3.rules.view import Phase
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from tests.fakes import Storage, at, site
from tests.games.match3.ui.screen import Screen
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup, holdings


def with_a_list_and_a_word_due():
    teacher = Grownup()
    Journal(site(teacher.storage), FIRST_CHILD, "match3").answer(19_000, "tiger", "lapsed")
    return teacher.storage, teacher.make("bison 野牛\naxe 斧头", "第一单元")


@pytest.mark.parametrize("mode", ["fruit-1", "review", "list"])
def test_a_match_3_round_reloaded_at_every_order_ends_as_one_that_never_was(mode):
    def played(is_reloaded):
        storage, key = with_a_list_and_a_word_due()
        route = key if mode == "list" else mode
        screen = Screen(route, storage=storage).send(Tap("start"))
        for orders in range(1, 9):
            before = screen.play_on(lambda view, orders=orders: view.orders_done >= orders).view
            if is_reloaded:
                screen = Screen(route, storage=storage)
                assert "接着上次" in screen.text() and screen.view == before._replace(paused=True)
                screen.send(Tap("resume"))
        return screen.play_on(lambda _: False).view.board, holdings(storage)

    assert played(is_reloaded=True) == played(is_reloaded=False)


def test_the_move_that_fills_the_last_order_is_a_win_at_once():
    screen = Screen().send(Tap("start"))
    screen.play_on(lambda view: view.orders_done == 8)
    seen = Screen().send(Tap("start"))
    for action in screen.page._screen.recorder.replay().actions:
        seen.page._screen.act(action)
        if holdings(seen.device.storage)["熊猫"][1]:
            break
    assert not isinstance(action, Wait) and seen.view.orders_done == 7


def test_r_first_pauses_and_a_restart_can_be_taken_back_after_a_reload():
    screen = Screen().send(Tap("start")).play_on(lambda view: view.orders_done >= 4)
    orders = screen.view.orders_done
    assert screen.send(Key("r")).view.orders_done == orders and screen.view.paused
    assert screen.send(Key("r")).view.phase is Phase.INTRO
    again = Screen(storage=screen.device.storage).send(Tap("go-back"))
    assert (
        again.view.orders_done == Screen(storage=screen.device.storage).view.orders_done == orders
    )


def test_a_match_3_tab_takes_up_what_another_has_played_since():
    stale = Screen().send(Tap("start")).play_on(lambda view: view.orders_done >= 1)
    other = Screen(storage=stale.device.storage).send(Tap("resume"))
    other.play_on(lambda view: view.orders_done >= 5)
    assert stale.send(Visibility(hidden=False)).view.orders_done == other.view.orders_done


def test_a_result_shows_again_after_a_reload_but_not_once_it_has_been_left():
    screen = Screen().send(Tap("start")).play_on(lambda _: False)
    again = Screen(storage=screen.device.storage)
    assert "通关啦" in again.text()
    assert "点一点" in again.send(Visit(""), Visit("fruit-1")).text()


def test_a_damaged_round_is_set_aside_with_a_word():
    key = at("child-1.match3.round.fruit-1")
    screen = Screen(storage=Storage(**{key: '{"format":1,"replay":{"seed":1}}'}))
    assert "已另存一份" in screen.text() and list(screen.device.storage.items) == [
        f"{key}.damaged-1"
    ]


def mistakes_review():
    tab = Tab()
    tab.miss()
    return Tab("review-mistakes", tab.device.storage)


@pytest.mark.parametrize("way_out", ["reload", "restart"])
def test_a_question_missed_in_the_mistake_books_review_stays_in_the_book(way_out):
    tab = mistakes_review()
    tab.miss()
    if way_out == "reload":
        tab = Tab("review-mistakes", tab.device.storage)
        assert tab.page._screen._game.view().lamps == 2
        tab.tap("resume")
    else:
        tab.tap("pause", "restart")
    tab.solve()
    assert list(tab.save["mistakes"].values()) == [2]


def test_a_reload_just_after_the_last_answer_shows_the_result():
    tab = Tab()
    tab.solve(7)
    tab.choose(*tab.question.answers)
    assert "字字珠玑" in Tab(storage=tab.device.storage).html


def test_a_hint_still_costs_the_third_star_after_a_restart_and_a_reload():
    tab = Tab()
    tab.tap("eliminate", "pause", "restart")
    tab = Tab(storage=tab.device.storage)
    tab.tap("resume")
    tab.solve(8)
    assert tab.save["best"]["1"]["stars"] == 2
    tab.tap("restart")
    tab.solve(8)
    assert tab.save["best"]["1"]["stars"] == 3
