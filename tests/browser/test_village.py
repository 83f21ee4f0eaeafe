"""Honey Village in Chromium. The pictures go to `screenshots/`."""

import io

import pytest
from PIL import Image, ImageStat

from playproof.core.simulate import choices
from playproof.games.village.rules.actions import Debug
from playproof.games.village.rules.debugging import CONTROLS
from playproof.games.village.spec import SPEC
from tests.browser.access import audit
from tests.browser.villager import Villager

NAME = "<i>阿岚"
NO_STORAGE = "for (const key of ['localStorage', 'sessionStorage', 'indexedDB'])" + (
    " Object.defineProperty(window, key, { get() { window.stored = key; } });"
)


@pytest.fixture
def villager(new_child, site):
    return Villager(new_child(NO_STORAGE, size=(1000, 600), hurried=False), site)


def follow(villager, game, bot, until):
    """The bot plays a headless twin, and its keys go to the page too."""
    for action in choices(game, bot):
        villager.perform(action)
        game.act(action)
        if until(game.view()):
            return


def test_day_one_is_played_with_real_keys(villager):
    page = villager.page
    villager.picture("note")
    audit(page)
    villager.begin(NAME)
    game, bot = SPEC.new(0, {"name": NAME}), SPEC.bot("ending-3", 0)
    follow(villager, game, bot, lambda view: view.options)
    villager.picture("choice")
    audit(page)
    follow(villager, game, bot, lambda view: view.look.picture == "dream-ride")
    assert page.inner_text("#dialogue p") == game.view().line.text
    villager.picture("dream")
    audit(page)
    follow(villager, game, bot, lambda view: view.day == 2)
    assert page.inner_text("#card") == "第二天"
    page.keyboard.press("l")
    assert f"早安，{NAME}！" in page.inner_text("#log") and "小红点" in page.inner_text("#log")
    villager.picture("log")
    audit(page)
    assert page.evaluate("window.stored") is None

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.evaluate("location.assign('../')")
    page.wait_for_timeout(300)
    assert asked == ["beforeunload"]


def test_an_input_method_can_enter_the_name_and_the_stage_scales_by_whole_pixels(villager):
    page = villager.page
    page.click("#agree")
    villager.picture("title")
    audit(page)
    for size, box in {(1000, 600): (20, 30, 960, 540), (639, 700): (159, 260, 320, 180)}.items():
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert tuple(page.locator("#world").bounding_box().values()) == box
    devtools = page.context.new_cdp_session(page)
    devtools.send(
        "Input.imeSetComposition", {"text": "lan", "selectionStart": 3, "selectionEnd": 3}
    )
    page.keyboard.press("Enter")
    assert villager.has("#title")
    devtools.send("Input.insertText", {"text": "岚"})
    page.click("#switch-instant")
    assert page.input_value("#name") == "岚"


def test_a_phone_is_told_that_it_needs_a_keyboard(new_child, site):
    phone = Villager(new_child(size=(390, 780), touch=True, hurried=False), site)
    assert phone.page.is_visible(".touch")
    phone.picture("phone")
    audit(phone.page)


def test_each_stage_and_each_map_looks_different(villager):
    villager.begin().debug("day-1", "go-plaza")
    saturations, corners, dials = [], [], set()
    for level in CONTROLS["happiness"]:
        villager.debug(f"happiness-{level}")
        villager.wait(4000)
        shot = Image.open(io.BytesIO(villager.picture(f"stage-{level}"))).convert("HSV")
        saturations.append(ImageStat.Stat(shot.crop((300, 200, 700, 400))).mean[1])
        corners.append(ImageStat.Stat(shot.crop((930, 520, 980, 570))).mean[2])
        dials.add(villager.page.get_attribute("#sunflower", "style"))
    assert saturations == sorted(set(saturations)) and len(dials) == 5
    assert corners[0] > corners[2] > corners[4]
    villager.debug("happiness-10")
    pictures = set()
    for place in CONTROLS["go"]:
        villager.debug(f"go-{place}")
        pictures.add(villager.picture(f"map-{place}"))
    assert len(pictures) == 9
    villager.debug("day-6", "go-plaza")
    assert villager.has("#rain")
    villager.picture("rain")


@pytest.mark.parametrize(("ending", "picture"), [("E1", "jar"), ("E2", "shelf"), ("E4", "bench")])
def test_an_ending_is_staged(villager, ending, picture):
    villager.begin().debug(f"ending-{ending}")
    villager.picture(f"{ending}-festival")
    villager.read_on(f"#curtain-{picture}")
    villager.picture(f"{ending}-{picture}")
    villager.read_on("#closing")
    villager.picture(f"{ending}-closing")
    audit(villager.page)
    assert f"结局 {ending}" in villager.page.inner_text("#closing")


def test_waking_shows_the_chart_the_sparrow_and_the_tired_face(villager):
    page = villager.begin(NAME).page
    villager.wait(125_000)
    villager.debug("ending-E3")
    villager.read_on("#curtain-white")
    page.keyboard.press("e")
    twin = SPEC.new(0, {})
    twin.act(Debug("ending", "E3"))
    for action in choices(twin, SPEC.bot("ending-3", 0)):
        if twin.view().time == "awake":
            villager.perform(action)
        elif twin.view().look.picture or twin.view().pastime:
            break
        twin.act(action)
        if twin.view().time == "awake" and not villager.has("#prompt"):
            villager.picture("map-white")
    page.keyboard.up("e")
    villager.read_on("#chart")
    audit(page)
    seconds = page.evaluate("moment") // 1000
    shown = page.locator("#chart dd").all_inner_texts()
    assert shown[:2] == [NAME, "PT-07"] and f"{seconds // 60} 分 {seconds % 60:02} 秒" in shown
    for picture in ("chart", "kitchen", "window", "face-tired"):
        villager.read_on(f"#curtain-{picture}")
        villager.picture(f"E3-{picture}")
    villager.read_on("#closing")
    villager.picture("E3-closing")
    audit(page)
    assert villager.has("#curtain-face-tired") and "12356" in page.inner_text("#closing")
