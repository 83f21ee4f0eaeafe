import json

import pytest

from playproof.games.match3.results import Best
from playproof.games.match3.ui.progress import Progress
from tests.fakes import Storage

KEY = "child-1.match3"
FORMAT_1 = '{"best": {"fruit-1": {"orders": 8, "moves": 11}}, "muted": true, "format": 1}'


def test_a_save_in_format_1_opens_whole():
    progress = Progress(Storage(**{KEY: FORMAT_1}))
    assert (progress.best("fruit-1"), progress.muted, progress.notice) == (Best(8, 11), True, None)


def test_more_orders_are_better_and_fewer_moves_break_a_tie():
    storage = Storage()
    progress = Progress(storage)
    results = [Best(5, 12), Best(8, 20), Best(7, 9), Best(8, 20), Best(8, 14)]
    assert [progress.record("zoo-1", result) for result in results] == [
        False,
        True,
        False,
        False,
        True,
    ]
    assert Progress(storage).best("zoo-1") == Best(8, 14)


def test_two_tabs_keep_each_others_results():
    storage = Storage()
    one, other = Progress(storage), Progress(storage)
    one.record("zoo-1", Best(8, 9))
    other.record("farm-1", Best(3, 12))
    other.record("zoo-1", Best(8, 15))
    assert json.loads(storage.items[KEY])["best"] == {
        "zoo-1": {"orders": 8, "moves": 9},
        "farm-1": {"orders": 3, "moves": 12},
    }


@pytest.mark.parametrize("text", ["{oops", "[]", '{"format": 1, "best": {"a": 3}}', '{"best": {}}'])
def test_a_damaged_save_is_set_aside_once_and_play_goes_on(text):
    storage = Storage(**{KEY: text, f"{KEY}.damaged-1": "older"})
    progress = Progress(storage)
    progress.record("zoo-1", Best(8, 9))
    assert "已另存" in progress.notice
    assert [storage.items.get(f"{KEY}.damaged-{n}") for n in (1, 2, 3)] == ["older", text, None]
    assert Progress(storage).has_won("zoo-1")


@pytest.mark.parametrize(
    ("text", "trouble"),
    [('{"format": 2}', None), (FORMAT_1, "full"), (FORMAT_1, "blocked"), ("{", "full")],
)
def test_a_save_that_cannot_be_updated_is_left_alone_and_play_goes_on(text, trouble):
    storage = Storage(**{KEY: text})
    storage.full, storage.blocked = trouble == "full", trouble == "blocked"
    progress = Progress(storage)
    progress.record("zoo-1", Best(8, 9))
    progress.refresh()
    assert progress.has_won("zoo-1") and progress.notice
    assert storage.items == {KEY: text}


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_a_result_that_could_not_be_written_is_saved_with_the_next_change(trouble):
    storage = Storage(**{KEY: FORMAT_1})
    setattr(storage, trouble, True)
    progress = Progress(storage)
    progress.record("zoo-1", Best(8, 9))
    setattr(storage, trouble, False)
    Progress(storage).record("farm-1", Best(3, 12))
    progress.toggle_mute()
    assert json.loads(storage.items[KEY])["best"].keys() == {"fruit-1", "farm-1", "zoo-1"}
    assert progress.notice is None


def test_retries_set_a_damaged_save_aside_only_once():
    class Cramped(Storage):
        def write(self, key, text):
            self.full = key == KEY
            super().write(key, text)

    storage = Cramped(**{KEY: "{"})
    Progress(storage).record("zoo-1", Best(8, 9))
    assert storage.items == {f"{KEY}.damaged-1": "{"}


def test_a_write_that_is_retried_keeps_another_tabs_better_result():
    storage = Storage()
    slow, storage.full = Progress(storage), True
    slow.record("zoo-1", Best(5, 12))
    storage.full = False
    Progress(storage).record("zoo-1", Best(8, 14))
    slow.refresh()
    assert Progress(storage).best("zoo-1") == Best(8, 14)
