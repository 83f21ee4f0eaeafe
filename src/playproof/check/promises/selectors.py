"""Naming a value, a condition or a happening: by a function, or by text that TOML can hold."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from operator import eq, ge, gt, le, lt, ne
from types import (
    AsyncGeneratorType,
    CoroutineType,
    FrameType,
    GeneratorType,
    ModuleType,
    TracebackType,
)
from typing import Any

from playproof.check.play.steps import PartialView, UntoldError
from playproof.check.promises.arguments import Condition, Happening, Value
from playproof.core.codec import type_name
from playproof.core.errors import InputError, quote

_PATH = r"[^\W\d]\w*(?:\.\w+)*"
_ABSENT = object()
_NOT_DATA = (ModuleType, GeneratorType, CoroutineType, AsyncGeneratorType, FrameType, TracebackType)
_COMPARISONS = {"==": eq, "!=": ne, "<=": le, ">=": ge, "<": lt, ">": gt}


class MissingFieldError(LookupError):
    pass


def _field(holder: Any, name: str) -> Any:
    """Only data can be read, so that a file of promises cannot find its way into the program."""
    if isinstance(holder, Mapping):
        value = holder.get(name, _ABSENT)
    elif isinstance(holder, list | tuple) and name.isdecimal():
        value = holder[int(name)] if int(name) < len(holder) else _ABSENT
    else:
        value = _ABSENT if name.startswith("_") else getattr(holder, name, _ABSENT)
    if value is _ABSENT:
        raise MissingFieldError(f"{type(holder).__name__} has no field {quote(name)}")
    if callable(value) or isinstance(value, _NOT_DATA):
        raise InputError(f"{quote(name)} is part of the program, and a promise reads only data")
    return value


def value_of(selector: Value) -> Callable[[Any], Any]:
    if callable(selector):
        return selector
    if not isinstance(selector, str) or not re.fullmatch(_PATH, selector):
        raise InputError(f'{quote(selector)} is not a field such as "energy" or "hud.energy"')
    names = selector.split(".")
    if any(name.startswith("__") for name in names):
        raise InputError(f"{quote(selector)} is part of the program, and a promise reads only data")

    def read(view: Any) -> Any:
        value = view
        try:
            for name in names:
                value = _field(value, name)
        except MissingFieldError:
            if not isinstance(view, PartialView):
                raise
            value = None
        if value is None and isinstance(view, PartialView):
            raise UntoldError(f"the game does not tell {quote(selector)}")
        return value

    return read


def condition_of(selector: Condition) -> Callable[[Any], object]:
    if callable(selector):
        return selector
    form = rf"\s*(not\s+)?({_PATH})\s*(?:(==|!=|<=|>=|<|>)\s*(\"[^\"]*\"|'[^']*'|[\w.+-]+))?\s*"
    parts = re.fullmatch(form, selector) if isinstance(selector, str) else None
    if not parts:
        raise InputError(
            f'{quote(selector)} is not a condition such as "shielded", "not shielded" '
            'or "energy < 20"'
        )
    negated, read = bool(parts[1]), value_of(parts[2])
    if not parts[3]:
        return lambda holder: bool(read(holder)) != negated
    compare, operand = _COMPARISONS[parts[3]], _operand(parts[4])
    if parts[4] in ("null", "None"):
        read = _or_none(read)
    return lambda holder: bool(compare(read(holder), operand(holder))) != negated


def _or_none(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def attempt(view: Any) -> Any:
        with suppress(UntoldError):
            return read(view)
        return None

    return attempt


def _operand(text: str) -> Callable[[Any], Any]:
    """A number, `true`, `false`, text in quotes, or else another field."""
    spelling = {"True": "true", "False": "false", "None": "null"}.get(text, text)
    try:
        literal = text[1:-1] if text[0] in "'\"" else json.loads(spelling)
    except ValueError:
        return value_of(text)
    return lambda _: literal


def happening_of(selector: Happening) -> Callable[[Any], object]:
    if isinstance(selector, type):
        return lambda message: isinstance(message, selector)
    if callable(selector):
        return selector
    form = r"\s*([a-z_][a-z0-9_]*)(?:\s+where\s+(.+))?\s*"
    parts = re.fullmatch(form, selector) if isinstance(selector, str) else None
    if not parts:
        raise InputError(
            f'{quote(selector)} is not an action or event such as "press" '
            'or "scored where points > 1"'
        )
    name, holds = parts[1], condition_of(parts[2]) if parts[2] else lambda _: True
    return lambda message: type_name(type(message)) == name and holds(message)


def label(selector: object, otherwise: str) -> str:
    """How a report calls a selector."""
    if isinstance(selector, str):
        return selector
    if isinstance(selector, type):
        return type_name(selector)
    name: str = getattr(selector, "__name__", "<")
    return otherwise if name.startswith("<") else name.strip("_").replace("_", " ")
