import pytest

from playproof import Press, Release, Wait
from playproof.core.page import Key, KeyUp, Tap
from playproof.core.replay import parse_replay
from playproof.games.village.spec import SPEC
from tests.games.village.ui.test_page import Tab, at_a_choice

KEYS = {"up": "w", "left": "a", "down": "s", "right": "d", "e": "e"}


def play(tab, until):
    """The honest bot plays on from where the tab stands, by its keys."""
    replay, bot = parse_replay(tab.page.replay(), lambda _: SPEC), SPEC.bot("ending-4", 0)
    game = SPEC.new(replay.seed, replay.options)
    for action in replay.actions:
        game.act(action)
    while not until(game.view()):
        game.act(action := bot(game.view()) or Wait(game.due_in()))
        match action:
            case Press(button):
                tab.send(Key(KEYS[button]))
            case Release(button):
                tab.send(KeyUp(KEYS[button]))
            case Wait(ms):
                for start in range(0, ms, 1_000):
                    tab.page.elapse(min(ms - start, 1_000))
    tab.send(KeyUp(None))


@pytest.mark.parametrize(
    "taps",
    [[Tap("answer", "0")], [Tap("advance")], [Key("s"), KeyUp("s"), Key("e"), KeyUp("e")]],
    ids=["over an answer", "on the dialogue", "already walking away"],
)
def test_steady_tapping_never_answers_a_choice(taps):
    tab = at_a_choice()
    for _ in range(20):
        tab.send(*taps)
        tab.wait(400)
    assert "今天怎么样" not in tab.text("dialogue") and "说不上来" in tab.text("choices")
    tab.wait(200)
    tab.send(Tap("answer", "0"))
    assert "choices" not in tab.layers


def test_answers_have_no_labels_and_none_starts_selected():
    tab = at_a_choice()
    assert not any(tone in tab.layers["choices"] for tone in ("温柔", "迟疑", "否定"))
    assert 'aria-current="true"' not in tab.layers["choices"]


def faces(tab):
    return [blit[1:3] for blit in tab.theatre.blits if blit[0] == "watchers"]


def test_things_grow_faces_in_s1_and_their_grins_widen():
    tab, mouths = Tab(), []
    for level in (10, 40, 70, 90):
        tab.debug("day 1", "go plaza", f"happiness {level}")
        mouths.append(set(faces(tab)))
    assert mouths == [set(), {(0, 0)}, {(0, 24)}, {(0, 48)}]


def test_open_eyes_follow_the_player():
    tab = Tab()
    tab.debug("day 1", "go home", "happiness 100")
    before = faces(tab)
    tab.send(Key("w"))
    tab.wait(600)
    assert len(before) == len(faces(tab)) and before != faces(tab)


def test_the_board_corrects_the_log_too():
    tab = at_a_choice()
    play(tab, lambda view: not view.options)
    tab.debug("day 4", "time dusk", "go home")
    tab.press("l")
    assert "我不想聊这个" in tab.text("panel")
    tab.press("l")
    play(tab, lambda view: view.time == "day")
    tab.press("l")
    assert "我不想聊这个" not in tab.text("panel") and "挺好的！（已更正）" in tab.text("panel")


def test_each_try_at_closing_the_list_adds_a_line():
    tab = Tab()
    tab.debug("day 6")
    play(tab, lambda view: view.look.paper and view.line)
    tab.press("q")
    assert tab.text("paper").endswith("你想把我关掉？") and not {"panel", "dialogue"} & {
        *tab.layers
    }


def test_the_list_has_a_new_remark_each_time_until_it_runs_out():
    tab, remarks = Tab(), []
    tab.debug("day 5")
    for _ in range(4):
        tab.press("q")
        remarks.append(tab.text("panel"))
        tab.press("q")
    assert len(set(remarks[:3])) == 3 and remarks[3] == remarks[2]


def test_a_click_knocks_too_and_every_knock_is_written():
    tab = Tab()
    tab.debug("time dusk")
    play(tab, lambda view: view.pastime and view.pastime.is_players_turn)
    assert tab.text("knocking") == "咚咚咚按 E 敲墙"
    tab.send(Tap("advance"))
    tab.press("e")
    assert tab.text("knocking").count("咚") == 5
    tab.wait(1_200)
    assert "收到" in tab.text("dialogue")
