"""What the debug panel's controls do."""

from collections.abc import Mapping, Sequence

from playproof.games.village.rules.days import Days
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.numbers import DAYS
from playproof.games.village.rules.story import ENDINGS

CONTROLS: Mapping[str, Sequence[str]] = {
    "happiness": ("10", "40", "70", "90", "100"),
    "awareness": ("0", "40", "70", "100"),
    "day": tuple(str(day + 1) for day in range(DAYS)),
    "time": ("day", "dusk"),
    "go": ("home", "plaza", "bakery", "grocery", "clinic", "lake", "field", "well", "fog"),
    "clues": ("all",),
    "ending": ENDINGS,
}


def _restart_day(director: Director, days: Days, day: int) -> None:
    """Whatever was under way is dropped, and the day's quests are open again."""
    days.scenes.cut()
    days.quests.end_pastime()
    director.ending = None
    director.done = [key for key in director.done if director.story.quests[key].day != day]
    days.set_up(day)
    if days.walker.is_mounted or not days.walker.map.doors:
        days.go("home", "wake")


def apply(director: Director, days: Days, control: str, value: str) -> None:
    match control:
        case "happiness":
            director.own_happiness = None
            director.feel("debug", happiness=int(value) - director.happiness)
        case "awareness":
            director.feel("debug", awareness=int(value) - director.awareness)
        case "day" | "time":
            _restart_day(director, days, int(value) if control == "day" else director.day)
            if value == "dusk":
                quests = director.story.quests
                director.done += [key for key in quests if quests[key].day == director.day]
                days.ring_bell()
            else:
                days.start_quests()
        case "go":
            if days.scenes.is_playing or director.time in ("night", "ending", "awake"):
                apply(director, days, "time", "dusk" if director.time == "dusk" else "day")
            days.quests.end_pastime()
            days.go(value, "from-home" if value == "plaza" else "from-plaza")
        case "clues":
            director.clues = list(director.story.clues)
        case "ending":
            _restart_day(director, days, DAYS)
            days.scenes.queue("gathering", "onstage", lambda: days.conclude(value))
