"""What each release wrote opens whole. Never regenerate a fixture: add the next."""

import json
from dataclasses import dataclass

import pytest

from playproof.core.page import Tap, Visibility, Visit
from playproof.games.match3.ui import progress as match3
from playproof.games.poetry.ui import progress as poetry
from playproof.grownups.backup import file as backup
from playproof.learning.record import journal, profiles
from playproof.learning.record.journal import Confusion, Day, Journal
from playproof.learning.record.profiles import FIRST_CHILD, Profile, Profiles
from playproof.learning.sharing import links, lists
from playproof.learning.storage.formats import Format
from playproof.learning.storage.saves import Save
from playproof.learning.storage.store import Store
from playproof.learning.subject import every_subject
from tests.fakes import Storage, site
from tests.games.match3.ui.screen import Screen
from tests.games.poetry.ui.tab import Tab
from tests.learning.devices import Grownup, holdings
from tests.released import BACKUP, BACKUP_WITH_LISTS, BEFORE_PROFILES, FIXTURES, WITH_LISTS

LINK = (FIXTURES / "link-format-1-two-senses.txt").read_text().strip()


def test_every_format_has_its_fixtures():
    games = [form.version for each in every_subject() for form in (each.results, each.lists)]
    assert games == [1, 3, 2, 2]
    assert [each.FORMAT.version for each in (backup, journal, profiles)] == [2, 3, 1]


def test_a_backup_of_format_2_opens_whole():
    teacher = Grownup().restore((FIXTURES / "backup-format-2.json").read_bytes())
    assert holdings(teacher.storage) == holdings(Grownup(Storage(**WITH_LISTS)).storage)
    assert len(teacher.lists) == 2 and "“草稿”还没有保存" in Grownup(teacher.storage, "lists").html


@pytest.mark.parametrize("version", [2, 3])
def test_a_journal_opens_whole_and_is_written_as_format_3(version):
    texts = {n: (FIXTURES / f"journal-format-{n}.json").read_text("utf-8").strip() for n in (2, 3)}
    entries, old = journal.FORMAT.loads(texts[version]), json.loads(texts[2])
    assert {key: list(entries.memory(key)[:8]) for key in entries.items} == old["items"]
    assert journal.FORMAT.dumps(entries) == texts[3]
    assert json.loads(texts[3]) | {"format": 2, "items": old["items"]} == old


def test_progress_from_before_profiles_is_the_first_childs_whole():
    store = site(storage := Grownup(Storage(**BEFORE_PROFILES)).storage)
    newcomer = Profiles(store).add("fox")
    words, verse = match3.Progress(store), poetry.Progress(store)
    assert words.has_won("fruit-1") and words.muted
    assert verse.best(1) and len(verse.book("mistakes")) == len(verse.book("favourites")) == 1
    assert not poetry.Progress(store, newcomer).best(1) and not storage.keys("playproof.")
    assert "接着" in Tab("level-2", Storage(**BEFORE_PROFILES)).html


@pytest.mark.parametrize(
    ("kind", "name", "size"), [("words", "三年级", "6"), ("poems", "早读", "1")]
)
def test_a_list_opens_from_its_file_and_its_link_under_its_old_key(kind, name, size):
    own = lists.loads((FIXTURES / f"list-format-1-{kind}.json").read_text("utf-8"))
    assert (own.name, own.summary[0]) == (name, size)
    assert f"playproof.list.{own.key}" in json.loads(BACKUP.read_bytes())["saves"]
    assert links.from_route((FIXTURES / f"link-format-1-{kind}.txt").read_text().strip()) == own


def test_a_backup_opens_with_its_profiles_journals_and_lists():
    teacher = Grownup().restore(BACKUP.read_bytes())
    first, second = Profiles(store := site(teacher.storage)).all
    assert second == Profile(2, "fox", "小雨")
    assert len(Journal(store, first, "poetry").memories()) == 10
    words = Journal(store, second, "match3")
    assert (words.due(20_000), words.due(20_001)) == ([], ["pear"])
    assert list(words.confusions()) == [Confusion("pear", "apple", 1)]
    assert words.days() == {20_000: Day(300_000, 200_000, lapsed=1)}
    assert [own.name for own in teacher.lists.values()] == ["三年级", "早读"]


