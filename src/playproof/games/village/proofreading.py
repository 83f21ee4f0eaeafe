"""The rules that the script must keep. Each fault names its scene."""

import re
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from playproof.core.errors import quote
from playproof.games.village.rules import numbers
from playproof.games.village.rules.cast import FLOATERS
from playproof.games.village.rules.quests import KINDS
from playproof.games.village.rules.story import (
    ENDINGS,
    LIST,
    Ask,
    Direction,
    Quest,
    Say,
    Step,
    Story,
)
from playproof.games.village.ui import score, sprites

_STATIC = Path(__file__).parent / "static"
_LONGEST_LINE = 57
"""Three rows beside a portrait, less room for punctuation that cannot start a row."""
_LONGEST_OPTION = 20
_LONGEST_ROW = 18
"""On the board or the list."""
_MOST_POSTERS = 3
"""The last has that many edges loose, besides the one that was just pressed."""
_DEEPEST_HONEY = 12
_LIKE_SPEECH = re.compile(r"(\w{1,5})(?:[（(].*?[）)])? ?[：:]")


def texts(story: Story) -> Iterator[tuple[str, str]]:
    """Every line and option, with its scene."""
    for name, scene in story.scenes.items():
        for _, part in scene:
            if isinstance(part, Say):
                yield name, part.text
            elif isinstance(part, Ask):
                yield from ((name, option) for option in part.options)


def _length(text: str) -> int:
    return len(text.replace("{name}", "＿" * numbers.LONGEST_NAME))


def _scenes_of(step: Step) -> list[str]:
    scene = step.scene
    match step.kind:
        case "visit" if len(step.targets) > 1:
            return [f"{scene}.{target}" for target in step.targets]
        case "order":
            return [f"{scene}.{n}" for n in (*range(1, len(step.targets) + 1), "wrong")]
        case "seek":
            return [f"{scene}.{target}" for target in (*step.targets, "found")]
        case "escort":
            return [scene, f"{scene}.way"]
        case "fish":
            return [f"{scene}.{n + 1}" for n in range(step.times)]
        case "listen":
            return [f"{scene}.{who}{part}" for who in step.targets for part in (".ask", ".way", "")]
        case "paste":
            return [
                f"{scene}.{n + 1}{part}" for n in range(len(step.targets)) for part in (".way", "")
            ]
        case "smile":
            return [scene, f"{scene}.ask", f"{scene}.way"]
    return [scene]


def _needed(story: Story) -> set[str]:
    days = range(1, numbers.DAYS + 1)
    things, people = {name for _, name in _things(story)}, set(_homes(story))
    steps = [step for quest in story.quests.values() for step in quest.steps]
    return {
        *("bedtime", "dusk", "gathering", "onstage", "festival", "awakening"),
        *(f"{part}.{day}" for part in ("wake", "board", "dusk") for day in days),
        *(f"dream.{day}" for day in days[:-1]),
        *(f"talk.{name}.{day}" for name in sprites.RESIDENTS for day in days),
        *(f"again.{name}" for name in sprites.RESIDENTS),
        *(f"look.{name}" for name in things | people - set(sprites.RESIDENTS)),
        *(f"clue.{name}" for name in story.clues),
        *(f"ending.{name}" for name in ENDINGS),
        *(scene for step in steps for scene in _scenes_of(step)),
    }


def _homes(story: Story) -> dict[str, str]:
    return {name: place.name for place in story.maps.values() for name in place.npcs}


def _things(story: Story) -> set[tuple[str, str]]:
    return {(place.name, thing.name) for place in story.maps.values() for thing in place.things}


def _is_known(story: Story, direction: Direction) -> bool:
    people = {*FLOATERS, *_homes(story)}
    spots = {(place.name, spawn) for place in story.maps.values() for spawn in place.spawns}
    match direction.command, *direction.arguments:
        case ("card", _) | ("plain" | "silence" | "dawn" | "censor" | "unsweeten",):
            return True
        case "rain" | "confetti" | "spoon" | "stare", switch:
            return switch in ("on", "off")
        case "wait" | "crowd", amount:
            return amount.isdecimal()
        case ("knock", calls) | ("knock", calls, "forged"):
            return calls in map(str, range(numbers.ASKING_KNOCKS + 1))
        case "sweeten", quota:
            return quota in map(str, range(numbers.FULL + 1))
        case "paper", kind:
            return kind in ("board", "list", "none")
        case "write" | "rewrite", text:
            return _length(text) <= _LONGEST_ROW
        case "stage", number:
            return number in map(str, range(len(story.stages)))
        case "go", place, spawn:
            return (place, spawn) in spots
        case "put", who, place, spawn:
            return who in people and (place, spawn) in spots
        case "bring", who, spawn:
            return who in people and any(spawn == each for _, each in spots)
        case "mount", place, name:
            return (place, name) in _things(story)
        case "hide", who:
            return who in people
        case "home", who:
            return who in _homes(story)
        case "umbrella", who:
            return who == "none" or who in people
        case "honey", depth:
            return depth in map(str, range(_DEEPEST_HONEY + 1))
        case "show", variant:
            return sprites.prop(variant) is not None
        case "sound", sound:
            return sound in score.EFFECTS
        case "music", music:
            return music in ("on", "off") or music in score.loops()
        case "picture", picture:
            return picture == "none" or (_STATIC / f"picture-{picture}.png").exists()
    return False


