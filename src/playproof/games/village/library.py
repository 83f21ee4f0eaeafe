"""Loading the built-in script, tables and maps."""

import json
import pkgutil
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from playproof.core.errors import InputError
from playproof.games.village.rules.maps import Map
from playproof.games.village.rules.story import Beat, Clue, Quest, Speaker, Stage, Step, Story
from playproof.games.village.screenplay import parse_scene

CONTENT = Path(__file__).parent / "content"
NAMES = "names.json"
"""A page cannot list a folder in its zip, so the zip has this list of the content's files.

`importlib.resources` could, but would add 100 KB of the standard library to every page."""
SCRIPTS = {1: "first-script/", 2: ""}
"""The folder of each script, under `content`. The maps and the tables are shared."""
LATEST_SCRIPT = max(SCRIPTS)


def text_of(name: str) -> str:
    """Of a file under `content`."""
    data = pkgutil.get_data(__name__, f"content/{name}") or b""
    return data.decode().replace("\r\n", "\n")


def _texts(folder: str) -> dict[str, str]:
    if CONTENT.is_dir():
        names = [path.name for path in (CONTENT / folder).iterdir()]
    else:
        paths = (each.rpartition("/") for each in json.loads(text_of(NAMES)))
        names = [name for parent, _, name in paths if parent == folder]
    return {name: text_of(f"{folder}/{name}") for name in sorted(names)}


def _toml(name: str, text: str | None = None) -> dict[str, Any]:
    try:
        return tomllib.loads(text_of(name) if text is None else text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"Honey Village's {name}: {error}") from error


def _scenes(folder: str, speakers: Mapping[str, Speaker]) -> dict[str, list[Beat]]:
    scenes = {}
    for name, source in _texts(f"{folder}script").items():
        for key, text in _toml(name, source).items():
            try:
                scenes[key] = parse_scene(text, speakers)
            except InputError as error:
                raise InputError(f"Honey Village's {name}, scene {key}: {error}") from error
    return scenes


def _quest(key: str, table: dict[str, Any]) -> Quest:
    steps = [
        Step(scene=f"{key}.{step.pop('name')}" if "name" in step else key, **step)
        for step in table.pop("steps")
    ]
    return Quest(key, steps=steps, **table)


@cache
def _maps() -> dict[str, Map]:
    texts = {name.removesuffix(".json"): text for name, text in _texts("maps").items()}
    return {name: Map(name, json.loads(text)) for name, text in texts.items()}


def built_in_story(script: int = LATEST_SCRIPT) -> Story:
    return _story(script)


@cache
def _story(script: int) -> Story:
    folder = SCRIPTS[script]
    tables = _toml("tables.toml")
    speakers = {name: Speaker(**entry) for name, entry in tables["speakers"].items()}
    return Story(
        script=script,
        scenes=_scenes(folder, speakers),
        quests={key: _quest(key, table) for key, table in _toml(f"{folder}quests.toml").items()},
        clues={name: Clue(**entry) for name, entry in tables["clues"].items()},
        speakers=speakers,
        lead_ins=tuple(tables["lead_ins"]),
        typos=tables["typos"],
        stages=[Stage(**entry) for entry in tables["stages"]],
        maps=_maps(),
        **_toml(f"{folder}telling.toml"),
    )
