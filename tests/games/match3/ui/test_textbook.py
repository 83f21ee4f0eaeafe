"""Choosing a book, playing its units, and reviewing its words."""

import json
import re
from functools import cache
from itertools import combinations

import pytest

from playproof.core.page import Fetched, Tap, Visit
from playproof.core.replay import parse_replay
from playproof.games.match3.book_pack import file_of
from playproof.games.match3.clips import clip_of
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.packing import book_levels, packs
from playproof.games.match3.spec import SPEC
from playproof.games.match3.subject import SUBJECT
from playproof.games.match3.textbooks.books import Entry, books, picture_of
from playproof.games.match3.textbooks.clashes import clash
from playproof.learning.merging import merged
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD, Profiles
from tests.fakes import Storage, at, site
from tests.games.match3.ui.screen import Screen, readable

BOOK, OTHER = "pep2012-4b", "pep2012-6b"
UNIT, LEVEL = f"{BOOK}-3", f"{BOOK}-3-1"


@cache
def pack_files():
    return {path: data.decode() for each in packs().values() for path, data in each.files.items()}


class Tab(Screen):
    """It follows its own changes of address, and is sent each pack that is not `lost`."""

    def __init__(self, route="", storage=None, lost=(), replay=None):
        self.lost, self.asked = dict.fromkeys(map(file_of, lost)), []
        super().__init__(route, replay, storage)

    def send(self, *events):
        for event in events:
            self.page.handle(event)
            self.asked += (paths := [e for e in self.device.fetched if e in pack_files()])
            routes, self.device.routes, self.device.fetched = self.device.routes, [], []
            self.send(*(Fetched(each, self.lost.get(each, pack_files()[each])) for each in paths))
            self.send(*map(Visit, routes))
        return self

    def press(self, element_id):
        (tag,) = re.findall(f'<[^>]* id="{element_id}"[^>]*>', self.html())
        if tap := re.search('data-tap="([^"]*)"', tag):
            return self.send(Tap(*tap[1].split(" ", 1)))
        return self.send(Visit(re.search('href="#([^"]*)"', tag)[1]))

    def reloaded(self, route="", **more):
        return Tab(route, self.device.storage, **more)

    def win_level(self):
        self.press("start").skip_lessons().play_on(lambda view: False, "lock-lover")
        assert "通关啦" in self.text()
        return self


def with_book(book=BOOK):
    return Tab().press("other-menu").press(f"book-{book}")


def make_due(storage, ids):
    journal = Journal(site(storage), FIRST_CHILD, "match3")
    for key in ids:
        journal.answer(19_999, key, "lapsed")


def test_a_newcomer_gets_the_categories_at_once_and_fetches_no_book():
    tab = Tab()
    assert "category-fruit" in tab.html() and "wenkai" not in tab.html()
    assert tab.asked == tab.device.prefetched == []


def test_a_book_is_chosen_once_and_a_unit_is_then_one_tap_away():
    tab = with_book().reloaded()
    assert "四年级下册" in tab.text() and tab.asked == [file_of(BOOK)]
    assert re.findall(r'href="#(pep[^"]*)"', tab.html()) == [e.id for e in books()[BOOK].units]
    assert "Unit 3" in tab.press("unit-3").text() and f'href="#{LEVEL}"' in tab.html()


def test_the_categories_and_their_stars_stay_one_tap_away():
    tab = Tab("fruit-1").win_level().send(Visit("books")).press(f"book-{BOOK}")
    assert "水果，已通过 1 /" in tab.press("other-menu").html()
    assert "category-fruit" in tab.press("category-fruit").press("back").html()
    assert "unit-3" in tab.press("other-menu").html()


def test_the_book_can_be_changed_or_given_up_and_its_stars_stay():
    tab = with_book().send(Visit(LEVEL)).win_level().send(Visit(""))
    assert "六年级下册" in tab.press("to-chooser").press(f"book-{OTHER}").reloaded().text()
    assert "category-fruit" in tab.press("to-chooser").press("no-book").reloaded().html()
    assert "天气，已通过 1 /" in tab.press("other-menu").press(f"book-{BOOK}").html()


