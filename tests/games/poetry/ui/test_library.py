"""The library, a poem's page, practice and reciting, on a fake device."""

import json
import re
from html import unescape

import pytest

from playproof.core.page import Edit, Fetched, Key, Tap, Visit
from playproof.games.poetry import library
from playproof.games.poetry.practice import groups_of
from playproof.games.poetry.proofreading import built_in_bank, built_in_library
from playproof.games.poetry.results import FORMAT, Results
from playproof.games.poetry.rules.clauses import bare
from playproof.games.poetry.subject import SUBJECT
from playproof.grownups.report.findings import find
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from tests.fakes import Storage, at, site
from tests.games.poetry.ui.tab import KEY, Tab, bank_text

FIRST, SECOND = "横看成岭侧成峰远近高低各不同", "不识庐山真面目只缘身在此山中"


def opened(route, storage=None):
    tab = Tab(route, storage)
    tab.page.handle(Fetched(library.FILE, built_in_library().dumps()))
    return tab


def text_of(html):
    return unescape(re.sub("<i .*?</i>|<[^>]*>", "", html))


def listed(tab):
    return re.findall('href="#poem-([^"]*)"', tab.html)


def recite(tab, characters):
    for character in characters:
        tab.page.elapse(350)
        free = f'class="tile (?:free|wrong)" data-tap="(tile \\d+)"[^>]*aria-label="{character}"'
        tab.tap(re.search(free, tab.html)[1])
    tab.page.elapse(350)


def journal_of(tab):
    return Journal(site(tab.device.storage), FIRST_CHILD, "poetry")


def results_of(tab):
    return {key: memory.last for key, memory in journal_of(tab).memories().items()}


def test_the_pages_are_fetched_only_when_wanted_and_then_kept_for_offline():
    tab = Tab("")
    tab.page.handle(Visit("poem-p56-practice"))
    assert tab.device.fetched == ["bank.json"]
    tab.page.handle(Visit("library"))
    tab.page.handle(Fetched(library.FILE, "<html>请登录</html>"))
    tab.tap("retry")
    tab.page.handle(Fetched(library.FILE, built_in_library().dumps()))
    assert tab.device.fetched == ["bank.json", library.FILE, library.FILE]
    assert listed(tab) and [*tab.device.prefetched] == [library.FILE, "packs/library.woff2"]


def test_the_chosen_grade_and_term_are_remembered():
    tab = opened("library")
    assert "p56" not in listed(tab)
    tab.tap("shelf 4-1")
    assert "p56" in listed(opened("library", tab.device.storage))


def test_the_shelf_follows_the_english_book_until_one_is_chosen():
    storage = Storage(**{at("child-1.match3"): '{"format":2,"book":"pep2012-4b"}'})
    tab = opened("library", storage)
    assert "<h2>四年级下册</h2>" in tab.html
    tab.tap("shelf 4-1")
    assert "<h2>四年级上册</h2>" in opened("library", storage).html


def test_every_poem_is_on_a_shelf_and_under_its_author():
    tab, by_grade, by_author = opened("library"), set(), set()
    for shelf in ["others", *(f"{grade}-{term}" for grade in range(1, 10) for term in (1, 2))]:
        tab.page.handle(Tap("shelf", shelf))
        by_grade.update(listed(tab))
    tab.page.handle(Visit("authors"))
    for route in re.findall('href="#(author-[^"]*)"', tab.html):
        tab.page.handle(Visit(route))
        by_author.update(listed(tab))
    assert by_grade == by_author == set(built_in_bank().poems)


def test_typing_leaves_the_field_alone_and_is_found_again_after_a_poem():
    tab = opened("library")
    field = tab.page.render()["finder"]
    assert not tab.page.handle(Key("m"))
    tab.page.handle(Edit("search", "", "ti'xi'lin"))
    assert (listed(tab), tab.page.render()["finder"]) == (["p56"], field)
    tab.page.handle(Visit("poem-p56"))
    tab.page.handle(Visit("library"))
    assert listed(tab) == ["p56"]


@pytest.mark.parametrize("route", ["poem-zz9", "poem-", "poem-p56-sing", "poem-zz9-practice"])
def test_a_link_to_no_poem_says_so(route):
    assert "诗库里没有这首诗" in opened(route).html


def test_a_page_has_everything_and_what_it_shows_is_no_recall_today():
    tab, page = opened("poem-p56"), built_in_library().pages["p56"]
    text = text_of(tab.html)
    assert all(each in text for each in (*page.plain, *page.notes.values()))
    assert built_in_library().authors["苏轼"] in text and ">héng</i><b>横<" in tab.html
    tab.page.handle(Visit("poem-p56-practice"))
    tab.solve(len(groups_of(built_in_bank(), "p56")[0]))
    assert set(results_of(tab).values()) == {"prompted"}
    tab.tap("finish")
    assert "poem" in tab.page.render()