def _facts(story: Story) -> set[str]:
    parts = [beat.part for scene in story.scenes.values() for beat in scene]
    shown = (p.arguments for p in parts if isinstance(p, Direction) and p.command == "show")
    return {
        *("dusk", "rain", "ready", "sweetened"),
        *(f"happiness<{amount + 1}" for amount in range(numbers.FULL)),
        *(f"knocks={count}" for count in range(numbers.MOST_KNOCKS + 1)),
        *(f"listened={name}" for name in sprites.RESIDENTS),
        *(f"day{sign}{day + 1}" for sign in "<=" for day in range(numbers.DAYS)),
        *(f"clue={name}" for name in story.clues),
        *(f"heard={name}" for name in story.scenes),
        *(f"shown={variant}" for arguments in shown for variant in arguments),
        *(f"{p.choice}={tone}" for p in parts if isinstance(p, Ask) for tone in numbers.TONES),
    }


def _beat_faults(story: Story, name: str, facts: Container[str]) -> Iterator[str]:
    for conditions, part in story.scenes[name]:
        yield from (f"unknown condition {c}" for c in conditions if c.lstrip("!") not in facts)
        match part:
            case Say(speaker, text) if speaker == LIST and _length(text) > _LONGEST_ROW:
                yield f"too long for the list: {text}"
            case Say(_, text) if _length(text) > _LONGEST_LINE:
                yield f"too long for the box: {text}"
            case Say("", text) if (lead := _LIKE_SPEECH.match(text)) and not lead[1].endswith(
                story.lead_ins
            ):
                yield f"{lead[0]} is neither a speaker nor a lead-in"
            case Ask(choice, options) if len(options) != len(numbers.TONES):
                yield f"the choice {choice} needs {len(numbers.TONES)} answers"
            case Ask(choice, options) if max(map(len, options)) > _LONGEST_OPTION:
                yield f"an answer to {choice} is over {_LONGEST_OPTION} characters"
            case Direction(command, arguments) if not _is_known(story, part):
                yield f"cannot follow @{command} {' '.join(arguments)}"


def _step_faults(story: Story, step: Step, places: Mapping[str, str]) -> Iterator[str]:
    """`places` has the map that each person is on when the step begins."""
    things, place = _things(story), places.get(step.who)
    if step.kind in ("seek", "escort", "chase") and place is None:
        yield f"nobody called {quote(step.who)} is on a map by then"
        return
    if step.kind in ("escort", "chase"):
        if not step.spots or step.pace_ms < 1:
            yield f"{step.scene} needs spots and a pace_ms"
        spawns = story.maps[places[step.who]].spawns
        yield from (f"no spot {spot} in {place}" for spot in step.spots if spot not in spawns)
        return
    if not step.targets or step.times < 1:
        yield f"{step.scene} has nothing to use"
    if step.kind == "paste":
        bare = [name for name in step.targets if not sprites.prop(f"{name}.posted")]
        if bare or len(step.targets) > _MOST_POSTERS:
            yield f"{step.scene} needs up to {_MOST_POSTERS} targets, each with a .posted picture"
    for way in (name for name in _scenes_of(step) if name.endswith(".way")):
        sure = [
            b for b in story.scenes.get(way, ()) if isinstance(b.part, Say) and not b.conditions
        ]
        if len(sure) < 2:
            yield f"{way} needs two lines that have no condition"
    if step.kind == "seek":
        known = {name for at, name in things if at == place}
    else:
        known = {*places, *(name for _, name in things)}
    yield from (f"unknown target {name}" for name in step.targets if name not in known)


def _quest_faults(story: Story, quest: Quest) -> Iterator[str]:
    if not 1 <= quest.day <= numbers.DAYS:
        yield f"there is no day {quest.day}"
    earlier = list(story.quests.values())[: list(story.quests).index(quest.id)]
    if quest.after and not any(q.id == quest.after and q.day <= quest.day for q in earlier):
        yield f"{quest.after} is no earlier quest"
    if not quest.steps or quest.steps[0].kind in ("seek", "escort"):
        yield "it needs a first step, and one that is not a seek or an escort"
    places, scenes = _homes(story), [f"setup.{quest.day}"]
    for step in quest.steps:
        for _, part in (beat for name in scenes for beat in story.scenes.get(name, ())):
            match part:
                case Direction("put", (who, place, _)) if place in story.maps:
                    places[who] = place
        if step.kind in KINDS:
            yield from _step_faults(story, step, places)
        else:
            yield f"unknown kind {step.kind}"
        scenes = _scenes_of(step)


def script_faults(story: Story) -> Iterator[str]:
    needed, facts = _needed(story), _facts(story)
    optional = {f"{part}.{day + 1}" for part in ("setup", "list") for day in range(numbers.DAYS)}
    optional |= {f"night.{day}" for day in range(1, numbers.DAYS)}
    yield from (f"scene {name} is missing" for name in sorted(needed - story.scenes.keys()))
    for name in story.scenes:
        if name not in needed | optional:
            yield f"scene {name} is never played"
        yield from (f"scene {name}: {fault}" for fault in _beat_faults(story, name, facts))
    for quest in story.quests.values():
        yield from (f"quest {quest.id}: {fault}" for fault in _quest_faults(story, quest))
    things = {name for _, name in _things(story)}
    for name, clue in story.clues.items():
        if name not in things or clue.time not in ("day", "dusk") or clue.day > numbers.DAYS:
            yield f"clue {name} can never be found"
    for word, typo in story.typos.items():
        if len(word) != len(typo):
            yield f"the typo {typo} is not as long as {word}"
