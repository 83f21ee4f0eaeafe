"""Children whose true knowledge is known play a term, and the record must tell the truth."""

import re
from functools import cache

import pytest

from benchmarks.children.minds import MINDS, Confuser
from benchmarks.children.playing import PLAYERS
from playproof.core.page import Fetched, Visit
from playproof.grownups.ui.page import make_page
from tests.games.poetry.ui.tab import bank_text
from tests.soak import SOAK

pytestmark = [pytest.mark.soak, pytest.mark.whole_checks, pytest.mark.parametrize("game", PLAYERS)]
every_child = pytest.mark.parametrize("child", MINDS)


@cache
def term(game, child, days=90 if SOAK else 22):
    return PLAYERS[game](MINDS[child], 1).play(days)


def standings(game, child):
    return [each.standing for each in term(game, child).journal().memories().values()]


@every_child
def test_a_review_is_called_finished_only_once_it_has_asked_all_that_it_announced(game, child):
    reviews = term(game, child).reviews
    assert all(each.announced == len(each.due) for each in reviews)
    assert all(each.due <= each.asked for each in reviews if each.is_called_finished)
    assert any(each.due for each in reviews)


def test_the_child_who_knows_everything_finishes_reviews_and_has_no_weak_item(game):
    assert any(e.due and e.is_called_finished for e in term(game, "knows everything").reviews)
    assert "shaky" not in (found := standings(game, "knows everything")) and "known" in found


@pytest.mark.parametrize("child", ["confuses a pair", "forgets", "guesses"])
def test_an_item_whose_last_answer_was_wrong_is_due_within_a_week(game, child):
    memories = (played := term(game, child)).journal().memories()
    assert all(memories[item].due <= day + 7 for item, day in played.missed_on.items())


@pytest.mark.slow
@pytest.mark.parametrize("child", ["guesses", "peeks"])
def test_a_child_who_knows_nothing_has_almost_nothing_called_known(game, child):
    """Over a whole term, since a short one has too few items for 2% to be even one."""
    found = [each.standing for each in term(game, child, 90).journal().memories().values()]
    assert found.count("known") < 0.02 * len(found)


@every_child
def test_the_record_counts_what_was_played(game, child):
    played = term(game, child)
    days, confusions = played.journal().days().values(), played.journal().confusions()
    assert sum(day.recalled + day.prompted for day in days) == played.right
    assert sum(day.lapsed for day in days) == played.wrong
    assert {each[:2]: each.times for each in confusions} == played.confusions


def test_the_report_opens_on_the_game_that_was_played_and_names_the_confused_pair_first(game):
    page = make_page(term(game, "confuses a pair").device)
    page.handle(Visit(""))
    page.handle(Fetched("../poetry/bank.json", bank_text()))
    first = re.search('class="confusions"><li>(.*?)</li>', "".join(page.render().values()))[1]
    words = ("apple", "pear") if game == "match3" else ("荷花", Confuser.PAIRS["p64-3a"])
    assert all(word in first for word in words)
