"""What tells a new player where to go, what E is for, and how far a quest has got."""

import math
from functools import cache

import pytest
from PIL import Image

from playproof.core.page import Key, KeyUp, Tap
from playproof.core.simulate import choices
from playproof.games.village.library import CONTENT
from playproof.games.village.rules.cast import footprint
from playproof.games.village.rules.maps import centre_of
from playproof.games.village.rules.view import Figure
from playproof.games.village.spec import SPEC
from playproof.games.village.ui import labels, markers, panels, sprites
from playproof.games.village.ui.sprites import HEIGHT, WIDTH
from playproof.games.village.ui.world import World, camera
from tests.fakes import Theatre
from tests.games.village.scenes import STORY, Run
from tests.games.village.ui.test_page import Tab

DROP = ["marks", 0, 0]
STEPS = [step for quest in STORY.quests.values() for step in quest.steps]
WANTED = {name for step in STEPS for name in step.targets or [step.who] if name}
MARKED = {*WANTED, *STORY.clues, "board", "bed", "stage", "ward-bed"}


@cache
def sheet(name):
    return Image.open(CONTENT / ".." / "static" / f"{name}.png").convert("RGBA")


@cache
def free_views():
    """Every moment of a whole story at which the player is free to walk."""
    game, views = SPEC.new(0, {}), []
    for action in choices(game, SPEC.bot("ending-3", 0)):
        game.act(action)
        if not ((view := game.view()).in_scene or view.pastime or view.look.picture):
            views.append(view)
    return views


def drawn(view):
    theatre = Theatre()
    World(theatre).draw(view, 0)
    return theatre.blits


def drops(view):
    return [(x + 6, y + 6) for name, *box, x, y in drawn(view) if [name, *box[:2]] == DROP]


