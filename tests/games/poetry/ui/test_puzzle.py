"""每日诗谜 on a fake device."""

import json
import re

import pytest

from playproof.core.page import Fetched, Key, Tap, Visibility, Visit
from playproof.games.poetry import library
from playproof.games.poetry.proofreading import built_in_bank, built_in_library
from playproof.games.poetry.results import PUZZLES_KEPT, Attempt, Results
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.rules.puzzle import FIRST_DAY, TRIES, Puzzle
from playproof.games.poetry.ui.library.riddle import Riddle, shared_text
from tests.fakes import Storage
from tests.games.poetry.ui.tab import KEY, Tab
from tests.games.poetry.ui.test_library import text_of

DAY = FIRST_DAY + 364
LINE = "更上一层楼"


def puzzle_on(day):
    return Puzzle.of(built_in_library().calendar, day)


WRONG = [tile * len(LINE) for tile in puzzle_on(DAY).tiles if tile not in LINE]


def opened(storage=None, day=DAY):
    tab = Tab("puzzle", storage)
    tab.device.day = day
    tab.page.handle(Fetched(library.FILE, built_in_library().dumps()))
    return tab


def guess(tab, *lines):
    for line in lines:
        tab.tap(*(f"put {each}" for each in line), "guess")
        tab.page.elapse(350)


def rows(tab):
    return [text_of(each) for each in re.findall('<li id="guess-.*?</li>', tab.html)]


def filling(tab):
    return text_of(re.search('<li id="filling-.*?</li>', tab.html)[0])


def test_clues_open_in_turn_and_the_line_is_not_in_the_page_until_the_end():
    tab, clues = opened(), ["第四声", "王之涣", "欲穷千里目", "个字 g", "千里以外"]
    for count in range(TRIES):
        assert [each for each in clues if each in tab.html] == clues[:count]
        assert LINE not in bare(text_of(tab.html)) and "p09" not in tab.html
        guess(tab, WRONG[count])
    assert "原来是这一句" in tab.html and LINE in tab.html and 'href="#poem-p09"' in tab.html


def test_found_characters_stay_and_may_be_spelt_out_or_left_out():
    for rest in (LINE, "更层楼"):
        tab = opened()
        guess(tab, "楼上一更层")
        assert filling(tab) == "上一"
        guess(tab, rest)
        assert rows(tab) == ["楼上一更层", LINE]


def test_a_character_is_taken_back_and_a_short_or_repeated_guess_costs_nothing():
    tab = opened()
    tab.tap("put 更", "put 层", "put 一", "place 1", "put 上", "put 楼")
    assert filling(tab) == "更上一楼"
    tab.page.handle(Key("backspace"))
    tab.tap("guess")
    assert "还差 2 个字" in tab.html and KEY not in tab.device.storage.items
    tab = opened()
    guess(tab, WRONG[0], WRONG[0])
    assert "猜过了" in tab.html and rows(tab) == WRONG[:1]


def test_neither_a_reload_nor_a_second_tab_gives_a_guess_back():
    first = opened()
    second = opened(first.device.storage)
    guess(first, *WRONG[:2])
    guess(second, LINE)
    assert rows(second) == rows(opened(first.device.storage)) == WRONG[:2]
    guess(second, *WRONG[2:TRIES])
    again = opened(first.device.storage)
    assert not again.page.handle(Tap("put", "更")) and "没猜中" in again.html


def test_it_goes_on_past_midnight_and_yesterdays_can_be_finished_after_a_reload():
    tab = opened()
    guess(tab, WRONG[0])
    tab.device.day += 1
    guess(tab, WRONG[1])
    assert "第 365 期" in tab.html and "去猜今天的" in tab.html
    tab.page.handle(Visibility(hidden=False))
    assert "第 366 期" in tab.html and rows(tab) == []
    tab = opened(tab.device.storage, DAY + 1)
    tab.tap("other-day")
    guess(tab, LINE)
    assert "第 365 期 · 12月31日\n第 3 次猜中" in tab.html
    tab.tap("other-day")
    assert "第 366 期" in tab.html and "other-day" not in tab.html


def test_the_result_is_copied_from_a_field_and_the_first_screen_notes_it():
    tab = opened()
    guess(tab, "楼上一更" + WRONG[0][0], LINE)
    tab.tap("copy")
    assert tab.device.copied == ["shared"]
    assert re.search("(?s)<textarea[^>]*>(.*?)<", tab.html)[1].split("\n") == [
        "每日诗谜 第 365 期 · 12月31日",
        "第 2 次猜中",
        "⭕🔴🔴⭕➖",
        "🔴🔴🔴🔴🔴",
        tab.device.address_of("./#puzzle"),
    ]
    tab.page.handle(Visit(""))
    assert "猜过了" in tab.html
    tab.device.day += 1
    tab.page.handle(Visit(""))
    assert "猜过了" not in tab.html


def test_on_no_day_does_the_result_tell_the_line_and_every_day_has_its_clues():
    words = set()
    for puzzle in map(puzzle_on, range(FIRST_DAY + 730, FIRST_DAY + 730 + 366)):
        words.add(re.sub(r"\d|\W", "", shared_text(puzzle.after(puzzle.hidden.text), "")))
        riddle = Riddle.of(built_in_bank(), built_in_library(), puzzle)
        which, other = riddle.neighbour
        pair = puzzle.hidden.text + other if which == "下一句" else other + puzzle.hidden.text
        assert pair in bare("".join(riddle.poems[puzzle.hidden.poem].lines))
    assert words == {"每日诗谜第期月日第次猜中"}


def test_a_line_that_the_puzzle_has_shown_is_no_evidence_that_day():
    tab = opened()
    guess(tab, LINE)
    tab.page.handle(Visit("poem-p09-practice"))
    results = {}
    while "couplet-" in tab.html:
        question = tab.question
        tab.solve()
        results[question.lines[1]] = tab.page._learner.journal.memories()[question.id].last
    assert results[f"{LINE}。"] == "prompted"


@pytest.mark.parametrize("is_past", [False, True])
def test_a_merge_keeps_the_attempt_that_went_furthest_in_either_order(is_past):
    begun, over = Attempt(("甲", "乙", "丙")), Attempt(("丁",), is_over=True)
    for one, other in ((begun, over), (over, begun)):
        ours = Results(puzzles={1: one})
        ours.merge(Results(puzzles={1: other, 2: begun}), is_past=is_past)
        assert ours.puzzles == {1: over, 2: begun}


def test_only_the_nearest_days_are_kept_and_guesses_that_do_not_fit_are_passed_over():
    days = {DAY - n: [["？"], False] for n in range(100)}
    tab = opened(Storage(**{KEY: json.dumps({"format": 2, "puzzles": days})}))
    guess(tab, WRONG[0], WRONG[1])
    assert len(tab.save["puzzles"]) == PUZZLES_KEPT
    assert rows(opened(tab.device.storage)) == WRONG[:2]
