"""The HTML that is written at build time: the home page, and the shell that loads a game."""

import json
from collections.abc import Mapping, Sequence

import htpy as h

from playproof.core.listing import Listing

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "media-src 'self' blob: data:; object-src 'none'; base-uri 'none'"
)
_MOTTO = "玩着玩着，就学会了"


def _document(
    title: str, blurb: str, root: str, extra: h.Node, body: h.Element, colour: str = "#8fd8ff"
) -> bytes:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="description", content=blurb),
        h.meta(name="theme-color", content=colour),
        h.title[title],
        h.link(rel="icon", href=f"{root}favicon.svg"),
        h.link(rel="stylesheet", href=f"{root}base.css"),
        extra,
    ]
    return str(h.html(lang="zh-CN")[head, body]).encode()


def _card(game: str, listing: Listing) -> h.Element:
    return h.a(class_=["game", game], href=f"{game}/")[
        h.div(".cover")[
            (h.span[h.img(src=f"{game}/{path}", alt="")] for path in listing.cover),
            h.img(".emblem", src=f"{game}/{listing.emblem}", alt=""),
        ],
        h.div(".about")[
            h.h2[listing.title],
            h.p[listing.blurb],
            h.ul[(h.li[tag] for tag in listing.tags)],
            h.span(".enter")["开始玩"],
        ],
    ]


def home_page(listings: Mapping[str, Listing]) -> bytes:
    cards = [(listing.min_age, _card(game, listing)) for game, listing in listings.items()]
    body = h.body[
        h.header[h.h1[h.img(src="favicon.svg", alt=""), "Playproof"], h.p[_MOTTO]],
        h.main[
            h.div(".children")[(card for age, card in cards if not age)],
            (
                h.section(".older")[h.p(".age")[f"{age} 岁以上 · 不是给小朋友的游戏"], card]
                for age, card in cards
                if age
            ),
        ],
        h.footer[
            h.p["不用注册，没有广告，成绩只保存在这台设备上。"],
            h.a(href="licenses/")["开源许可"],
        ],
    ]
    return _document("Playproof", _MOTTO, "", h.link(rel="stylesheet", href="home.css"), body)


def licenses_page(texts: Mapping[str, str]) -> bytes:
    body = h.body[
        h.main(".licenses", lang="en")[([h.h2[name], h.pre[text]] for name, text in texts.items())]
    ]
    return _document(
        "开源许可", "开源许可", "../", h.link(rel="stylesheet", href="../home.css"), body
    )


def game_page(
    game: str, listing: Listing, runtime: str, app: str, sizes: Sequence[int], replay: str | None
) -> bytes:
    """`sizes` are those of the downloads that the progress bar follows."""
    boot = {"game": game, "runtime": f"../{runtime}/", "app": app, "bytes": sum(sizes)}
    extra = [
        (h.link(rel="stylesheet", href=sheet) for sheet in listing.stylesheets),
        h.script(src=f"../{runtime}/idiomorph.js", defer=True),
        h.script(src="../loader.js", defer=True),
    ]
    body = h.body(data_boot=json.dumps(boot), data_replay=replay)[
        h.main("#app"),
        h.div("#splash")[
            h.img(src=listing.emblem, alt=""),
            h.h1(".logo")[listing.title],
            h.progress(max=1, value=0, aria_label="正在加载"),
            h.p(role="status")["正在准备……"],
            h.noscript["请在浏览器里允许 JavaScript，再刷新这一页。"],
            h.div(".remedies", hidden=True)[
                h.button("#reload")["重新打开"], h.button("#report", hidden=True)["保存回放"]
            ],
        ],
    ]
    return _document(listing.title, listing.blurb, "../", extra, body, listing.colour)