def test_each_child_has_a_book_of_their_own():
    tab = with_book()
    second = Profiles(site(tab.device.storage)).add("fox")
    assert "category-fruit" in tab.reloaded().send(Tap("child", str(second.number))).html()
    assert "unit-3" in tab.reloaded().send(Tap("child", "1")).html()


def test_a_merge_brings_a_book_but_does_not_replace_one():
    def opens_on(ours, theirs):
        saves = merged(
            *(site(e.device.storage).saves() for e in (ours, theirs)), {1: 1}, [SUBJECT], 0
        )
        return Tab("", Storage(**{at(key): text for key, text in saves.items()}))

    theirs = with_book().send(Visit(LEVEL))
    assert "四年级下册" in opens_on(Tab(), theirs).text()
    both = opens_on(with_book(OTHER), theirs)
    assert "六年级下册" in both.text() and file_of(BOOK) in both.asked


def test_a_book_that_this_site_lacks_is_passed_over_and_kept():
    key, save = at("child-1.match3"), '{"format":1,"book":"pep2030-9a","opened":["../x"]}'
    tab = Tab("", Storage(**{key: save})).send(Tap("mute"))
    assert "category-fruit" in tab.html() and "pep2030-9a" in tab.device.storage.items[key]


def test_a_units_link_opens_it_and_leaves_the_chosen_book_alone():
    tab = with_book(OTHER).reloaded(UNIT)
    assert f'id="level-{LEVEL}" class="stop next"' in tab.html()
    assert "四年级下册" in tab.text() and "六年级下册" in tab.reloaded().text()
    assert "四年级下册" in tab.press("back").press("adopt").reloaded().text()


@pytest.mark.parametrize("route", [f"{BOOK}-9", f"{UNIT}-99", "pep1999-4b-3"])
def test_a_link_to_no_unit_says_so(route):
    assert "没有找到这个单元" in Tab(route).text()


@pytest.mark.parametrize("instead", [None, "<html>Sign in to the Wi-Fi", '{"units":[[1]]}'])
def test_a_pack_that_does_not_come_is_explained_and_loses_nothing(instead):
    tab = with_book().send(Visit(LEVEL)).press("start").play_on(lambda v: v.orders_done == 2)
    tab.send(Visit("books")).lost[file_of(OTHER)] = instead
    saves = dict(tab.device.storage.items)
    assert "六年级下册没有下载好" in tab.press(f"book-{OTHER}").text()
    assert "选课本" in tab.press("to-chooser").text()
    offline = tab.reloaded(LEVEL, lost=[BOOK])
    assert "四年级下册没有下载好" in offline.text() and tab.device.storage.items == saves
    assert "category-fruit" in tab.reloaded(lost=[BOOK]).press("to-topics").html()
    offline.lost.clear()
    assert "接着上次" in offline.press("retry").text() and offline.view.orders_done == 2


def test_the_offline_copy_gets_the_chosen_book_whole_and_of_another_only_the_linked_unit():
    def files(entries):
        pictures = (picture_of(each) for each in entries if not each.unplayable)
        named = {f"pictures/{name}.svg" for name in pictures if not meaning_on(name)}
        return named | {clip_of(each.spoken) for each in entries} - {""}

    own = {file_of(BOOK), f"packs/{BOOK}.woff2"}
    sentences = {f"sentences/{BOOK}-5-2/{each.word}.mp3" for each in book_levels()[f"{BOOK}-5-2"]}
    whole = files(books()[BOOK].entries.values()) | own | sentences
    assert {*with_book().device.prefetched} == whole
    unit, linked = books()[BOOK].units[2], {*Tab(UNIT).device.prefetched}
    assert files(unit.entries) | own <= linked < {*with_book().device.prefetched}


def test_a_meaning_is_written_on_its_tile_and_no_english_is():
    level, words = next(
        (key, words)
        for key, words in book_levels().items()
        if any(meaning_on(each.picture) for each in words)
    )
    tab = Tab(level).press("start").settle().answer()
    written = next(each.meaning for each in words if meaning_on(each.picture))
    assert written in "".join(re.findall("<text[^>]*>(.*?)<", tab.html("tiles")))
    assert not re.search("[a-z]{2}", readable(tab.html("tiles")))
    assert f"packs/{level[:10]}.woff2" in tab.html("glyphs")


