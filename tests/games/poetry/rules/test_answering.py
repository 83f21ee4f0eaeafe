import pytest

from playproof import Ended, Refused, Scored, Wait
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.numbers import candidates_at
from tests.games.poetry.scenes import Table, double, single


def refused(events):
    return isinstance(events[0], Refused)


def test_a_chapter_offers_four_then_six_then_eight_candidates():
    assert [candidates_at(n) for n in range(1, 97)] == ([4] * 4 + [6] * 4 + [8] * 4) * 8


def test_one_blank_is_judged_at_once_and_advances_after_720_ms():
    table = Table()
    assert table.choose("荷花")[1:] == [did.Solved("q0", "clean"), Scored(130, "q0")]
    assert table.act(Wait(719)) == [] and table.view.verse.id == "q0"
    assert table.act(Wait(1))[0].question == table.view.verse.id == "q1"


def test_taps_during_the_advance_are_refused_and_it_moves_one_question():
    table = Table()
    table.choose("荷花")
    assert refused(table.choose("荷花")) and refused(table.choose("桃花"))
    assert refused(table.act(do.Next()))
    table.act(Wait(60_000))
    assert (table.view.verse.id, table.view.score, table.view.lamps) == ("q1", 130, 3)


def test_two_blanks_are_judged_only_when_both_are_full():
    table = Table(double())
    assert table.choose("长江") == [did.Placed("长江", 0)]
    assert (table.view.lamps, table.view.verse.selected) == (3, 1)
    assert refused(table.choose("长江"))


def test_both_right_words_in_the_wrong_order_are_one_mistake():
    table = Table(double())
    table.miss("黄河", "白日")
    assert (table.view.lamps, table.view.verse.slots) == (2, (None, None))
    assert table.solve() == [Ended(True)]


def test_the_second_slot_can_be_filled_first():
    table = Table(double())
    table.act(do.Select(1))
    table.choose("黄河", "白日")
    assert table.view.grades == ("clean",)


def test_a_placed_word_moves_to_the_other_slot_or_goes_back():
    table = Table(double())
    assert refused(table.act(do.Move()))
    table.choose("黄河")
    table.act(do.Move())
    assert (table.view.verse.slots, table.view.verse.selected) == ((None, "黄河"), 0)
    table.act(do.Select(1))
    assert (table.view.verse.slots, table.words("placed")) == ((None, None), set())


def test_a_wrong_answer_keeps_the_question_and_a_double_tap_costs_one_lamp():
    table = Table()
    table.choose("桃花")
    assert refused(table.choose("梅花"))
    table.act(Wait(400))
    assert refused(table.choose("桃花"))
    view = table.view
    assert (view.verse.id, view.verse.slots, view.lamps) == ("q0", (None,), 2)
    assert table.words("tried") == {"桃花"}


def test_the_third_lamp_ends_the_level_with_no_star():
    table = Table()
    assert [table.miss(word) for word in ("桃花", "梅花", "菊花")] == [[], [], [Ended(False)]]
    assert table.game.outcome().stats["stars"] == 0


def test_five_in_a_row_earn_a_shield_that_takes_one_mistake():
    table = Table()
    table.solve(4)
    assert (table.view.shields, table.view.toward_shield) == (0, 4)
    table.solve()
    table.miss("桃花")
    assert (table.view.shields, table.view.lamps, table.view.combo) == (0, 3, 0)
    table.miss("梅花")
    assert (table.view.lamps, table.game.outcome().stats["mistakes"]) == (2, 2)


def test_a_mistake_starts_the_count_toward_a_shield_again():
    table = Table()
    table.solve(4)
    table.miss("桃花")
    table.solve(4)
    assert table.view.shields == 0


def test_a_perfect_level_scores_1320():
    table = Table()
    table.solve(8)
    assert (table.view.score, table.view.stars) == (8 * 130 + 10 * sum(range(8)), 3)


@pytest.mark.parametrize(
    ("hinted", "missed", "stars"), [(1, 0, 2), (0, 1, 2), (1, 1, 2), (2, 1, 1)]
)
def test_stars_count_the_answers_that_were_not_clean(hinted, missed, stars):
    table = Table()
    for _ in range(hinted):
        table.act(do.Eliminate())
        table.solve()
    for _ in range(missed):
        table.miss("桃花")
        table.solve()
    table.solve(8 - hinted - missed)
    assert table.view.stars == stars and table.view.score < 1320


def test_the_view_of_an_open_question_is_the_same_whichever_word_is_right():
    other = single()._replace(answers=("桃花",), distractors=("荷花", "梅花", "菊花"))
    one, two = (Table(question).view.verse for question in (single(), other))
    assert one._replace(candidates={*one.candidates}) == two._replace(candidates={*two.candidates})
