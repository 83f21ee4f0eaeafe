"""What a level writes into the journal, and the board that comes of it."""

import pytest

from playproof.core.messages import Scored
from playproof.core.page import Fetched, Key, SpeechFailed, Tap, Visibility, Visit
from playproof.games.match3.own import OwnWord, WordList
from playproof.games.match3.rules.events import Answered, Cleared, Spoke, Swapped
from playproof.games.match3.words import vocabulary
from playproof.learning.record.journal import Confusion, Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.sharing import links
from playproof.learning.storage.store import ROOM
from tests.fakes import site
from tests.games.match3.scenes import SWAP_A, SWAP_B
from tests.games.match3.ui.screen import Screen, playing, readable

OWN = WordList(
    "<b>一班</b>",
    tuple(
        OwnWord(word, word, "图")
        for word in ("abacus", "anchor", "axe", "banjo", "beaver", "bison")
    ),
    ((0, 1, 2, 3, 4, 5),),
)


def journal(screen):
    return Journal(site(screen.device.storage), FIRST_CHILD, "match3")


def results(screen):
    return {word: memory.last for word, memory in journal(screen).memories().items()}


def ordering(letter):
    """A level with an empty journal, whose order is that letter's word."""
    screen = playing(order=letter)
    screen.device.storage.items.clear()
    announce(screen)
    return screen


def announce(screen):
    """Staging changes the order behind the page's back."""
    screen.page._screen._recorder.observe([Spoke(screen.view.heard, "order")], screen.view, None)


def swap(screen, move, order="a"):
    screen.scene.restage(order)
    return screen.tap(move.a, move.b).settle()


def test_an_order_filled_by_ear_is_a_recall():
    screen = ordering("a")
    assert results(swap(screen, SWAP_A)) == {screen.view.words[0]: "recalled"}


def test_each_listening_mistake_is_a_confusion_and_the_word_stays_a_lapse():
    screen = ordering("a")
    for move in (SWAP_B, SWAP_B, SWAP_A):
        swap(screen, move)
    a, b = screen.view.words[:2]
    assert results(screen) == {a: "lapsed"}
    assert list(journal(screen).confusions()) == [Confusion(a, b, 2)]


def test_a_forced_wrong_clear_is_neither_a_lapse_nor_a_confusion():
    screen = swap(ordering("c"), SWAP_B, "c")
    assert screen.view.tally.moves == 1
    assert not results(screen) and not list(journal(screen).confusions())


def test_an_order_filled_after_the_glow_is_no_recall():
    screen = ordering("c")
    while "glow" not in screen.html():
        swap(screen, SWAP_B, "c")
    swap(screen, SWAP_A)
    assert screen.view.orders_done == 1 and list(results(screen).values()) == ["prompted"]


def test_answers_with_no_sound_leave_no_trace():
    screen = Screen().send(Tap("start")).settle()
    screen.send(SpeechFailed(screen.view.heard)).answer()
    screen.scene.stage()
    screen.send(SpeechFailed(screen.view.heard))
    swap(screen, SWAP_A)
    assert screen.view.orders_done == 1 and not results(screen)
    assert journal(screen).days()[screen.device.day].unheard == 2


def test_a_wrong_picture_in_a_pop_up_is_a_confusion():
    screen = Screen().send(Tap("start")).settle()
    view, option = screen.view, screen.scene.pick(False).option
    screen.answer(False)
    chosen = view.words[view.popup.options[option]]
    assert list(journal(screen).confusions()) == [Confusion(view.heard, chosen, 1)]


def test_time_stops_in_a_background_tab_and_a_minute_after_the_last_tap():
    screen = playing()
    screen.send(Visibility(hidden=True)).page.elapse(30_000)
    screen.send(Visibility(hidden=False))
    assert journal(screen).days()[screen.device.day].ms < 10_000
    screen.page.elapse(3_600_000)
    screen.send(Visit(""))
    assert 30_000 < journal(screen).days()[screen.device.day].ms < 70_000


