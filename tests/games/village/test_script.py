import json

import pytest
from fontTools.ttLib import TTFont

from playproof import InputError
from playproof.games.village.library import CONTENT
from playproof.games.village.proofreading import script_faults, texts
from playproof.games.village.rules.story import Ask, Direction, Say
from playproof.games.village.screenplay import parse_scene
from playproof.games.village.ui.sprites import RESIDENTS
from playproof.site.vendored import vendored
from tests.games.village.scenes import STORY


def test_the_script_is_sound_and_long_enough(cli):
    status, out, _ = cli("content", "village", "--json")
    counts = json.loads(out)
    assert (status, counts["quests"], counts["clues"]) == (0, 15, 9)
    assert counts["characters"] >= 11_500


def test_the_quests_are_of_nine_kinds():
    assert len({step.kind for quest in STORY.quests.values() for step in quest.steps}) == 9


def test_no_resident_repeats_a_line_from_day_to_day():
    lines = [text for scene, text in texts(STORY) if scene.startswith("talk.") and len(text) > 8]
    assert len(lines) == len(set(lines)) > 7 * len(RESIDENTS)


def test_each_choice_has_an_id_of_its_own():
    ids = [b.part.choice for s in STORY.scenes.values() for b in s if isinstance(b.part, Ask)]
    assert len(ids) == len(set(ids))


def test_the_pixel_font_has_every_character():
    folder = CONTENT.parent
    sources = [*folder.rglob("*.toml"), *folder.glob("ui/*.py")]
    used = {ord(c) for path in sources for c in path.read_text(encoding="utf-8") if ord(c) > 127}
    font = TTFont(vendored("fonts/pixel.woff2")).getBestCmap()
    assert [chr(code) for code in used if code not in font] == []


def test_no_two_choices_offer_the_same_answers():
    """The bots know a choice by its wording."""
    asks = [b.part for s in STORY.scenes.values() for b in s if isinstance(b.part, Ask)]
    assert len({frozenset(ask.options) for ask in asks}) == len(asks)


def test_the_hospital_and_the_funeral_are_first_dreamt_on_the_third_and_fourth_nights():
    def first_night(*direction):
        wanted = ((), Direction(direction[0], direction[1:]))
        return next(night for night in range(1, 7) if wanted in STORY.scenes[f"dream.{night}"])

    assert first_night("go", "white", "corridor") == 3
    assert first_night("picture", "dream-funeral") == 4


def test_a_scene_reads_as_its_notation_says():
    text = (
        "[dusk !day=2] 阿福（不笑）：哦。\n他说：好\n? id\n温柔> 甲\n  @rain on\n迟疑> 乙\n否定> 丙"
    )
    assert parse_scene(text, STORY.speakers) == [
        (("dusk", "!day=2"), Say("阿福", "哦。", True)),
        ((), Say("", "他说：好")),
        ((), Ask("id", ("甲", "乙", "丙"))),
        (("id=温柔",), Direction("rain", ("on",))),
    ]


@pytest.mark.parametrize("text", ["温柔> 甲", "? id\n否定> 丙", "  缩进"])
def test_a_malformed_choice_is_refused(text):
    with pytest.raises(InputError, match=r"in that order|follows no answer"):
        parse_scene(text, STORY.speakers)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("@go plaza nowhere", "cannot follow @go plaza nowhere"),
        ("@home cloud", "cannot follow @home cloud"),
        ("阿富：吃了吗？", "阿富： is neither a speaker nor a lead-in"),
        ("阿福（不哭）：哦。", "阿福（不哭）： is neither"),
        ("阿福:哦。", "阿福: is neither"),
        ("@sweeten 101", "cannot follow @sweeten"),
        ("@write " + "长" * 19, "cannot follow @write"),
        ("@knock 4", "cannot follow @knock 4"),
        ("[knocks=5] 好", "unknown condition knocks=5"),
        ("@snow on", "cannot follow @snow"),
        ("[caek=温柔] 好", "unknown condition caek=温柔"),
        ("长" * 58, "too long for the box"),
        ("? id\n温柔> 甲", "the choice id needs 3 answers"),
    ],
)
def test_a_fault_names_its_scene(text, fault):
    story = STORY._replace(scenes={**STORY.scenes, "wake.1": parse_scene(text, ())})
    (found,) = script_faults(story)
    assert found.startswith(f"scene wake.1: {fault}")


def test_a_misnamed_scene_is_both_missing_and_unused():
    scenes = {name.replace("dream.2", "draem.2"): scene for name, scene in STORY.scenes.items()}
    assert list(script_faults(STORY._replace(scenes=scenes))) == [
        "scene dream.2 is missing",
        "scene draem.2 is never played",
    ]


def test_a_bare_at_sign_is_refused():
    with pytest.raises(InputError, match="followed by a direction"):
        parse_scene("@", ())


@pytest.mark.parametrize(
    ("key", "number", "change", "fault"),
    [
        ("water", 0, {"targets": ["dabo"]}, "unknown target dabo"),
        ("hide", 1, {"targets": ["oven"]}, "unknown target oven"),
        ("stroll", 1, {"who": "turtel"}, "nobody called 'turtel'"),
        ("stroll", 1, {"spots": ["pier"]}, "no spot pier in well"),
        ("cloud", 1, {"spots": ["cloud-9"]}, "no spot cloud-9 in field"),
        ("posters", 0, {"targets": ["post-1", "post-2", "fog"]}, "a .posted picture"),
        ("hide", 0, {"kind": "seek"}, "not a seek or an escort"),
        ("stroll", 0, {"kind": "escort"}, "not a seek or an escort"),
    ],
)
def test_a_step_that_would_strand_the_player_names_its_quest(key, number, change, fault):
    steps = list(STORY.quests[key].steps)
    steps[number] = steps[number]._replace(**change)
    quests = {**STORY.quests, key: STORY.quests[key]._replace(steps=steps)}
    found = script_faults(STORY._replace(quests=quests))
    assert any(each.startswith(f"quest {key}: ") and fault in each for each in found)
