"""The daily puzzle's marks, clues and calendar."""

from datetime import date, timedelta

import pytest

from playproof.games.poetry.proofreading import built_in_library
from playproof.games.poetry.puzzle_bots import BOTS, play_out
from playproof.games.poetry.rules.dates import date_of
from playproof.games.poetry.rules.puzzle import (
    CLUES,
    DECOYS,
    FIRST_DAY,
    TILES,
    TRIES,
    Puzzle,
    initial_of,
    marks_of,
    tone_of,
)
from playproof.learning.items import fingerprint

SIGNS = {"right": "●", "elsewhere": "○", "absent": "-"}
LEAP_YEAR = range(FIRST_DAY + 730, FIRST_DAY + 730 + 366)


def on(day):
    return Puzzle.of(built_in_library().calendar, day)


@pytest.fixture(scope="module")
def year():
    return [on(day) for day in LEAP_YEAR]


@pytest.mark.parametrize(
    ("guess", "answer", "marks"),
    [
        ("举头望明月", "床前明月光", "---○○"),
        ("月月明月月", "床前明月光", "--●●-"),
        ("鸟处啼处处", "处处闻啼鸟", "○●○○-"),
    ],
)
def test_a_character_is_marked_only_as_often_as_the_line_has_it(guess, answer, marks):
    assert "".join(SIGNS[each] for each in marks_of(guess, answer)) == marks


def test_a_day_number_gives_the_calendars_date():
    for day in (*range(-30_000, 200_000, 97), *LEAP_YEAR):
        assert date(*date_of(day)) == date(1970, 1, 1) + timedelta(day)


def test_tones_and_initials_are_read_from_pinyin():
    syllables = ["yī", "é", "nǚ", "lǜ", "de", "àn"]
    assert [tone_of(each) for each in syllables] == [1, 2, 3, 4, 0, 4]
    assert "".join(map(initial_of, syllables)) == "yenlda"


def test_each_wrong_guess_opens_one_clue_and_the_sixth_ends_it():
    puzzle = on(FIRST_DAY)
    for count, tile in enumerate([*puzzle.tiles][:TRIES]):
        view = puzzle.view()
        assert (puzzle.clues, puzzle.is_over) == (CLUES[:count], False)
        assert (bool(view.tones), bool(view.initials)) == (count >= 1, count >= 4)
        puzzle = puzzle.after(tile * view.length)
    assert puzzle.is_over and not puzzle.after(puzzle.hidden.text).is_solved


def test_a_guess_that_is_short_repeated_or_not_from_the_tray_costs_nothing():
    puzzle = on(FIRST_DAY)
    wrong = puzzle.decoys[0].text
    assert puzzle.after(wrong[1:], wrong, wrong, "abcdefg", "").guesses == (wrong,)


def test_the_puzzles_that_were_released_stay_as_they_were(year):
    assert (date_of(FIRST_DAY), on(FIRST_DAY).number) == ((2026, 1, 1), 1)
    assert on(FIRST_DAY).hidden.text == "爆竹声中一岁除"
    trays = "".join(each.hidden.text + "".join(sorted(each.tiles)) for each in year)
    assert fingerprint(trays) == "7acb464a9f51"


def test_no_line_returns_within_a_year_and_no_poem_within_two_weeks(year):
    assert len({each.hidden.text for each in year}) == 366
    poems = [each.hidden.poem for each in year * 2]
    assert all(len({*poems[n : n + 14]}) == 14 for n in range(366))


def test_every_tray_is_full_and_spells_four_lines_of_different_poems(year):
    for puzzle in year:
        lines = [puzzle.hidden, *puzzle.decoys]
        assert len(puzzle.tiles) == TILES[len(puzzle.hidden.text)]
        assert len({each.poem for each in lines}) == 1 + DECOYS
        assert all({*each.text} <= puzzle.tiles.keys() for each in lines)


@pytest.mark.parametrize("day", [-100_000_000, -1, 0, 100_000_000])
def test_any_clock_gets_a_puzzle(day):
    assert on(day).after(on(day).hidden.text).is_solved


def test_reasoning_solves_every_day_and_tapping_blindly_hardly_any(year):
    solved = {
        name: sum(play_out(puzzle, bot, 0).is_solved for puzzle in year)
        for name, bot in BOTS.items()
    }
    assert solved["reasoner"] == len(year)
    assert max(solved["striker"], solved["guesser"]) <= len(year) // 20