def test_practice_asks_each_question_of_a_long_poem_once_and_survives_a_reload():
    tab, asked = Tab("poem-h18-practice"), []
    while "result" not in tab.page.render():
        asked.append(tab.question.id)
        tab.solve()
        if len(asked) == 1:
            tab = Tab("poem-h18-practice", tab.device.storage)
            tab.tap("resume")
            tab.page.elapse(720)
        if 'data-tap="onward"' in tab.html:
            tab.tap("onward")
    assert sorted(asked) == sorted(k for k in built_in_bank().entries if k.startswith("h18-"))
    assert len(asked) > 8 and KEY not in tab.device.storage.items


def test_with_nothing_shown_the_page_holds_none_of_the_verse():
    tab = opened("poem-p56-recite")
    tab.tap("round 3", "pinyin")
    assert bare(re.sub("<[^>]*>", "", tab.page.render()["recital"])) == ""


def test_reciting_survives_a_reload_with_its_slips():
    tab = opened("poem-p56-recite")
    tab.tap("round 3")
    recite(tab, "横看峰")
    tab = opened("poem-p56-recite", tab.device.storage)
    assert bare(text_of(tab.page.render()["recital"])) == "横看"
    recite(tab, FIRST[2:] + SECOND)
    assert results_of(tab) == {"p56-line-1": "lapsed", "p56-line-2": "recalled"}
    assert "就差一点" in tab.html and not tab.save["by_heart"]


def test_a_double_tap_does_not_land_on_the_next_clause():
    tab = opened("poem-p56-recite")
    tab.tap("round 3")
    recite(tab, FIRST[:6])
    tab.tap(re.search('data-tap="(tile .)"[^>]*aria-label="峰"', tab.html)[1])
    assert not tab.page.handle(Tap("tile", "0"))


def test_recited_lines_reach_the_report_and_come_back_in_review():
    tab = opened("poem-p56")
    tab.page.handle(Visit("poem-p56-recite"))
    tab.tap("round 3")
    recite(tab, FIRST + SECOND)
    assert tab.save["by_heart"] == {"p56": True}
    found = find(journal_of(tab), SUBJECT.report.labeller(bank_text(), []), tab.device.day)
    standings = [(bare(each.label.text), each.memory.standing) for each in found.items]
    assert standings == [(FIRST, "fresh"), (SECOND, "fresh")]
    tab.device.day += 7
    tab.page.handle(Visit(""))
    assert "今日复习<small>2<" in tab.html
    tab.page.handle(Visit("review"))
    assert tab.device.routes == ["poem-p56-review"]
    tab.page.handle(Visit(tab.device.routes.pop()))
    tab.tap("peek")
    recite(tab, FIRST + SECOND)
    assert results_of(tab) == {"p56-line-1": "hinted", "p56-line-2": "recalled"}
    assert journal_of(tab).due(tab.device.day) == []


def test_reciting_a_line_settles_the_due_questions_on_it_and_no_others():
    tab = opened("poem-p56-practice")
    tab.solve(len(asked := groups_of(built_in_bank(), "p56")[0]))
    tab.device.day += 7
    for event in (Visit("poem-p56-recite"), Fetched(library.FILE, built_in_library().dumps())):
        tab.page.handle(event)
    tab.tap("round 3")
    recite(tab, FIRST)
    later = {each.id for each in asked if bare("".join(each.lines)) == SECOND}
    assert set(journal_of(tab).due(tab.device.day)) == later != {each.id for each in asked}


def test_a_backup_brings_what_is_known_by_heart_and_where_reciting_stood():
    saved = {"format": 2, "by_heart": {"p56": True}, "reciting": {"p17": [1, 2, 0, [3], []]}}
    ours, theirs = Results(textbook="3-1"), FORMAT.loads(json.dumps({**saved, "textbook": "4-1"}))
    ours.merge(theirs, is_past=False)
    assert (ours.by_heart, ours.reciting, ours.textbook) == ({"p56": True}, theirs.reciting, "3-1")


def test_candidates_have_pinyin_only_while_it_is_on():
    tab = Tab()
    assert "huā" not in tab.html
    tab.tap("pinyin")
    readings = re.findall(">([^<]*)</i>", tab.page.render()["choices"])
    assert sorted(readings) == ["hé huā", "jú huā", "méi huā", "táo huā"]


def test_authors_stand_in_the_order_of_their_dynasties():
    dynasties = re.findall('class="dynasty"><h2>(.*?)<', opened("authors").html)
    assert dynasties.index("南朝宋") < dynasties.index("唐") < dynasties.index("宋")
    assert dynasties[-2:] == ["清", "年代不详"]


def test_a_long_poem_goes_by_passages_and_its_end_shows_a_slip_in_any_of_them():
    tab, lines = opened("poem-m31-recite"), built_in_bank().poems["m31"].lines
    tab.tap("round 4", "round 8", "peek")
    assert tab.html.count('id="line-') == 5
    recite(tab, bare("".join(lines)))
    assert re.findall('id="line-(.)" class="flawed"', tab.html) == ["0"]
