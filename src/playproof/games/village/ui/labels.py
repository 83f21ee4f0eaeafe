"""Saying what E would do, and how far a quest has got."""

import tomllib
from collections import Counter
from functools import cache
from typing import NamedTuple

from playproof.games.village.library import built_in_story, text_of
from playproof.games.village.rules.story import Step
from playproof.games.village.rules.view import Errand, View
from playproof.games.village.wayfinding import locate

_ONCE_EACH = ("visit", "seek", "listen", "paste")
"""The kinds of step in which a target that has been used is done with."""


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(text_of("labels.toml"))


def name_of(thing: str) -> str:
    return _table()["names"].get(thing, "")


def _step_of(view: View, errand: Errand) -> Step | None:
    quest = built_in_story(view.script).quests.get(errand.quest)
    return quest.steps[errand.step] if quest and not errand.is_done else None


def _deed(view: View, thing: str) -> str | None:
    """Of the first quest that wants the thing, since that is the one that E would serve."""
    if view.time != "day":
        return _table()["duties"].get(thing)
    for errand in view.errands:
        if (step := _step_of(view, errand)) and thing in (step.targets or [step.who]):
            is_spent = step.kind in _ONCE_EACH and thing in errand.touched
            if not is_spent:
                return _table()["steps"].get(step.scene)
    return None


def purpose(view: View) -> str | None:
    """What E would do here, if that matters. Scenery answers E too, but does not ask for it."""
    if not (thing := view.near):
        return None
    name = name_of(thing)
    if thing in view.goals and (deed := _deed(view, thing)):
        return deed.format(name)
    if any(figure.name == thing for figure in view.figures):
        return f"和{name}说话" if name else "说话"
    matters = thing in view.goals or thing in view.glints or (name and view.time == "awake")
    return f"看看{name}" if matters else None


class Progress(NamedTuple):
    tally: str = ""
    done: str = ""
    left: str = ""
    """It stands in for the hint, which would still name what is done."""


def _listed(labels: list[str]) -> str:
    return "、".join(each if n == 1 else f"{each}×{n}" for each, n in Counter(labels).items())


def _by_place(view: View, things: list[str]) -> str:
    names: dict[str, list[str]] = {}
    for thing in things:
        found = locate(built_in_story().maps, view, thing)
        place = _table()["places"].get(found[0]) if found else None
        names.setdefault(f"{place}的" if place else "", []).append(name_of(thing))
    return "，".join(place + _listed(there) for place, there in names.items())


def progress(view: View, errand: Errand) -> Progress:
    step, touched = _step_of(view, errand), errand.touched
    if not (step and touched):
        return Progress()
    parts = max(step.times, len(step.targets), len(step.spots))
    count = f"{len(touched)}/{parts}" if parts > 1 and step.kind != "seek" else ""
    if step.kind not in _ONCE_EACH:
        # To name what is left of an order would give away its riddle.
        return Progress(count)
    left = _by_place(view, [thing for thing in step.targets if thing not in touched])
    return Progress(count, _listed([name_of(thing) for thing in touched]), left)
