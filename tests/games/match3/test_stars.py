import pytest

from playproof.games.match3.rules.tally import Tally
from playproof.games.match3.stars import stars_for


@pytest.mark.parametrize(
    ("right", "graded", "stars"),
    [(9, 9, 3), (8, 9, 3), (17, 20, 3), (16, 20, 2), (6, 10, 2), (5, 9, 1), (0, 9, 1)],
)
def test_a_win_earns_stars_by_the_share_of_right_answers(right, graded, stars):
    assert stars_for(8, Tally(questions=graded, graded=graded, right=right)) == stars


def test_neither_time_nor_moves_count():
    assert stars_for(8, Tally(total_ms=10**8, questions=9, graded=9, right=9, moves=99)) == 3


@pytest.mark.parametrize("heard", [0, 2])
def test_a_round_that_was_mostly_silent_earns_one_star(heard):
    assert stars_for(8, Tally(questions=9, graded=heard, right=heard)) == 1


def test_a_lost_level_earns_none():
    assert stars_for(7, Tally(questions=9, graded=9, right=9)) == 0


def test_the_stars_agree_with_the_accuracy_that_the_result_shows():
    for graded in range(8, 60):
        for right in range(graded + 1):
            tally = Tally(questions=graded, graded=graded, right=right)
            assert stars_for(8, tally) == 1 + (tally.accuracy >= 60) + (tally.accuracy >= 85)
