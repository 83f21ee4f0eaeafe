"""Watching a replay, on each game's page."""

import json

import pytest

from playproof.core.page import Fetched, Key, Tap, Visibility, Visit
from playproof.core.theatre import NEXT_FRAME, Mix
from playproof.games.match3.ui import page as match3
from playproof.games.poetry.ui import page as poetry
from playproof.games.village.ui import page as village
from tests.fakes import Device
from tests.games.poetry.ui.tab import bank_text
from tests.released import FIXTURES

PAGES = {"match3": match3, "poetry": poetry, "village": village}
PAUSE_SCREENS = {"match3": 'data-tap="resume"', "poetry": 'id="paused"'}
AWAY_AND_BACK = (Visibility(hidden=True), Visibility(hidden=False))


def wait(ms):
    return {"type": "wait", "ms": ms}


class Viewer:
    def __init__(self, game, actions=None):
        replay = json.loads((FIXTURES / f"replay-format-1-{game}-rules-1.json").read_bytes())
        if actions:
            replay.update(actions=actions, result=None)
        self.device = Device()
        self.page = PAGES[game].make_page(self.device, json.dumps(replay))
        sheets = [Fetched(sheet, "") for sheet in self.device.theatre.loaded]
        bank = [Fetched("bank.json", bank_text())] if game == "poetry" else []
        self.send(Visit("replay"), *sheets, *bank, Tap("start"))

    def send(self, *events):
        for event in events:
            self.page.handle(event)
        return self

    @property
    def html(self):
        return "".join(map(str, self.page.render().values()))

    def is_playing(self):
        before = self.page.replay()
        self.page.elapse(100)
        has_moved = self.page.replay() != before
        assert has_moved == (self.page.due_in() is not None)
        return has_moved


@pytest.mark.parametrize(
    ("game", "pause", "resume"),
    [
        *((game, Key("escape"), Key("escape")) for game in PAGES),
        *((game, Tap("pause"), Tap("resume")) for game in PAUSE_SCREENS),
        ("poetry", Key("p"), Key("p")),
    ],
)
def test_the_viewer_can_pause_and_resume(game, pause, resume):
    viewer = Viewer(game)
    assert viewer.is_playing()
    assert not viewer.send(pause).is_playing()
    assert viewer.send(resume).is_playing()


@pytest.mark.parametrize(("game", "screen"), PAUSE_SCREENS.items())
def test_a_pause_shows_the_pause_screen_and_outlasts_a_hidden_tab(game, screen):
    viewer = Viewer(game).send(Key("escape"), *AWAY_AND_BACK)
    assert screen in viewer.html and not viewer.is_playing()
    assert screen not in viewer.send(Tap("resume")).html


@pytest.mark.parametrize("game", ["match3", "village"])
def test_a_replay_stops_while_its_tab_is_hidden(game):
    viewer = Viewer(game)
    assert not viewer.send(Visibility(hidden=True)).is_playing()
    assert viewer.send(Visibility(hidden=False)).is_playing()


def test_after_a_hidden_tab_the_poetry_game_waits_to_be_resumed():
    viewer = Viewer("poetry").send(*AWAY_AND_BACK)
    assert PAUSE_SCREENS["poetry"] in viewer.html and not viewer.is_playing()
    assert viewer.send(Tap("resume")).is_playing()


@pytest.mark.parametrize("stop", [Key("escape"), Visibility(hidden=True)])
def test_the_village_is_silent_while_stopped_and_goes_on_when_its_tab_is_back(stop):
    viewer = Viewer("village")
    mixes = viewer.device.theatre.mixes
    music = mixes[-1]
    viewer.send(stop)
    assert mixes[-1] == Mix({}) != music
    viewer.send(*AWAY_AND_BACK)
    assert mixes[-1] == music and viewer.is_playing()


@pytest.mark.parametrize("game", PAUSE_SCREENS)
def test_a_note_says_whether_the_replay_has_ended_and_nothing_is_saved(game):
    viewer = Viewer(game)
    while (due := viewer.page.due_in()) is not None:
        assert "正在回放" in viewer.html
        viewer.page.elapse(max(due, 2000))
    assert "回放结束" in viewer.html and "正在回放" not in viewer.html
    assert viewer.device.storage.items == {}


@pytest.mark.parametrize("game", PAUSE_SCREENS)
def test_a_break_that_the_player_took_is_skipped(game):
    viewer = Viewer(game, [{"type": "pause"}, wait(60_000), {"type": "resume"}, wait(500)])
    viewer.page.elapse(0)
    viewer.page.elapse(499)
    assert viewer.page.due_in() == 1


@pytest.mark.parametrize(
    ("game", "due"), [("match3", None), ("poetry", None), ("village", NEXT_FRAME)]
)
def test_after_an_unfinished_run_only_the_village_is_still_drawn(game, due):
    viewer = Viewer(game, [wait(100)])
    viewer.page.elapse(5000)
    assert viewer.page.due_in() == due
    assert json.loads(viewer.page.replay())["actions"] == [wait(100)]


def test_r_starts_a_match3_replay_again():
    viewer = Viewer("match3")
    viewer.page.elapse(2000)
    assert json.loads(viewer.send(Key("r")).page.replay())["actions"] == []


def test_a_poem_can_be_unfolded_on_the_result_of_a_replay():
    viewer = Viewer("poetry")
    viewer.page.elapse(3_600_000)
    question = json.loads(viewer.page.replay())["options"]["questions"][0]["id"]
    assert 'aria-expanded="true"' not in viewer.html
    assert 'aria-expanded="true"' in viewer.send(Tap("unfold", question)).html