def test_an_upgrade_keeps_every_answer_and_moves_what_was_done_with_lists_to_lasting_ids():
    store = site(Grownup(Storage(**WITH_LISTS)).storage)
    for game in ("match3", "poetry"):
        old, new = (
            json.loads(WITH_LISTS[f"playproof.{game}.journal"]),
            Journal(store, FIRST_CHILD, game),
        )
        assert {str(day): list(each[:6]) for day, each in new.days().items()} == old["days"]
    words = Journal(store, FIRST_CHILD, "match3").memories()
    old = json.loads(WITH_LISTS["playproof.match3.journal"])["items"]
    assert {key.partition("~")[0]: [*e[:6], *e[-2:]] for key, e in words.items()} == old
    assert list(poetry.Progress(store).book("mistakes")) == ["p17-1a"]
    assert Journal(store, FIRST_CHILD, "poetry").memories()["p17-1a"].lapses == 1


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_level_of_a_list_is_still_won_even_if_the_list_comes_back_only_later(is_deleted):
    saves = {k: text for k, text in WITH_LISTS.items() if not (is_deleted and ".list." in k)}
    screen = Screen(LINK, storage=Storage(**saves)).send(Tap("child", "1"))
    assert "第 1 关，已通过" in screen.html() and "第 2 关，已通过" not in screen.html()


def test_each_games_page_upgrades_its_own_saves_and_the_result_is_the_same():
    storage = Storage(**WITH_LISTS)
    Screen(storage=storage)
    assert "playproof.poetry" in storage.items and "playproof.match3" not in storage.items
    Tab(storage=storage)
    assert not storage.keys("playproof.")
    assert holdings(storage) == holdings(Grownup(Storage(**WITH_LISTS)).storage)


def test_a_backup_of_format_1_adds_nothing_to_the_device_that_it_came_from():
    teacher = Grownup(Storage(**WITH_LISTS))
    before = holdings(teacher.storage)
    assert holdings(teacher.restore(BACKUP_WITH_LISTS.read_bytes()).storage) == before


def test_a_tab_of_the_old_release_adds_its_results_and_harms_nothing():
    screen = Screen(storage=Storage(**WITH_LISTS))
    storage = screen.device.storage
    before = holdings(Grownup(storage).storage)["小雨"]
    for key in storage.keys("playproof."):  # As its restore would.
        storage.remove(key)
    storage.write("playproof.match3", '{"format":1,"best":{"zoo-1":{"orders":8,"moves":9}}}')
    screen.send(Visibility(hidden=False))
    assert holdings(storage)["小雨"] == (before[0], before[1] | {"zoo-1"})


def test_storage_with_no_room_for_the_upgrade_keeps_the_old_keys_and_shows_them():
    storage = Storage(**WITH_LISTS)
    storage.full = True
    before = (parent := Grownup(storage, "children")).html
    assert "三消过了 2 关" in before and storage.items == WITH_LISTS
    assert parent.send(Visit("backup"), Visit("children")).html == before


def test_two_sites_on_one_host_both_inherit_and_then_share_nothing():
    storage = Grownup(Storage(**WITH_LISTS)).storage
    Grownup(storage, "children").send(Tap("remove", "2"), Tap("really-remove"))
    other = Grownup(storage, address="https://school.example/other/grownups/")
    other.restore(BACKUP.read_bytes())
    assert [each.name for each in Profiles(Store(storage, "/other/")).all][:2] == ["小雨", "阳阳"]
    assert list(holdings(storage)) == ["小雨"] and len(Grownup(storage).lists) == 2


@dataclass
class Third:
    stars: int = 0


def test_a_save_goes_through_each_step_from_its_own_version_and_keeps_unknown_fields():
    form = Format(Third, [lambda old: {"n": old["count"]}, lambda old: {"stars": old["n"] * 3}])
    for text in ('{"format":1,"count":1}', '{"format":2,"n":1}', '{"format":3,"stars":3}'):
        save = Save(Storage(key=text), "key", form)
        assert (save.data, save.notice) == (Third(3), None)
    storage = Storage(key='{"format":3,"album":[1]}')
    Save(storage, "key", form).update(lambda data: setattr(data, "stars", 1))
    assert json.loads(storage.items["key"]) == {"format": 3, "stars": 1, "album": [1]}


def test_a_change_that_could_not_be_read_back_is_not_written_and_holds_up_no_other():
    save = Save(storage := Storage(), "key", Format(Third))
    save.update(lambda data: setattr(data, "stars", "many"))
    assert save.notice and not storage.items
    save.update(lambda data: setattr(data, "stars", 2))
    assert (storage.items, save.notice) == ({"key": '{"format":1,"stars":2}'}, None)
