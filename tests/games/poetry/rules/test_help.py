import pytest

from playproof import Refused, Scored, Wait
from playproof.games.poetry.rules import actions as do
from tests.games.poetry.scenes import Table, double, single


@pytest.mark.parametrize(("wrong", "gone"), [(3, 1), (5, 2), (7, 3)])
def test_eliminate_takes_half_the_distractors_and_answers_nothing(wrong, gone):
    distractors = tuple(f"{name}花" for name in "桃梅菊杏梨桂兰"[:wrong])
    table = Table(single(distractors=distractors))
    (event,) = table.act(do.Eliminate())
    assert len(event.words) == gone and {*event.words} == table.words("eliminated") < {*distractors}
    assert (table.view.verse.slots, table.view.score) == ((None,), 0)
    assert isinstance(table.choose(event.words[0])[0], Refused)


def test_eliminate_works_once_a_question_and_three_times_a_level():
    table, answers = Table(), []
    for _ in range(4):
        answers += [not isinstance(table.act(do.Eliminate())[0], Refused) for _ in range(2)]
        table.solve()
    assert answers == [True, False] * 3 + [False, False]


@pytest.mark.parametrize("seed", range(8))
def test_eliminate_is_not_wasted_on_a_word_known_to_be_wrong(seed):
    table = Table(seed=seed)
    table.miss("桃花")
    table.miss("梅花")
    assert table.act(do.Eliminate())[0].words == ("菊花",)


def test_an_eliminated_word_leaves_its_slot():
    left = set()
    for seed in range(8):
        table = Table(double(), seed=seed)
        table.choose("明月")
        left.add((table.act(do.Eliminate())[0].words, table.view.verse.slots[0]))
    assert left == {(("明月",), None), (("长江",), "明月")}


@pytest.mark.parametrize("panel", do.PANELS)
def test_a_panel_opened_before_the_answer_is_a_hint_even_once_closed(panel):
    table = Table()
    table.act(do.Open(panel))
    table.act(do.Close())
    assert table.choose("荷花")[-1] == Scored(90, "q0")


@pytest.mark.parametrize("panel", do.PANELS)
def test_a_panel_opened_after_the_answer_is_free_and_holds_the_advance(panel):
    table = Table()
    table.choose("荷花")
    table.act(Wait(700))
    table.act(do.Open(panel))
    assert table.act(Wait(60_000)) == [] and table.view.grades == ("clean",)
    table.act(do.Close())
    assert table.game.due_in() == 720


def test_going_on_by_hand_leaves_no_timer_to_skip_the_next_question():
    table = Table()
    table.choose("荷花")
    table.act(do.Open("insight"))
    table.act(do.Next())
    assert table.act(Wait(60_000)) == []
    assert (table.view.verse.id, table.view.verse.panel, table.view.verse.insight) == (
        "q1",
        None,
        None,
    )


def test_a_pause_freezes_the_advance_and_the_clock_and_covers_the_verse():
    table = Table()
    table.choose("荷花")
    table.act(Wait(500))
    table.act(do.Pause())
    assert table.act(Wait(60_000)) == [] and table.view.verse is None
    assert table.game.legal_actions() == [do.Resume()]
    table.act(do.Resume())
    assert (table.game.due_in(), table.game.outcome().duration_ms) == (220, 500)
