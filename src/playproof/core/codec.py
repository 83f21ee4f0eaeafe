"""Actions and events as JSON data: `OpenLock(cell=9)` is `{"type": "open_lock", "cell": 9}`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_type_hints

from playproof.core.errors import InputError, quote, unknown
from playproof.core.messages import Action, Event, Wait

_KINDS = {
    int: "a whole number",
    bool: "true or false",
    str: "text",
    list: "a list",
    dict: "an object",
}


def require(data: Mapping[str, Any], key: str, kind: type) -> Any:
    """`data[key]`, which must be exactly a `kind`: `true` and `1.0` are no whole numbers."""
    if key not in data:
        raise InputError(f"{quote(key)} is missing")
    if type(data[key]) is not kind:
        raise InputError(f"{quote(key)} must be {_KINDS[kind]}, not {quote(data[key])}")
    return data[key]


def type_name(kind: type) -> str:
    return _snake_case(kind.__name__)


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def encode(message: Action | Event) -> dict[str, object]:
    fields = {k: list(v) if isinstance(v, tuple) else v for k, v in vars(message).items()}
    return {"type": type_name(type(message)), **fields}


def action_types(kinds: Iterable[type[Action]]) -> dict[str, type[Action]]:
    every: list[type[Action]] = [Wait, *kinds]
    return {type_name(kind): kind for kind in every}


@cache
def _fields(kind: type) -> dict[str, type]:
    return get_type_hints(kind)


def decode_action(data: object, types: Mapping[str, type[Action]]) -> Action:
    if not isinstance(data, dict):
        raise InputError(f"an action must be an object, not {quote(data)}")
    name = require(data, "type", str)
    if name not in types:
        raise unknown("action type", name, types)
    kind: type = types[name]
    fields = _fields(kind)
    for key in data:
        if key != "type" and key not in fields:
            raise InputError(f"a {name} action has no field {quote(key)}")
    action: Action = kind(**{key: require(data, key, field) for key, field in fields.items()})
    return action
