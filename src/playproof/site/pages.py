"""The HTML that is written at build time: the home page, and the shell that loads a game."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from playproof.catalog import CHILDRENS_HOME, GROWNUPS, LEARNING
from playproof.core.listing import Listing

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; media-src 'self' blob: data:; object-src 'none'; base-uri 'none'"
)
MOTTO = "玩着玩着，就学会了"


def _document(
    title: str, blurb: str, root: str, extra: h.Node, body: h.Element, colour: str = "#8fd8ff"
) -> bytes:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="description", content=blurb),
        h.meta(name="theme-color", content=colour),
        h.title[title],
        h.link(rel="icon", href=f"{root}favicon.svg"),
        h.link(rel="stylesheet", href=f"{root}base.css"),
        extra,
    ]
    return str(h.html(lang="zh-CN")[head, body]).encode()


def _card(game: str, listing: Listing, root: str) -> h.Element:
    return h.a(class_=["game", game], href=f"{root}{game}/")[
        h.div(".cover")[
            (h.span[h.img(src=f"{root}covers/{game}/{path}", alt="")] for path in listing.cover),
            h.img(".emblem", src=f"{root}covers/{game}/{listing.emblem}", alt=""),
        ],
        h.div(".about")[
            h.h2[listing.title],
            h.p[listing.blurb],
            h.ul[
                (h.li[tag] for tag in listing.tags),
                h.li(data_kept=f"{game}/", hidden=True)["没网也能玩"],
            ],
            h.span(".enter")["开始玩"],
        ],
    ]


def home_page(listings: Mapping[str, Listing], root: str = "") -> bytes:
    cards = [(listing.min_age, _card(game, listing, root)) for game, listing in listings.items()]
    body = h.body[
        h.header[h.h1[h.img(src=f"{root}favicon.svg", alt=""), "Playproof"], h.p[MOTTO]],
        h.main[
            h.div(".children")[(card for age, card in cards if not age)],
            not cards and h.p["这个网站没有给小朋友玩的游戏。"],
            any(game in LEARNING for game in listings)
            and h.a(".grownups", href=f"{root}{GROWNUPS}/")[
                h.b["家长和老师"], h.span["学习报告 · 学习单 · 班级作业 · 备份"]
            ],
            (
                h.section(".older")[h.p(".age")[f"{age} 岁以上 · 不是给小朋友的游戏"], card]
                for age, card in cards
                if age
            ),
        ],
        h.footer[
            h.p["不用注册，没有广告，成绩只保存在这台设备上。"],
            h.a(href=f"{root}licenses/")["开源许可"],
        ],
    ]
    style = h.link(rel="stylesheet", href=f"{root}home.css")
    return _document("Playproof", MOTTO, root, style, body)


def licenses_page(texts: Mapping[str, str]) -> bytes:
    body = h.body[
        h.main(".licenses", lang="en")[([h.h2[name], h.pre[text]] for name, text in texts.items())]
    ]
    return _document(
        "开源许可", "开源许可", "../", h.link(rel="stylesheet", href="../home.css"), body
    )


def _dead_end(title: str, advice: str, root: str) -> bytes:
    body = h.body[
        h.main("#splash.failed")[
            h.img(src=f"{root}favicon.svg", alt=""),
            h.h1(".logo")[title],
            h.p[advice],
            h.a(".enter", href=f"{root}{CHILDRENS_HOME}/", style="text-decoration: none")[
                "回到首页"
            ],
        ]
    ]
    return _document(title, title, root, None, body)


def offline_page() -> bytes:
    """The service worker shows it at any depth, and puts the site's address for each `./`."""
    advice = "这一页还没有存到这台设备上。联网打开一次，以后没网也能玩。"
    return _dead_end("现在连不上网", advice, "./")


def missing_page() -> bytes:
    return _dead_end("这一页不见了", "网址可能抄错了，或者没有复制完整。", "/")


class Boot(NamedTuple):
    """What `loader.js` is told."""

    game: str
    games: Sequence[str]
    runtime: str
    app: str
    bytes: int
    """Of the downloads that the progress bar follows."""
    fetches: Sequence[str]
    stills: str
    """The file that has the screens beyond the first, if there is one."""


def game_page(listing: Listing, boot: Boot, loader: str, preview: str, replay: str | None) -> bytes:
    """`loader` has a hash in its name, since an older one from a cache may not read the code."""
    # With any of these keys in storage, the first screen is not a newcomer's.
    saves = (
        boot.game in LEARNING and rf"^playproof(\.|:.*:)(profiles|list|child|{boot.game})|format-1$"
    )
    extra = [
        (h.link(rel="stylesheet", href=sheet) for sheet in listing.stylesheets),
        (h.script(src=f"../{name}.js", defer=True) for name in ("floor", "taps", "stills")),
        (h.script(src=path, defer=True) for path in listing.scripts),
        h.script(src=f"{boot.runtime}idiomorph.js", defer=True),
        h.script(src=f"../{loader}", defer=True),
    ]
    body = h.body(data_boot=json.dumps({**boot._asdict(), "saves": saves}), data_replay=replay)[
        h.main("#app"),
        preview and h.template("#preview")[Markup(preview)],
        h.div("#splash")[
            h.img(src=listing.emblem, alt=""),
            h.h1(".logo")[listing.title],
            h.progress(max=1, value=0, aria_label="正在加载"),
            h.p(role="status")["正在准备……"],
            h.div("#no-loader")["游戏没有下载完整。请检查网络，再刷新这一页。"],
            h.noscript["请在浏览器里允许 JavaScript，再刷新这一页。"],
            h.div(".remedies", hidden=True)[
                h.button("#reload")["重新打开"], h.button("#report", hidden=True)["保存回放"]
            ],
        ],
    ]
    return _document(listing.title, listing.blurb, "../", extra, body, listing.colour)
