"""The rules that the script must keep. Each fault names its scene."""

from collections.abc import Container, Iterator
from pathlib import Path

from playproof.games.village.rules import numbers
from playproof.games.village.rules.cast import FLOATERS
from playproof.games.village.rules.quests import KINDS
from playproof.games.village.rules.story import ENDINGS, Ask, Direction, Say, Step, Story
from playproof.games.village.ui import score, sprites

_STATIC = Path(__file__).parent / "static"
_LONGEST_LINE = 57
"""Three rows beside a portrait, less room for punctuation that cannot start a row."""
_LONGEST_OPTION = 20


def texts(story: Story) -> Iterator[tuple[str, str]]:
    """Every line and option, with its scene."""
    for name, scene in story.scenes.items():
        for _, part in scene:
            if isinstance(part, Say):
                yield name, part.text
            elif isinstance(part, Ask):
                yield from ((name, option) for option in part.options)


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
        case "smile":
            return [scene, f"{scene}.ask", f"{scene}.way"]
    return [scene]


def _needed(story: Story) -> set[str]:
    days = range(1, numbers.DAYS + 1)
    things = {thing.name for place in story.maps.values() for thing in place.things}
    people = {name for place in story.maps.values() for name in place.npcs}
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


def _is_known(story: Story, direction: Direction) -> bool:
    people = {*FLOATERS, *(name for place in story.maps.values() for name in place.npcs)}
    spots = {(place.name, spawn) for place in story.maps.values() for spawn in place.spawns}
    match direction.command, *direction.arguments:
        case ("card", _) | ("plain" | "silence",) | ("rain" | "confetti", "on" | "off"):
            return True
        case "wait", ms:
            return ms.isdecimal()
        case "stage", number:
            return number in map(str, range(len(story.stages)))
        case "go", place, spawn:
            return (place, spawn) in spots
        case "put", who, place, spawn:
            return who in people and (place, spawn) in spots
        case "bring", who, spawn:
            return who in people and any(spawn == each for _, each in spots)
        case "hide" | "home", who:
            return who in people
        case "show", variant:
            return sprites.prop(variant) is not None
        case "sound", sound:
            return sound in score.EFFECTS
        case "music", music:
            return music == "off" or music in score.loops()
        case "picture", picture:
            return picture == "none" or (_STATIC / f"picture-{picture}.png").exists()
    return False


def _facts(story: Story) -> set[str]:
    parts = [beat.part for scene in story.scenes.values() for beat in scene]
    shown = (p.arguments for p in parts if isinstance(p, Direction) and p.command == "show")
    return {
        *("dusk", "last-dusk", "ready"),
        *(f"day{sign}{day + 1}" for sign in "<=" for day in range(numbers.DAYS)),
        *(f"clue={name}" for name in story.clues),
        *(f"shown={variant}" for arguments in shown for variant in arguments),
        *(f"{p.choice}={tone}" for p in parts if isinstance(p, Ask) for tone in numbers.TONES),
    }


def _beat_faults(story: Story, name: str, facts: Container[str]) -> Iterator[str]:
    for conditions, part in story.scenes[name]:
        yield from (f"unknown condition {c}" for c in conditions if c.lstrip("!") not in facts)
        match part:
            case Say(_, text) if (
                len(text.replace("{name}", "＿" * numbers.LONGEST_NAME)) > _LONGEST_LINE
            ):
                yield f"too long for the box: {text}"
            case Ask(choice, options) if len(options) != len(numbers.TONES):
                yield f"the choice {choice} needs {len(numbers.TONES)} answers"
            case Ask(choice, options) if max(map(len, options)) > _LONGEST_OPTION:
                yield f"an answer to {choice} is over {_LONGEST_OPTION} characters"
            case Direction(command, arguments) if not _is_known(story, part):
                yield f"cannot follow @{command} {' '.join(arguments)}"


def script_faults(story: Story) -> Iterator[str]:
    needed, facts = _needed(story), _facts(story)
    optional = {f"setup.{day + 1}" for day in range(numbers.DAYS)}
    yield from (f"scene {name} is missing" for name in sorted(needed - story.scenes.keys()))
    for name in story.scenes:
        if name not in needed | optional:
            yield f"scene {name} is never played"
        yield from (f"scene {name}: {fault}" for fault in _beat_faults(story, name, facts))
    for quest in story.quests.values():
        for step in quest.steps:
            if step.kind not in KINDS:
                yield f"quest {quest.id}: unknown kind {step.kind}"
    for word, typo in story.typos.items():
        if len(word) != len(typo):
            yield f"the typo {typo} is not as long as {word}"
