"""What a run writes into the journal, and the questions that come of it."""

import pytest

from playproof.core.page import Visibility, Visit
from playproof.games.poetry.proofreading import built_in_bank
from playproof.learning.record.journal import Confusion, Journal
from playproof.learning.record.profiles import FIRST_CHILD, Profiles
from tests.fakes import site
from tests.games.poetry.ui.tab import Tab


def journal(tab):
    return Journal(site(tab.device.storage), FIRST_CHILD, "poetry")


def results(tab):
    return [memory.last for memory in journal(tab).memories().values()]


def test_a_miss_stays_a_lapse_when_the_question_is_then_solved():
    tab = Tab()
    question = tab.question
    tab.miss()
    tab.solve(2)
    assert results(tab) == ["lapsed", "recalled"]
    confusion = Confusion(question.id, question.distractors[0], 1)
    assert list(journal(tab).confusions()) == [confusion]


@pytest.mark.parametrize("aid", ["eliminate", "panel insight"])
def test_a_hinted_answer_is_no_recall_even_after_starting_again(aid):
    tab = Tab()
    tab.tap(aid, "pause", "restart")
    tab.solve()
    assert results(tab) == ["hinted"]


def test_taking_up_a_saved_run_does_not_count_its_answers_again():
    tab = Tab()
    tab.solve(3)
    before = journal(tab).memories()
    tab.device.day += 1
    tab.page.handle(Visit("level-1"))
    assert len(before) == 3 and journal(tab).memories() == before


def test_the_review_is_eight_questions_with_those_due_first():
    tab = Tab("")
    keys = [question.id for level in (1, 2) for question in built_in_bank().level(level)]
    for key in keys:
        journal(tab).answer(tab.device.day - 1, key, "lapsed" if key in keys[-3:] else "recalled")
    tab.page.handle(Visit("review"))
    asked = []
    for _ in range(8):
        asked.append(tab.question.id)
        tab.solve()
    assert set(keys[-3:]) < set(asked) < set(keys) and len(set(asked)) == 8
    assert "result" in tab.page.render() and not journal(tab).due(tab.device.day)
    tab.page.handle(Visit("review"))
    assert "今天没有要复习的了" in tab.html


def test_what_storage_refused_outlasts_a_look_at_the_children():
    tab = Tab()
    tab.device.storage.full = True
    tab.solve(8)
    tab.page.handle(Visit(""))
    tab.tap("who", "child 1")
    tab.device.storage.full = False
    tab.page.handle(Visit(""))
    assert tab.save["best"]["1"]["stars"] == 3 and len(results(tab)) == 8


def test_a_tab_whose_child_was_removed_asks_who_is_playing():
    tab = Tab("")
    tab.tap("who", "newcomer", "avatar fox")
    profiles = Profiles(site(tab.device.storage))
    profiles.remove(profiles.last)
    tab.page.handle(Visibility(hidden=False))
    assert "谁来玩" in tab.html and "狐狸" not in tab.html