def test_the_review_board_is_what_is_due_and_no_two_are_alike():
    screen = Screen("")
    alike = vocabulary().alike["sound"][0]
    due = [*alike, "apple", "zebra", "piano"]
    for word in due:
        journal(screen).answer(screen.device.day - 1, word, "lapsed")
    journal(screen).answer(screen.device.day, "train", "recalled")
    words = screen.send(Visit("review"), Tap("start")).view.words
    assert {"apple", "zebra", "piano", "train"} < set(words)
    assert len({*alike} & {*words}) == 1 and not list(vocabulary().board_faults(words))


def test_with_nothing_due_the_picker_says_so():
    assert "先玩一关" in Screen("review").text()


def test_a_teachers_words_are_reviewed_too_and_never_spelled():
    screen = Screen(links.to_route(OWN))
    pages = [screen.html(), screen.send(Tap("start")).settle().html()]
    missed = screen.view.heard
    screen.answer(False).device.day += 1
    pages += [screen.send(event).html() for event in (Visit(""), Visit("review"), Tap("start"))]
    assert missed in screen.view.words
    assert not [w for w, *_ in OWN.words for html in pages if w in readable(html)]
    assert "&lt;b&gt;一班" in pages[2]


def test_a_link_cut_short_is_explained():
    assert "链接不完整" in Screen(links.to_route(OWN)[:-20]).text()


def test_the_order_after_a_lapse_is_judged_afresh():
    screen = ordering("a")
    swap(swap(screen, SWAP_B), SWAP_A).scene.restage("b")
    announce(screen)
    assert list(results(swap(screen, SWAP_B, "b")).values()) == ["lapsed", "recalled"]


def test_an_order_that_a_cascade_fills_is_no_recall():
    screen = ordering("a")
    luck = [Swapped(0, 1), Cleared((), "line", 1), Scored(1, "order-1")]
    luck.append(Answered("order", screen.view.heard, True, True))
    screen.page._screen._recorder.observe(luck, screen.view, None)
    assert not results(screen)


@pytest.mark.parametrize("move", [SWAP_A, SWAP_B])
def test_a_swap_made_before_the_word_has_sounded_proves_nothing(move):
    screen = ordering("a")
    screen.device.voice.said.append(screen.view.heard)
    screen.device.voice.stalled = True
    screen.tap(move.a, move.b).device.voice.stalled = False
    assert screen.settle().view.tally.moves == 1 and not results(screen)


def test_a_word_heard_again_before_the_level_earns_no_recall_and_review_says_none():
    screen = Screen()
    for word in vocabulary().levels["fruit-1"].words:
        journal(screen).answer(screen.device.day - 1, word, "lapsed")
    screen.send(Visit("review"), Key("1"))
    assert not screen.device.voice.said and "hear" not in screen.html()
    screen.send(Visit("fruit-1"), *(Tap("hear", str(kind)) for kind in range(6)), Tap("start"))
    assert set(results(screen.settle().answer()).values()) == {"lapsed"}


def test_a_list_that_would_leave_no_room_for_saves_plays_but_is_not_kept(monkeypatch):
    monkeypatch.setattr("playproof.learning.storage.store.KEPT_FOR_SAVES", ROOM - 100)
    screen = Screen(links.to_route(OWN))
    assert "不能保存这份学习单" in screen.text() and not screen.device.storage.items


def test_a_level_whose_pictures_cannot_be_had_does_not_start():
    screen = Screen(links.to_route(OWN))
    screen.send(Fetched(screen.device.fetched[0], None))
    assert "连上网" in screen.text() and 'id="start"' not in screen.html()
    assert 'id="start"' in screen.send(Tap("retry")).html() and len(screen.device.fetched) == 12


def test_a_picker_left_open_overnight_shows_what_has_fallen_due():
    screen = Screen("")
    journal(screen).answer(screen.device.day, "pear", "lapsed")
    screen.send(Visibility(hidden=True)).device.day += 1
    assert "，1 个单词" in screen.send(Visibility(hidden=False)).html()
