"""Strategies that damage a sound file, in its structure or byte by byte."""

import json
from copy import deepcopy

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from tests.soak import SOAK

_NESTED = "\0nested"
_DEPTHS = (50, 400, 900, 5000, 100_000)
_NUMBERS = [0, 1, -1, 2, 7, 99, 999_999, 10**6, 10**8 - 1, 2**31, 10**12, 10**30, -(10**30)]
_NUMBERS += [10**400, -(10**400), 0.5, 1.0, -0.0, 1e-320, 1e308, float("nan"), float("inf")]
_TEXTS = ["", " ", "x", "0", "01", "-1", "²", "١", "9" * 5000, "\ud800", "a\udfffb", "\0", "a\nb"]
_TEXTS += ["<b id=app>", "{0}", "{", "[/]", "../x", "a b", "🐼", "长" * 500]
_OTHERS = [None, True, False, [], {}, [[]], [None], {"": None}, _NESTED]


def examples(short, long):
    """The damage is a few edits drawn from a seed, so there is nothing to shrink."""
    return settings(
        max_examples=long if SOAK else short,
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
    )


def _places(value, path=()):
    """By their shape, so that one long list of actions does not get all of the damage."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield tuple("*" if isinstance(k, int) else k for k in (*path, key)), value, key
            yield from _places(value[key], (*path, key))


def _damage_one_place(random, data):
    shapes = {}
    for shape, parent, key in _places(data):
        shapes.setdefault(shape, []).append((parent, key))
    if not shapes:
        return
    parent, key = random.choice(random.choice(list(shapes.values())))
    old = parent[key]
    match random.choice(["alike"] * 4 + ["any", "any", "remove", "add", "rename", "misplace"]):
        case "alike" if isinstance(old, str):
            text = random.choice(_TEXTS)
            parent[key] = random.choice((text, old + text))
        case "alike" if type(old) in (int, float):
            parent[key] = random.choice(_NUMBERS)
        case "remove":
            del parent[key]
        case "add" | "rename" if isinstance(parent, list):
            parent.insert(key, deepcopy(old))
        case "add":
            parent[random.choice(_TEXTS)] = deepcopy(random.choice((old, _NESTED)))
        case "rename":
            parent[random.choice(_TEXTS)] = parent.pop(key)
        case "misplace":
            other, other_key = random.choice(random.choice(list(shapes.values())))
            parent[key] = deepcopy(other[other_key])
        case _:
            parent[key] = deepcopy(random.choice(_NUMBERS + _TEXTS + _OTHERS * 3))


@st.composite
def restructured(draw, data, dumps=json.dumps):
    """`data` with a few values changed, as text."""
    random, data = draw(st.randoms(use_true_random=True)), deepcopy(data)
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        _damage_one_place(random, data)
    depth = random.choice(_DEPTHS)
    return dumps(data).replace(json.dumps(_NESTED), "[" * depth + "]" * depth)


@st.composite
def scrambled(draw, file):
    """`file` cut short, or with a stretch of it overwritten, dropped or doubled."""
    random = draw(st.randoms(use_true_random=True))
    start = random.randrange(len(file))
    end = start + random.choice((0, 1, 1, 1, 2, 20, len(file)))
    noise = [b"", random.randbytes(1), random.randbytes(8), b"9", b"-", b"\0", file[start:end] * 2]
    return file[:start] + random.choice(noise) + file[end:]


def damaged_json(file):
    structural = restructured(json.loads(file)).map(str.encode)
    return st.sampled_from([structural] * 3 + [scrambled(file)]).flatmap(lambda chosen: chosen)


def damaged_text(text):
    return damaged_json(text.encode()).map(lambda file: file.decode(errors="replace"))
