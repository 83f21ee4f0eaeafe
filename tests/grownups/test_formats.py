"""A saved file of every format version opens whole. Never regenerate one: add the next."""

import pytest

from playproof.games.match3.ui import progress as match3
from playproof.games.poetry.ui import progress as poetry
from playproof.grownups import backup
from playproof.learning import journal, links, lists, profiles
from playproof.learning.journal import Confusion, Day, Journal
from playproof.learning.profiles import Profile, Profiles
from playproof.learning.shelf import Shelf
from tests.fakes import Storage
from tests.games.poetry.ui.tab import Tab
from tests.released import BACKUP, BEFORE_PROFILES, FIXTURES


def test_every_format_has_its_fixtures():
    assert {each.FORMAT for each in (match3, poetry, backup, journal, lists, profiles)} == {1}


def test_progress_from_before_profiles_is_the_first_childs_whole():
    storage = Storage(**BEFORE_PROFILES)
    newcomer = Profiles(storage).add("fox")
    first = Profiles(storage).all[0]
    words, verse = match3.Progress(storage, first), poetry.Progress(storage, first)
    assert words.has_won("fruit-1") and words.muted
    assert verse.best(1) and len(verse.book("mistakes")) == len(verse.book("favourites")) == 1
    assert verse.unfinished(2) and not poetry.Progress(storage, newcomer).best(1)
    assert storage.items.items() >= BEFORE_PROFILES.items()
    assert "接着" in Tab("level-2", Storage(**BEFORE_PROFILES)).html


@pytest.mark.parametrize(("kind", "name", "size"), [("words", "三年级", 6), ("poems", "早读", 1)])
def test_a_list_opens_from_its_file_and_its_link(kind, name, size):
    own = lists.loads((FIXTURES / f"list-format-1-{kind}.json").read_text("utf-8"))
    assert (own.name, lists.size_of(own)) == (name, size)
    assert links.from_route((FIXTURES / f"link-format-1-{kind}.txt").read_text().strip()) == own


def test_a_backup_opens_with_its_profiles_journals_and_lists():
    storage = Storage(**backup.loads(BACKUP.read_bytes()).saves)
    first, second = Profiles(storage).all
    assert second == Profile(2, "fox", "小雨") == Profiles(storage).last
    assert len(Journal(storage, first, "poetry").memories()) == 10
    words = Journal(storage, second, "match3")
    assert (words.due(20_000), words.due(20_001)) == ([], ["pear"])
    assert list(words.confusions()) == [Confusion("pear", "apple", 1)]
    assert words.days() == {20_000: Day(300_000, 200_000, lapsed=1)}
    assert [own.name for own in Shelf(storage).all().values()] == ["三年级", "早读"]
