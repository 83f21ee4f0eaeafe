"""The HTML around a developer's own game. `static/page.js` brings it to life."""

import json
from collections.abc import Mapping, Sequence

import htpy as h

from playproof.site.own_game.keys import ARROWS, direction_of, keys_for, label_of
from playproof.site.pages import POLICY

_SPEEDS = {"1": "1×", "0.5": "½×", "0.25": "¼×"}


def _head(title: str, *more: h.Node) -> h.Element:
    return h.head[
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[title],
        more,
    ]


def _button(name: str, keys: Sequence[str], way: str | None = None) -> h.Element:
    return h.button(data_button=name, data_keys=" ".join(keys), data_way=way, tabindex=-1)[
        way and h.span(".arrow", aria_hidden="true")[ARROWS[way]],
        h.span(".name")[name],
        h.span(".keys")[(h.kbd[label_of(key)] for key in keys)],
    ]


def _pad(buttons: Sequence[str]) -> list[h.Element]:
    """Directions lie under the left thumb, and all else under the right."""
    keys, ways = keys_for(buttons), {name: direction_of(name) for name in buttons}
    steering = {way: name for name, way in reversed(ways.items()) if way}
    others = [name for name in buttons if name not in steering.values()]
    is_cross = bool(steering.keys() & {"up", "down"} and steering.keys() & {"left", "right"})
    arrows = [_button(steering[way], keys[steering[way]], way) for way in ARROWS if way in steering]
    groups = [
        h.div("#steering", class_=["pad", {"cross": is_cross}])[arrows],
        h.div("#actions.pad")[(_button(name, keys[name]) for name in others)],
    ]
    return [group for group, members in zip(groups, (arrows, others), strict=True) if members]


def _command(name: str, words: str, key: str) -> h.Element:
    return h.button(id=name, data_shortcut=key)[h.span[words], h.kbd[label_of(key)]]


def _stage() -> h.Element:
    return h.main("#stage")[
        h.div("#window")[h.iframe("#screen", src="screen/", title="The game", tabindex=-1)],
        h.div("#cover")[
            h.div("#card", role="status")[
                h.h2("#heading")["Loading Python…"],
                h.progress(aria_label="Loading"),
                h.noscript["This game needs JavaScript. Allow it, and load the page again."],
                h.p("#detail"),
                h.pre("#traceback"),
                h.div("#choices")[
                    _command("go", "Start", "Enter"), _command("reseed", "New seed", "KeyN")
                ],
            ]
        ],
    ]


def _tools() -> h.Element:
    return h.footer[
        _command("pause", "Pause", "KeyP"),
        _command("restart", "Restart", "KeyR"),
        h.button("#save")["Save replay"],
        h.label["Seed", h.input("#seed", inputmode="numeric", autocomplete="off", maxlength=18)],
        h.label[
            "Speed",
            h.select("#speed")[(h.option(value=value)[text] for value, text in _SPEEDS.items())],
        ],
        h.a(href="licenses.txt")["Licences"],
    ]


def game_page(
    title: str, buttons: Sequence[str], boot: Mapping[str, object], scripts: Sequence[str]
) -> bytes:
    head = _head(
        title,
        h.meta(name="theme-color", content="#0e1120"),
        h.link(rel="icon", href="favicon.svg"),
        h.link(rel="stylesheet", href="page.css"),
        (h.script(src=name, type="module") for name in scripts),
    )
    body = h.body(data_state="loading", data_boot=json.dumps(boot))[
        h.header[
            h.h1[title],
            h.p["Time", h.b("#time")["0.0"]],
            h.p["Score", h.b("#score")["0"]],
        ],
        h.aside("#problem", role="alert", hidden=True)[
            h.b["The last edit does not run, so this is the version before it."], h.pre
        ],
        _stage(),
        _pad(buttons),
        _tools(),
    ]
    return str(h.html(lang="en")[head, body]).encode()


def screen_page(runtime: str) -> bytes:
    """The frame that `render` draws in. Like the checker's page, it has no doctype."""
    head = _head(
        "The game",
        h.style[":where(body) { margin: 0 } html { overflow: hidden }"],
        h.script(src=f"../{runtime}/idiomorph.js"),
    )
    return f"{head}<body></body>".encode()


def missing_page() -> bytes:
    body = h.body[h.p["There is no such page. ", h.a(href="/")["Go to the game."]]]
    return str(h.html(lang="en")[_head("Not found"), body]).encode()
