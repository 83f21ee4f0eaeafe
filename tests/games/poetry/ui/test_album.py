"""Seals and the album, on a fake device."""

import json
import re

import pytest

from playproof.core.page import Fetched, Visit
from playproof.games.poetry import library
from playproof.games.poetry.own import Blanked, OwnPoem, PoemList
from playproof.games.poetry.proofreading import built_in_library
from playproof.games.poetry.results import Results, Stamp
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.rules.puzzle import FIRST_DAY
from playproof.games.poetry.ui.library.seals import impression
from playproof.learning.sharing.shelf import Shelf
from tests.fakes import Storage, at, site
from tests.games.poetry.ui.tab import KEY, Tab
from tests.games.poetry.ui.test_library import FIRST, SECOND, listed, opened, recite


def seals(tab):
    return re.findall('aria-label="印章：(.*?)"', tab.html)


def learn(tab, poem, verse):
    tab.page.handle(Visit(f"poem-{poem}-recite"))
    tab.tap("round 3")
    recite(tab, verse)


def test_a_seal_comes_only_with_the_whole_poem_and_keeps_its_first_date():
    tab = opened("poem-p56-recite")
    tab.device.day = FIRST_DAY
    tab.tap("round 3", "peek")
    recite(tab, FIRST + SECOND)
    assert seals(tab) == []
    learn(tab, "p56", FIRST + SECOND)
    assert seals(tab) == ["真面目"] and "得了一方" in tab.html
    tab.device.day += 40
    learn(tab, "p56", FIRST + SECOND)
    assert "得了一方" not in tab.html
    for route in ("poem-p56", "album"):
        tab.page.handle(Visit(route))
        assert seals(tab) == ["真面目"] and "2026年1月1日" in tab.html


def test_a_poem_learnt_before_there_were_seals_has_one_and_another_child_has_not():
    old = json.dumps({"format": 2, "by_heart": {"p04": True}})
    tab = opened("album", Storage(**{KEY: old}))
    assert seals(tab) == ["向天歌"] and "早已会背" in tab.html
    tab.page.handle(Visit(""))
    tab.tap("who", "newcomer", "avatar fox")
    tab.page.handle(Visit("album"))
    assert seals(tab) == [] and "向天歌" not in tab.html


def test_without_a_textbook_the_album_opens_where_the_most_seals_are():
    saved = json.dumps({"format": 2, "by_heart": dict.fromkeys(("p04", "p09", "p43"), True)})
    assert seals(opened("album", Storage(**{KEY: saved}))) == ["更上一层", "独钓"]


def test_every_poem_has_a_place_and_each_book_invites_one():
    tab, placed = opened("album"), set()
    for grade in range(10):
        tab.tap(f"leaf {grade}")
        placed.update(listed(tab))
        assert tab.html.count("背这首") == tab.html.count("<section")
    assert placed == built_in_library().pages.keys()


@pytest.mark.parametrize("is_past", [False, True])
def test_a_merge_keeps_every_seal_with_its_earliest_day(is_past):
    ours = Results(by_heart={"a": True, "b": True}, stamps={"a": Stamp(5), "b": Stamp(1)})
    stamps = {"a": Stamp(3), "b": Stamp(2), "c": Stamp(9)}
    ours.merge(Results(by_heart=dict.fromkeys("abc", True), stamps=stamps), is_past=is_past)
    assert (ours.stamps, [*ours.by_heart]) == ({**stamps, "b": Stamp(1)}, [*"abc"])


def test_every_seal_reads_downwards_and_from_right_to_left():
    for page in built_in_library().pages.values():
        cut = re.findall(r'(\S+) (\S+)\)">(.)</text>', impression(page.seal))
        in_order = sorted(cut, key=lambda each: (-round(float(each[0])), float(each[1])))
        assert "".join(each[2] for each in in_order) == page.seal


def with_list(title, *lines):
    storage, first = Storage(), lines[0]
    question = Blanked(f"{{0}}{first[2:]}", "", (first[:2],), ("甲乙", "丙丁", "戊己"), "词语")
    key = Shelf(site(storage)).add(PoemList("早读", (OwnPoem(title, "", lines, (question,)),)))
    tab = opened("album", storage)
    tab.page.handle(Visit(key))
    return tab, key


@pytest.mark.parametrize(("title", "seal"), [("苔花", "苔花"), ("<b>一首很长的题目", "白日")])
def test_a_teachers_poem_is_recited_for_a_seal_that_outlasts_its_list(title, seal):
    lines = ("白日不到处，青春恰自来。", "“苔花如米小，也学牡丹开。”")
    tab, key = with_list(title, *lines)
    (poem,) = listed(tab)
    tab.page.handle(Visit(f"poem-{poem}"))
    assert 'href="#lists"' in tab.html and "链接" not in tab.html
    learn(tab, poem, bare("".join(lines)))
    assert seals(tab) == [seal]
    tab.device.day += 7
    tab.page.handle(Visit("review"))
    assert tab.device.routes == [f"poem-{poem}-review"]
    del tab.device.storage.items[at(f"list.{key}")]
    tab = opened("album", tab.device.storage)
    tab.tap("leaf 0")
    assert seals(tab) == [seal] and poem not in listed(tab) and "<b>一首" not in tab.html


def test_a_teachers_copy_of_a_library_poem_earns_the_librarys_seal():
    tab, _ = with_list("夜思", "床前明月光，", "疑是地上霜！", "举头望明月，低头思故乡。")
    assert listed(tab) == ["p17"]


def test_prose_too_long_for_tiles_is_not_offered():
    assert listed(with_list("长句", "甲丙" + "字" * 40)[0]) == []


@pytest.mark.parametrize("task", ["practice", "recite"])
def test_a_first_graders_poem_starts_with_pinyin_which_has_its_own_switch(task):
    def has_pinyin(route):
        tab.page.handle(Visit(route))
        tab.page.handle(Fetched(library.FILE, built_in_library().dumps()))
        return 'aria-pressed="true"' in re.search('<[^>]*data-tap="pinyin"[^>]*>', tab.html)[0]

    tab = Tab("")
    assert not has_pinyin(f"poem-p56-{task}") and not has_pinyin("level-1")
    assert has_pinyin(f"poem-p17-{task}") and "chuáng" in tab.html
    tab.tap("pinyin")
    assert not has_pinyin(f"poem-p04-{task}") and not has_pinyin("level-1")