def test_an_unplayable_word_can_be_heard_and_never_falls_due():
    unit = next(u for b in books().values() for u in b.units if u.playable != u.entries)
    entry = next(each for each in unit.entries if each.unplayable)
    tab = Tab(unit.id).press("say-0")
    assert tab.device.voice.said == [entry.spoken] and entry.meaning in tab.text()
    assert not Journal(site(tab.device.storage), FIRST_CHILD, "match3").memories()


def test_a_word_that_is_said_like_another_is_recorded_as_itself():
    level, words = next(e for e in book_levels().items() if "read~past" in [w.id for w in e[1]])
    tab = Tab(level).press(f"word-{[each.id for each in words].index('read~past')}")
    journal = Journal(site(tab.device.storage), FIRST_CHILD, "match3")
    assert tab.device.voice.said == ["red"] and journal.was_shown(tab.device.day, "read~past")
    assert SUBJECT.report.labeller("", [])("read~past").text == "read"


def test_a_books_replay_is_the_one_that_the_command_line_plays_and_needs_no_pack():
    text = Tab(LEVEL).win_level().page.replay()
    assert json.loads(text)["options"] == SPEC.new(0, {"level": LEVEL}).options
    assert parse_replay(text, lambda _: SPEC).play()[1].won
    watcher = Tab("replay", replay=text)
    assert watcher.asked == [] and "white-question-mark" not in watcher.html()


def test_the_words_of_an_earlier_book_are_reviewed_and_named_in_the_report():
    tab = with_book().send(Visit(LEVEL), Visit("books")).press(f"book-{OTHER}")
    words = book_levels()[LEVEL]
    make_due(tab.device.storage, [each.id for each in words])
    tab = tab.reloaded()
    assert "今日复习，6 个单词" in tab.html()
    tab.press("review").press("start").settle()
    assert {*tab.view.words} == {each.word for each in words}
    assert "还记得吗" in tab.reloaded("review").send(Tap("resume")).settle().text()
    label = SUBJECT.report.labeller("", [])
    assert [label(each.id).note for each in words] == [each.meaning for each in words]


def test_a_review_without_a_pack_says_so_and_keeps_its_words_due():
    tab = Tab(LEVEL)
    make_due(tab.device.storage, ["cold"])
    offline = tab.reloaded(lost=[BOOK])
    assert "都复习完了" not in offline.html()
    assert "课本没有下载好" in offline.press("review").text()
    assert "今日复习，1 个单词" in tab.reloaded().html()


@pytest.mark.parametrize("way", ["sound", "look", "mean"])
def test_a_review_keeps_apart_alike_words_of_two_books(way):
    ours, theirs = (
        [e for e in books()[b].entries.values() if not e.unplayable] for b in (BOOK, OTHER)
    )
    pairs = [(a, b) for a in ours for b in theirs if a != b and clash(a, b) == way]
    assert pairs
    for pair in pairs[:: 1 + len(pairs) // 6]:
        tab = Tab(LEVEL).send(Visit(f"{OTHER}-1-1"))
        make_due(tab.device.storage, [each.id for each in pair])
        level = tab.reloaded("review").page._level
        known = books()[BOOK].entries | books()[OTHER].entries
        entries = [known.get(each.id, Entry(each.word, each.meaning)) for each in level.kinds]
        asked = next(each for each in entries if each.spoken == level.asks[0])
        for group in (entries[:6], [asked, *entries[6:8]]):
            assert [each for each in combinations(group, 2) if clash(*each)] == []


def test_a_tap_on_a_picture_of_a_unit_tells_its_meaning():
    tab = Tab(LEVEL)
    assert "点一点，听一听" in tab.text() and "寒冷的" not in tab.text()
    assert "寒冷的" in tab.press("word-1").text()
    assert "点一点，听一听" in Tab("fruit-1").press("word-1").text()
