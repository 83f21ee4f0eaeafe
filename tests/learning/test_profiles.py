import pytest

from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import FIRST_CHILD, KEY, Profiles
from tests.fakes import Storage


def two_children():
    storage = Storage()
    profiles = Profiles(storage)
    second = profiles.add("fox")
    for child, word in ((FIRST_CHILD, "apple"), (second, "pear")):
        Journal(storage, child, "match3").answer(1, word, "recalled")
    return storage, profiles, second


def words_of(storage):
    return [list(Journal(storage, each, "match3").memories()) for each in Profiles(storage).all]


def test_a_new_device_has_one_child_and_nothing_is_written():
    storage = Storage()
    assert Profiles(storage).all == [FIRST_CHILD] and not storage.items


def test_each_child_has_a_journal_of_their_own():
    assert words_of(two_children()[0]) == [["apple"], ["pear"]]


@pytest.mark.parametrize(("gone", "left"), [(0, "pear"), (1, "apple")])
def test_removing_a_child_removes_that_child_alone(gone, left):
    storage, profiles, _ = two_children()
    profiles.remove(child := profiles.all[gone])
    assert words_of(storage) == [[left]]
    profiles.erase(child)
    assert words_of(storage) == [[left]] and len(storage.items) == 2


def test_a_number_is_not_used_twice():
    _, profiles, second = two_children()
    profiles.remove(second)
    profiles.erase(second)
    assert profiles.add("fox").number == second.number + 1


def test_children_outlive_damage_to_the_list_of_them():
    storage, _, _ = two_children()
    storage.items[KEY] = '{"format": 1, "children": ['
    assert words_of(storage) == [["apple"], ["pear"]]


def test_two_tabs_that_each_add_a_child_keep_both():
    storage = Storage()
    one, other = Profiles(storage), Profiles(storage)
    one.add("fox")
    other.add("owl")
    assert [each.avatar for each in Profiles(storage).all] == ["panda", "fox", "owl"]
