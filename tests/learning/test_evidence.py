"""What play proves, in each place where an answer can be seen or a review can fall short."""

import pytest

from playproof.core.page import SpeechFailed, Stored, Tap, Visit
from playproof.games.match3.words import vocabulary
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.record import journal as journals
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from tests.fakes import Storage, site
from tests.games.match3.ui.screen import Screen
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup

ZOO, TODAY = vocabulary().levels["zoo-1"].words, 20_000


def journal(storage, game="match3"):
    return Journal(site(storage), FIRST_CHILD, game)


def schedule(storage, game="match3"):
    return {k: e._replace(asked=0) for k, e in journal(storage, game).memories().items()}


def missed_yesterday(items, game="match3"):
    storage = Storage()
    for item in items:
        journal(storage, game).answer(TODAY - 1, item, "lapsed")
    return storage


def played(route, storage, seed=0):
    screen = Screen(route, storage=storage)
    screen.device.new_seed = lambda: seed
    return screen.send(Tap("start")).play_on(lambda _: False)


@pytest.mark.parametrize("seed", [1, 22, 89])
def test_a_perfect_listener_clears_every_due_word_and_is_marked_for_nothing(seed):
    played("review", storage := missed_yesterday(ZOO), seed)
    assert not journal(storage).due(TODAY)
    played("zoo-1", storage := Storage(), seed)
    assert {each.standing for each in journal(storage).memories().values()} == {"fresh"}
    assert journal(storage).days()[TODAY].hinted == 0


def test_hearing_the_words_beforehand_neither_finishes_a_review_nor_earns_a_recall():
    storage = missed_yesterday(ZOO)
    before = schedule(storage)
    screen = Screen("zoo-1", storage=storage).send(*(Tap("hear", str(n)) for n in range(6)))
    assert "，6 个单词" in screen.send(Visit("")).html()
    picker = played("review", storage).send(Visit("")).html()
    assert "6 个单词今天先听过答案" in picker and "都复习完" not in picker
    assert schedule(storage) == before


def test_a_review_without_sound_says_why_it_is_not_finished_and_does_not_go_round_again():
    screen = Screen("review", storage=missed_yesterday(ZOO[:2])).send(Tap("start"))
    screen.play_on(lambda view: view.heard and screen.send(SpeechFailed(view.heard)) is None)
    assert "2 个单词没有发出声音" in screen.text()
    assert screen.send(Tap("next")).device.routes == [""]
    assert "，2 个单词" in screen.send(Visit("")).html() and "没有发出声音" in screen.text()


def test_the_words_that_fill_a_review_up_can_be_heard_if_they_are_new():
    screen = Screen("review", storage=missed_yesterday(["tiger"]))
    assert screen.html().count('data-tap="hear') == 5 and "还记得它们吗" not in screen.text()


def test_a_miss_that_format_1_put_off_for_months_is_brought_forward():
    old = '{"format":1,"items":{"a":[117.0,5.0,20000,20000,20117,"lapsed",5,1]}}'
    assert journals.FORMAT.loads(old).memory("a").due == 20_003


def test_reading_a_whole_poem_counts_neither_for_nor_against():
    storage = missed_yesterday(keys := ["m14-1a", "m14-3a"], "poetry")
    before, tab = schedule(storage, "poetry"), Tab("review", storage)
    tab.tap("panel poem", "panel poem")
    tab.solve(2)
    assert "2 题今天先看过" in tab.html
    tab.tap("restart")
    tab.solve(2)
    assert schedule(storage, "poetry") == before
    tab = Tab("", storage)
    tab.device.day += 1
    tab.page.handle(Visit("review"))
    tab.solve(2)
    assert [journal(storage, "poetry").memories()[key].last for key in keys] == ["recalled"] * 2


def test_a_lost_level_keeps_the_questions_that_were_not_reached_unseen():
    tab = Tab()
    for word in tab.question.distractors:
        tab.choose(word)
        tab.page.elapse(400)
    first, *others = built_in_bank().level(1)
    assert first.insight in tab.html and not any(each.insight in tab.html for each in others)


@pytest.mark.parametrize("peeks", [False, True])
def test_the_mistake_book_masks_its_answers_and_a_peek_strikes_nothing_out(peeks):
    tab = Tab()
    tab.miss()
    book = Tab("mistakes", tab.device.storage)
    assert "荷花" not in book.html and "答错 1 次" in book.html
    if peeks:
        book.tap("tell p64-3a")
        assert "荷花" in book.html and "明天答对才划掉" in book.html
    Tab("review-mistakes", tab.device.storage).solve()
    assert ("1 题" in Tab("mistakes", tab.device.storage).html) == peeks


def test_a_review_of_more_than_a_round_offers_the_rest_and_is_finished_only_then():
    keys = [each.id for level in (1, 2) for each in built_in_bank().level(level)][:10]
    tab = Tab("review", missed_yesterday(keys, "poetry"))
    tab.solve(8)
    assert "还有 2 题" in tab.html and "完成" not in tab.html
    tab.tap("review-on")
    tab.solve(8)
    assert "完成" in tab.html


def test_the_report_follows_what_another_tab_plays():
    parent = Grownup()
    assert "还没有记录" in parent.html
    Tab(storage=parent.storage).miss()
    assert "荷花" in parent.send(Stored()).html and "答错 1 次" in parent.html
