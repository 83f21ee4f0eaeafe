from datetime import UTC, datetime, timedelta

import pytest
from fsrs import Card, Rating

from playproof.learning.record.journal import FORMAT, Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.record.schedule import Memory, after, scheduler
from tests.fakes import Storage

DAY = 20_000


def reviewed(*results):
    """Each on the day that it falls due."""
    memory = Memory(due=DAY)
    for result in results:
        memory = after(memory, result, memory.due)
    return memory


def test_the_due_days_are_those_of_one_fsrs_card_but_at_most_a_week_until_it_is_known():
    card, memory, start = Card(), Memory(due=DAY), datetime(2026, 9, 1, tzinfo=UTC)
    for is_recall in (True, True, False, True, False, False, True, True):
        now = start + timedelta(memory.due - DAY)
        card, _ = scheduler().review_card(card, Rating.Good if is_recall else Rating.Again, now)
        memory = after(memory, "recalled" if is_recall else "lapsed", memory.due)
        assert memory.due == min((card.due - start).days + DAY, memory.graded + 7)


def test_standing_follows_the_answers():
    assert reviewed("recalled").standing == "fresh"
    assert reviewed(*["recalled"] * 3).standing == "fresh"
    assert (known := reviewed(*["recalled"] * 4)).standing == "known" and known.due > DAY + 40
    assert after(None, "prompted", DAY).standing == "untested"
    assert reviewed("recalled", "recalled", "lapsed").standing == "shaky"
    assert reviewed("recalled", "recalled", "hinted").standing == "shaky"


def test_recalls_on_four_days_running_are_not_yet_knowing():
    memory = None
    for day in range(DAY, DAY + 4):
        memory = after(memory, "recalled", day)
    assert memory.standing == "fresh"


@pytest.mark.parametrize("recalls", range(1, 8))
def test_a_miss_is_due_within_a_week_even_on_the_day_of_a_recall(recalls):
    memory = reviewed(*["recalled"] * recalls)
    missed = after(memory, "lapsed", memory.graded)
    assert missed.due <= memory.graded + 7 and missed.stability < 10


def test_a_hint_brings_it_back_tomorrow_and_proves_nothing():
    known = reviewed("recalled", "recalled")
    hinted = after(known, "hinted", known.due)
    assert hinted == known._replace(asked=known.due, due=known.due + 1, last="hinted")
    assert after(hinted, "recalled", known.due) == hinted


def test_on_one_day_only_a_first_lapse_is_news():
    recalled = reviewed("recalled")
    assert after(recalled, "recalled", DAY) == recalled
    lapsed = after(recalled, "lapsed", DAY)
    assert (lapsed.lapses, lapsed.due) == (1, DAY + 1)
    assert after(lapsed, "lapsed", DAY) == after(lapsed, "recalled", DAY) == lapsed


def test_what_was_asked_under_a_clock_years_ahead_is_due_once_it_is_set_right():
    memory = after(Memory(), "recalled", DAY + 4000)
    assert memory.is_due(DAY)
    assert DAY < after(memory, "recalled", DAY).due < DAY + 30


@pytest.mark.parametrize("error", [-30_000, -9_858, -365, 45, 365])
def test_one_answer_under_a_wrong_clock_puts_the_next_review_off_no_further(error):
    def next_gap(second):
        journal = Journal(storage := Storage(), FIRST_CHILD, "match3")
        for day in (DAY, second, DAY + 2):
            journal.answer(day, "pear", "recalled")
        assert not Journal(storage, FIRST_CHILD, "match3").notice and not journal.notice
        return journal.memories()["pear"].due - DAY - 2

    assert 0 < next_gap(DAY + error) <= next_gap(DAY + 1)


@pytest.mark.parametrize("error", [-365, 365])
def test_a_wrong_clock_neither_stretches_a_known_items_interval_nor_makes_one_known(error):
    known = reviewed(*["recalled"] * 4)
    right, wrong = (after(known, "recalled", known.graded + days) for days in (1, error))
    assert (
        after(wrong, "recalled", known.graded + 2).due
        <= after(right, "recalled", known.graded + 2).due
    )
    memory = None
    for day in (DAY, DAY + error, DAY + 2, DAY + 3, DAY + 4):
        memory = after(memory, "recalled", day)
    assert memory.standing == "fresh"


@pytest.mark.parametrize(
    ("ours", "theirs", "streak"),
    [
        ({0: "recalled", 2: "recalled", 9: "recalled", 17: "recalled"}, {16: "lapsed"}, 1),
        ({0: "recalled", 2: "recalled", 9: "recalled", 16: "recalled"}, {18: "recalled"}, 5),
    ],
)
def test_two_devices_answers_join_into_one_run_and_joining_again_changes_nothing(
    ours, theirs, streak
):
    def entries(answers):
        storage = Storage()
        for day, result in answers.items():
            Journal(storage, FIRST_CHILD, "match3").answer(DAY + day, "pear", result)
        return FORMAT.loads(*storage.items.values())

    here, there = entries(ours), entries(theirs)
    for _ in range(2):
        here.merge(there, DAY + 20)
        assert here.memory("pear").streak == streak