def arrows(view):
    return [blit[1] // 12 for blit in drawn(view) if blit[0] == "marks" and blit[2] == 12]


def gap_under(point, blit):
    """The clear rows between a marker's foot and the drawing."""
    name, left, top, width, height, x, y = blit
    for row in range(max(point[1] + 6 - y, 0), height):
        columns = range(max(point[0] - 4 - x, 0), min(point[0] + 4 - x, width))
        if any(sheet(name).getpixel((left + column, top + row))[3] for column in columns):
            return y + row - point[1] - 6
    return math.inf


def test_every_marker_touches_what_it_marks():
    gaps = {}
    for thing in (it for place in STORY.maps.values() for it in place.things if it.name in MARKED):
        for variant in (thing.name, f"{thing.name}.bloom", f"{thing.name}.festive"):
            if box := sprites.prop(variant):
                at = (thing.left + thing.right - box[2]) // 2, thing.bottom - box[3]
                gaps[variant] = gap_under(markers.above(thing, (variant,)), ("props", *box, *at))
    for name in MARKED & {*sprites.RESIDENTS, "birds", "cloud"}:
        point = markers.above(footprint(Figure(name, "plaza", 88, 88)))
        gaps[name] = gap_under(point, sprites.person(name, 88, 88, "smile", 0))
    assert {"sprout-1", "sprout-1.bloom", "turtle"} <= gaps.keys()
    assert {name: gap for name, gap in gaps.items() if gap > 2} == {}


def test_whenever_there_is_a_goal_a_whole_drop_is_in_sight_and_clear_of_the_sunflower():
    views = [view for view in free_views()[::3] if view.goals]
    assert len({(view.day, view.map) for view in views}) > 30
    for view in views:
        shown = drops(view)
        assert shown, view
        for x, y in shown:
            assert 6 <= x <= WIDTH - 6 and 6 <= y <= HEIGHT - 6 and max(x, y) >= 40


@pytest.mark.parametrize(("goal", "way"), [("dabao", 0), ("post-1", 2), ("mimi", 4), ("well", 6)])
def test_a_goal_out_of_sight_is_pointed_to_from_the_edge(goal, way):
    view = Run(day=1, go="plaza").view._replace(x=240, y=160, goals=(goal,))
    ((x, y),) = drops(view)
    assert arrows(view) == [way]
    assert {0: WIDTH - x, 2: HEIGHT - y, 4: x, 6: y}[way] < 20


def test_a_goal_in_sight_has_no_arrow():
    view = Run(day=1, go="field").view._replace(goals=("dabao",))
    assert len(drops(view)) == 1 and arrows(view) == []


@pytest.mark.parametrize("name", STORY.maps)
def test_no_map_leaves_a_void_and_no_frame_hides_where_one_can_walk(name):
    place = STORY.maps[name]
    view = Run(day=1).view._replace(map=name, x=0, y=0)
    left, top = camera(place, view)
    screen = Image.new("L", (WIDTH, HEIGHT))
    for source, _, _, width, height, x, y in drawn(view):
        if source == f"{name}.0":
            screen.paste(255, (x, y, x + width, y + height))
        elif source == f"frame-{name}":
            cover = sheet(source).getchannel("A")
            screen.paste(255, (x, y), cover)
            feet = [centre_of(cell) for cell in place.free]
            assert not any(cover.getpixel((a - left - x, b - top - y)) for a, b in feet)
    assert screen.getextrema() == (255, 255)


def test_everything_that_the_story_sends_the_player_to_has_a_name():
    assert {name for name in {*WANTED, *STORY.clues} if not labels.name_of(name)} == set()


def test_through_a_whole_story_the_prompt_shows_for_goals_clues_and_people_alone():
    unprompted = set()
    for view in (view for view in free_views() if view.near and view.time != "awake"):
        matters = view.near in (*view.goals, *view.glints, *(each.name for each in view.figures))
        assert bool(labels.purpose(view)) == matters, view.near
        unprompted |= set() if matters else {view.near}
    assert len(unprompted) > 10


def test_the_prompt_says_what_e_would_do_now():
    run, said = Run(day=1), []
    for name in ("afu", "afu", "dabao", "sprout-1", "sprout-1"):
        run.approach(name)
        said.append(labels.purpose(run.view))
        run.use(name)
    assert said == ["向阿福问好", "和阿福说话", "和大宝说话", "给小苗浇水", None]


def test_the_prompt_is_on_screen_by_the_bed_at_dusk_and_not_by_day():
    for time, words in (("day", ""), ("dusk", "按 E 睡觉")):
        tab = Tab()
        tab.debug(f"time {time}")
        tab.send(Key("f"))
        tab.wait(3000)
        tab.send(KeyUp("f"))
        tab.press("a")
        assert tab.text("prompt") == words


def test_the_quest_list_strikes_out_what_is_done_and_names_only_what_is_left():
    run = Run(day=1)
    run.use("afu", "yuanyuan", "dabao", "sprout-2")
    shown = str(panels.errands(run.view))
    assert "2/3" in shown and "<s>阿福、圆圆</s>　还有：诊所的芙医生" in shown
    assert "面包房" not in shown and "杂货店" not in shown
    assert "1/3" in shown and "花田的小苗×2" in shown


def test_the_quest_list_names_each_place_once():
    run = Run(day=7)
    run.use("afu")
    assert "还有：广场的圆圆、大宝、咪咪，井边的龟爷爷，诊所的芙医生" in str(
        panels.errands(run.view)
    )


def test_the_quest_list_changes_with_every_part_of_every_quest():
    lists = {}
    for view in free_views():
        for errand in view.errands:
            shown = str(panels.errands(view._replace(errands=(errand,))))
            lists[errand.quest, errand.step, len(errand.touched), errand.is_done] = shown
    assert len({quest for quest, *_ in lists}) == len(STORY.quests)
    assert len(set(lists.values())) == len(lists)


def test_the_way_home_asks_once_and_staying_loses_nothing():
    tab = Tab()
    before = tab.page.replay()
    tab.press("escape")
    assert "返回首页" in tab.text("panel") and tab.theatre.is_guarded
    tab.send(Tap("home"))
    assert 'href="../"' in tab.layers["panel"] and "没有存档" in tab.text("panel")
    assert not tab.theatre.is_guarded and tab.theatre.mixes[-1].gains == {}
    tab.send(Tap("stay"))
    assert "panel" not in tab.layers and tab.theatre.is_guarded and tab.page.replay() == before


def test_each_place_has_its_arrangement_which_is_rendered_when_first_wanted():
    tab, heard = Tab(), {}
    assert "lake" not in tab.theatre.loops
    for control in ("go lake", "go well", "go clinic", "go field", "time dusk", "day 7"):
        tab.debug(control)
        heard[control] = tab.theatre.mixes[-1].tune
        assert tab.theatre.mixes[-1].gains.keys() <= tab.theatre.loops.keys()
    assert list(heard.values()) == ["lake", "well", "clinic", "on", "dusk", "on"]
    tab.debug("go plaza", "time dusk")
    assert tab.theatre.mixes[-1].tune == "on"
