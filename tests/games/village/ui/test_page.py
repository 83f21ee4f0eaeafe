import json
import re

import pytest

from playproof.core.page import Fetched, Key, KeyUp, Tap, Visibility, Visit
from playproof.core.theatre import NEXT_FRAME
from playproof.games.village.ui.page import make_page
from playproof.games.village.ui.world import BEAT_MS
from tests.fakes import Device, Storage


class Tab:
    def __init__(self, name="", calm=False, switches=("instant",), start=True):
        storage = Storage()
        storage.blocked = True
        self.device = Device(storage)
        self.theatre = self.device.theatre
        self.theatre.typed, self.theatre.prefers_calm = name, calm
        self.page = make_page(self.device, None)
        self.send(Visit(""), Tap("agree"), *(Tap("switch", each) for each in switches))
        if start:
            self.send(*(Fetched(sheet, "") for sheet in self.theatre.loaded), Key("enter"))
            self.wait(1800)

    def send(self, *events):
        for event in events:
            self.page.handle(event)
            self.layers = self.page.render()

    def press(self, *keys):
        for key in keys:
            self.send(Key(key), KeyUp(key))

    def wait(self, ms, frame=100):
        for _ in range(ms // frame):
            self.page.elapse(frame)
            self.layers = self.page.render()

    def debug(self, *controls):
        self.send(*(Tap("debug", control) for control in controls))

    def text(self, layer):
        return re.sub("<[^>]*>", "", str(self.layers.get(layer, "")))

    def skip_until(self, layer):
        self.send(Key("f"))
        for _ in range(900):
            if layer in self.layers:
                return self.send(KeyUp("f"))
            self.wait(100)
        raise AssertionError(f"no {layer}")


def test_the_content_note_comes_first_and_enter_cannot_skip_it():
    page = make_page(Device(), None)
    page.handle(Key("enter"))
    assert "12356" in page.render()["note"] and "title" not in page.render()


def test_a_failed_picture_is_said_and_fetched_again():
    tab = Tab(start=False)
    lost, *others = tab.theatre.loaded
    tab.send(*(Fetched(sheet, "") for sheet in others), Fetched(lost, None))
    assert "没有下载完整" in tab.text("begin")
    tab.send(Tap("start"))
    assert tab.theatre.loaded.count(lost) == 2 and "正在载入" in tab.text("begin")
    tab.send(Fetched(lost, ""))
    assert tab.text("card") == "第一天"


@pytest.mark.parametrize(
    ("typed", "shown"), [("", "小满"), (" \u3000", "小满"), ("<b>{name", "&lt;b&gt;{name")]
)
def test_the_name_stays_text_in_the_dialogue_and_the_log(typed, shown):
    tab = Tab(typed)
    tab.press("e", "e")
    assert f"你叫{shown}，" in tab.layers["dialogue"]
    tab.press("l")
    assert f"你叫{shown}，" in tab.layers["panel"]


def test_e_first_finishes_a_line_that_is_being_typed():
    tab = Tab(switches=())
    first = tab.text("dialogue")
    assert "typing" in tab.layers["dialogue"]
    tab.press("e")
    assert tab.text("dialogue") == first and "typing" not in tab.layers["dialogue"]
    tab.send(Tap("advance"))
    assert tab.text("dialogue") != first


def at_a_choice():
    tab = Tab()
    tab.debug("day 1", "go clinic")
    tab.send(Key("w"))
    tab.wait(400)
    tab.send(KeyUp("w"))
    tab.press("e")
    tab.skip_until("choices")
    return tab


def test_fast_forward_stops_at_a_choice_and_a_stray_e_does_not_answer_it():
    tab = at_a_choice()
    tab.press("e")
    tab.send(Key("f"))
    tab.wait(3000)
    assert "choices" in tab.layers
    tab.send(
        KeyUp("f"), Tap("answer", re.search(r'answer (.)"[^>]*>我不想聊', tab.layers["choices"])[1])
    )
    assert "那就不聊" in tab.text("dialogue")


def test_the_panels_leave_no_trace_and_the_hud_has_no_number():
    tab = Tab()
    tab.debug("day 1", "happiness 70")
    tab.wait(4000)
    bare = tab.layers
    assert set(bare) - {"prompt"} == {"world", "air", "curtain-home", "sunflower"}
    assert not any(re.search(r"\d", tab.text(layer)) for layer in bare)
    for key, words in (
        ("q", "向三位邻居问好"),
        ("l", "说过的话"),
        ("escape", "12356"),
        ("`", "觉知"),
    ):
        tab.press(key)
        assert words in tab.text("panel") + tab.text("debug")
        tab.press(key)
        assert tab.layers == bare


def test_losing_the_keyboard_lets_go_of_the_keys():
    tab = Tab()
    tab.debug("day 1", "go lake")
    tab.send(Key("a"), KeyUp(None))
    tab.wait(500)
    assert json.loads(tab.page.replay())["actions"][-2] == {"type": "release", "button": "left"}


@pytest.mark.parametrize("stop", [Visibility(True), Key("escape")])
def test_a_pause_or_a_hidden_tab_stops_the_clock_and_the_music(stop):
    tab = Tab()
    tab.send(stop)
    before = tab.page.replay()
    tab.wait(5000)
    assert tab.page.replay() == before and tab.theatre.mixes[-1].gains == {}


@pytest.mark.parametrize(
    ("calm", "switches", "flashes"),
    [(False, (), True), (True, (), False), (False, ("flashes",), False)],
)
def test_a_negative_frame_lasts_one_frame_unless_it_is_off(calm, switches, flashes):
    tab = Tab(calm=calm, switches=switches)
    tab.debug("day 1", "happiness 100")
    frames = ""
    for _ in range(1200):
        tab.wait(50, frame=50)
        frames += "X" if "invert" in tab.layers["world"] else "."
        assert frames[-1] == "." or tab.page.due_in() == NEXT_FRAME
    assert ("X" in frames) == flashes and not re.search(r"X\.{0,199}X", frames.replace("XX", "X.X"))


def test_in_the_last_stage_the_birds_are_silent_but_their_beaks_move():
    tab = Tab()
    tab.debug("day 1", "go plaza", "happiness 100")
    beaks = set()
    for _ in range(10):
        tab.wait(100)
        beaks |= {blit[1] for blit in tab.theatre.blits if blit[0] == "birds"}
    assert len(beaks) == 2 and tab.theatre.mixes[-1][:3] == ({"on": 1}, 0.84, 4000)
    assert "鸟张着嘴" in tab.text("caption")


def test_the_bell_has_a_caption():
    tab = Tab()
    tab.debug("time dusk")
    assert "钟声" in tab.text("caption")


@pytest.mark.parametrize("ending", ["E1", "E2", "E4"])
def test_leaving_is_guarded_only_mid_story_and_every_ending_gives_the_support_line(ending):
    assert not Tab(start=False).theatre.is_guarded
    tab = Tab()
    assert tab.theatre.is_guarded
    tab.debug(f"ending {ending}")
    tab.skip_until("closing")
    assert "12356" in tab.text("closing") and not tab.theatre.is_guarded
    tab.send(Tap("again"))
    assert "title" in tab.layers


def watched_dialogue(replay):
    device = Device()
    page = make_page(device, replay)
    for event in (Visit("replay"), *(Fetched(s, "") for s in device.theatre.loaded), Tap("start")):
        page.handle(event)
    page.elapse(2000)
    return re.sub("<[^>]*>", "", page.render()["dialogue"])


def test_a_saved_replay_is_watched_under_the_default_name():
    tab = Tab("阿岚")
    tab.press("e", "e")
    assert "阿岚" in tab.text("dialogue")
    assert watched_dialogue(tab.page.replay()) == tab.text("dialogue").replace("阿岚", "小满")


def test_a_saved_replay_is_the_same_whatever_name_was_typed():
    def saved(name):
        tab = Tab(name)
        tab.press("e", "e")
        tab.debug("happiness 100", "ending E1")
        tab.skip_until("closing")
        tab.send(Tap("save-replay"))
        return tab.device.downloads

    assert saved("阿岚") == saved("Alex Lee") == saved("")
    assert saved("阿岚")


def test_an_earlier_release_s_replay_keeps_the_name_that_it_holds():
    tab = Tab()
    tab.press("e", "e")
    earlier = {**json.loads(tab.page.replay()), "options": {"name": "阿岚"}}
    assert "阿岚" in watched_dialogue(json.dumps(earlier))


def test_the_closing_hints_at_what_was_lacking_and_playing_again_keeps_the_name():
    tab = Tab("阿岚")
    tab.debug("clues all", "ending E4")
    tab.skip_until("closing")
    assert "多说几句真话" in tab.text("closing")
    tab.send(Tap("again"))
    assert 'value="阿岚"' in tab.layers["entry"]


def test_left_alone_it_draws_one_frame_a_beat_and_paused_it_draws_none():
    tab = Tab()
    assert tab.page.due_in() == NEXT_FRAME
    tab.wait(10_000)
    assert tab.page.due_in() == BEAT_MS
    tab.press("d")
    assert tab.page.due_in() == NEXT_FRAME
    tab.press("escape")
    assert tab.page.due_in() is None


@pytest.mark.parametrize("key", ["l", "q"])
def test_the_clock_stops_under_a_panel(key):
    tab = Tab()
    tab.press(key)
    before = tab.page.replay()
    tab.wait(3000)
    assert tab.page.replay() == before and tab.page.due_in() is None
    tab.press(key)
    tab.wait(100)
    assert tab.page.replay() != before
