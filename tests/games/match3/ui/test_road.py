"""The road: where the avatar stands, what a win does, and that no star is lost."""

import re

import pytest

from playproof.core.page import Key, SpeechFailed, Tap, Visibility, Visit
from playproof.games.match3.ladder import ideas_of
from playproof.games.match3.results import Best
from playproof.games.match3.subject import SUBJECT
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.road import ONWARD_MS
from playproof.games.match3.words import vocabulary
from playproof.learning.merging import merged
from playproof.learning.record.profiles import Profiles
from tests.fakes import Storage, at, site
from tests.games.match3.ui.test_textbook import BOOK, LEVEL, UNIT, Tab, with_book

OLD_SAVE = '{"format":1,"best":{"fruit-1":{"orders":8,"moves":9},"fruit-2":{"orders":5,"moves":9}}}'


def having(stars):
    progress = Progress(site(storage := Storage()))
    for level, count in stars.items():
        progress.record(level, Best(8, 12))
        progress.add_stars(level, count)
    return storage


def stops(tab):
    return dict(re.findall(r'<a id="level-([^"]+)"(.*?)</a>', tab.html()))


def standing_at(tab):
    (level,) = (key for key, html in stops(tab).items() if "traveller" in html)
    assert "data-reveal" in stops(tab)[level]
    return level


def stars_on(tab, level):
    return stops(tab)[level].count("star.svg") - stops(tab)[level].count("empty")


def wait(tab):
    tab.page.elapse(ONWARD_MS)
    return tab.send(Visibility(False))


def test_every_level_is_an_open_stop_that_shows_its_ideas():
    roads = {key: each.levels for key, each in vocabulary().categories.items()}
    roads |= {e.units[0].id: [x for u in e.units for x in u.levels] for e in books().values()}
    tab = Tab()
    for route, levels in roads.items():
        shown = stops(tab.send(Visit(route)))
        assert standing_at(tab) == levels[0].id
        for level in levels:
            assert f'href="#{level.id}"' in shown[level.id]
            assert re.findall(r"idea-(\w+)\.svg", shown[level.id]) == [*ideas_of(level.id)]


def test_the_signposts_lead_through_every_category():
    tab, seen = Tab("fruit"), []
    while 'id="beyond"' in tab.html():
        seen += stops(tab)
        tab.press("beyond")
    assert [*seen, *stops(tab)] == list(vocabulary().levels)
    assert "sports-1" in stops(tab.press("before"))


@pytest.mark.parametrize(
    ("stars", "level"),
    [({"toys-2": 3}, "toys-1"), ({"toys-1": 1}, "toys-2"), ({"toys-1": 3, "toys-2": 2}, "toys-2")],
)
def test_the_avatar_stands_at_the_first_level_not_won_or_else_at_a_star_to_earn(stars, level):
    assert standing_at(Tab("toys", having(stars))) == level


@pytest.mark.parametrize(
    ("won", "category"),
    [([], "fruit"), (["fruit-1", "zoo-1"], "zoo"), (["toys-1", "toys-2"], "vehicles")],
)
def test_the_picker_has_the_avatar_where_the_child_left_off(won, category):
    html = Tab("", having(dict.fromkeys(won, 1))).html()
    assert re.findall(r'id="category-(\w+)" class="[^"]* here"', html) == [category]


def test_each_child_travels_with_their_own_avatar():
    storage = having({"fruit-1": 3})
    second = Profiles(site(storage)).add("fox")
    tab = Tab("fruit", storage).send(Tap("child", str(second.number)))
    assert "avatars/fox.svg" in stops(tab)["fruit-1"] and stars_on(tab, "fruit-1") == 0


def test_after_a_win_the_avatar_hops_on_and_the_next_level_opens():
    tab = with_book().send(Visit(LEVEL)).win_level()
    assert 'aria-label="3 颗星' in tab.html()
    tab.press("next")
    assert standing_at(tab) == f"{UNIT}-2" and "hopping" in tab.html() and stars_on(tab, LEVEL) == 3
    assert "Unit 3 · 第 2 关" in wait(tab).text()
    assert "hopping" not in tab.press("back").html() and tab.page.due_in() is None


@pytest.mark.parametrize(
    "inputs", [[Tap("home")], [Tap("next"), Key("tab")], [Tap("next"), Visibility(True)]]
)
def test_a_child_who_wants_the_road_or_has_gone_away_is_left_on_it(inputs):
    assert standing_at(wait(Tab("fruit-1").win_level().send(*inputs))) == "fruit-2"


@pytest.mark.parametrize(
    ("last", "then"),
    [(f"{UNIT}-4", f"{BOOK}-4-1"), ("treats-3", "toys-1"), ("places-2", "places-2")],
)
def test_the_end_of_a_land_is_a_place_to_rest(last, then):
    assert standing_at(wait(Tab(last).win_level().press("next"))) == then


def test_a_worse_round_takes_no_star_away_and_a_silent_one_earns_one():
    for before, after in ((3, 3), (0, 1)):
        tab = Tab("fruit-1", having({"fruit-1": before} if before else {})).press("start").settle()
        tab.send(SpeechFailed(tab.view.heard)).answer()
        while not tab.view.phase.is_over:
            tab.scene.restage()
            tab.send(SpeechFailed(tab.view.heard)).tap(2, 10).settle()
        assert 'aria-label="1 颗星' in tab.html()
        assert stars_on(tab.reloaded("fruit"), "fruit-1") == after


def test_a_level_won_before_stars_were_counted_has_one_and_can_earn_more():
    tab = Tab("fruit", Storage(**{at("child-1.match3"): OLD_SAVE}))
    assert (stars_on(tab, "fruit-1"), stars_on(tab, "fruit-2")) == (1, 0)
    assert stars_on(tab.send(Visit("fruit-1")).win_level().reloaded("fruit"), "fruit-1") == 3


def test_a_merge_keeps_the_most_stars_of_each_side():
    sides = [having({"fruit-2": 3, "fruit-3": 2}), having({"fruit-2": 2, "fruit-3": 3})]
    sides.append(Storage(**{at("child-1.match3"): OLD_SAVE}))
    for order in (sides, sides[::-1]):
        saves, *others = (site(each).saves() for each in order)
        for other in others * 2:
            saves = merged(saves, other, {1: 1}, [SUBJECT], 0)
        tab = Tab("fruit", Storage(**{at(key): text for key, text in saves.items()}))
        assert [stars_on(tab, f"fruit-{n}") for n in (1, 2, 3)] == [1, 3, 3]
