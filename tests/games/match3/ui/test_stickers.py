"""The sticker book."""

import re

from playproof.core.page import Key, Tap, Visit
from playproof.games.match3.subject import SUBJECT
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.words import vocabulary
from playproof.learning.merging import merged
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD
from playproof.learning.sharing.shelf import Shelf
from tests.fakes import Device, Storage, at, site
from tests.games.match3.ui.screen import readable
from tests.games.match3.ui.test_textbook import BOOK, LEVEL, Tab
from tests.grownups.files.reading import understood

TODAY = Device().day
KNOWN, NEARLY = (20, 17, 12, 5), (20, 17, 12)
"""How many days ago a word was recalled."""


def recalled(words, days, storage=None):
    journal = Journal(site(storage := storage or Storage()), FIRST_CHILD, "match3")
    for word in words:
        for ago in days:
            journal.answer(TODAY - ago, word, "recalled")
    return storage


def places(tab, kind):
    """The ids of the places of one kind on the open page, by their meanings."""
    place = rf'id="(sticker-[\d-]+)" class="sticker {kind}[^>]*aria-label="(?:听一听：)?(\w+)'
    found = re.findall(place, tab.html())
    return {meaning: key for key, meaning in found}


def test_a_page_has_a_place_for_each_word_earned_on_its_way_or_vacant():
    tab = Tab("stickers", recalled(["pear"], [1], recalled(["apple"], KNOWN)))
    assert [*places(tab, "earned"), *places(tab, "growing")] == ["苹果", "梨"]
    assert len(places(tab, "vacant")) == 12 and "1/14" in tab.text()
    assert re.findall("[A-Za-z]{2,}", readable(tab.html("stickers"))) == []


def test_a_sticker_says_its_word_and_the_record_knows_that_it_was_heard():
    tab = Tab("stickers", recalled(["apple"], KNOWN))
    tab.press(places(tab, "earned")["苹果"])
    assert tab.device.voice.said == ["apple"]
    assert Journal(site(tab.device.storage), FIRST_CHILD, "match3").was_shown(TODAY, "apple")


def test_a_word_on_its_way_that_is_due_leads_to_the_review_unheard():
    tab = Tab("stickers", recalled(["pear"], NEARLY))
    assert "今日复习" in tab.press(places(tab, "growing")["梨"]).text()
    assert tab.device.voice.said == []


def test_the_review_that_makes_a_word_known_shows_its_sticker_and_the_book_cheers_once():
    tab = Tab("review", recalled(vocabulary().levels["zoo-1"].words, NEARLY))
    assert "新贴纸 +6" in tab.win_level().text()
    assert "有 6 张新贴纸" in tab.send(Visit("")).html()
    assert tab.press("to-stickers").html().count("arriving") == 6 and "动物园" in tab.text()
    assert "新贴纸" not in tab.press("back").html()
    assert "arriving" not in tab.reloaded("zoo").press("to-stickers").html()


def test_a_sticker_stays_when_its_word_is_forgotten_and_travels_in_a_merge():
    storage = Tab("", recalled(["apple"], KNOWN)).device.storage
    Journal(site(storage), FIRST_CHILD, "match3").answer(TODAY, "apple", "lapsed")
    assert [*places(Tab("stickers", storage), "earned")] == ["苹果"]
    other = Tab("", recalled(["pear"], KNOWN)).device.storage
    saves = merged(site(other).saves(), site(storage).saves(), {1: 1}, [SUBJECT], TODAY)
    both = Storage(**{at(key): text for key, text in saves.items()})
    assert Progress(site(both)).new_stickers == ["pear"]
    assert {*places(Tab("stickers", both), "earned")} == {"苹果", "梨"}


def test_a_list_has_a_page_and_its_stickers_outlast_it():
    own = understood("because 因为\ncat 猫").result().published()
    key = Shelf(site(storage := Storage())).add(own)
    tab = Tab("stickers", recalled([own.words[0].id], KNOWN, storage))
    assert [*places(tab, "earned")] == ["因为"] and f'href="#{key}"' in tab.html()
    storage.items = {k: text for k, text in storage.items.items() if key not in k}
    tab = tab.reloaded("stickers").send(Key("arrowleft"))
    assert "更多贴纸" in tab.text()
    assert tab.press(places(tab, "earned")["因为"]).device.voice.said == ["because"]


def test_a_book_that_is_not_at_hand_says_so_and_keeps_its_stickers():
    storage = recalled(["cold"], KNOWN, Tab(LEVEL).device.storage)
    tab = Tab("stickers", storage, lost=[BOOK]).send(Tap("page", "0"))
    assert "贴纸都还在" in tab.text() and "一共 1 张贴纸" in tab.html()
    tab.lost.clear()
    assert [*places(tab.press("retry"), "earned")] == ["寒冷的"] and "arriving" in tab.html()


def test_the_book_opens_at_the_land_that_the_child_came_from_and_leads_back():
    tab = Tab("sea").press("to-stickers")
    assert "海洋动物 0/12" in tab.text() and 'id="level-sea-1"' in tab.press("back").html()
