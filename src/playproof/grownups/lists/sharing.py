"""A saved list: playing it, and sending it as a link, a QR code or a file."""

import io
import re
from functools import cached_property
from ipaddress import ip_address
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from htpy import Element, Node, a, div, h3, input, p, section, span
from markupsafe import Markup

from playproof.core.page import Input, Tap
from playproof.grownups.lists.authoring import authoring_of
from playproof.grownups.lists.view import View, link
from playproof.grownups.ui.parts import button, notice
from playproof.grownups.ui.screen import Desk
from playproof.learning.sharing import links, lists

if TYPE_CHECKING:
    from segno import QRCode

LONGEST_CODE = 1_500
"""In characters. A QR code can hold twice this, but is then too fine for a phone's screen."""
LONGEST_LINK = 8_000
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|]')
_ONLY_HERE = (
    "这个网址只有这台电脑自己能打开，链接和二维码发给别人是打不开的。"
    "在教室里用的话：先下载学习单文件，再用 playproof play --host 0.0.0.0 启动，"
    "到它给手机用的那个网址里打开这个文件。也可以把网站发布到网上。"
)
_ONLY_NEARBY = "这是局域网里的网址：孩子的设备要连同一个 Wi-Fi，提供网站的电脑也要开着。"
_UNSAVED = (
    "浏览器的存储空间满了或被禁用，这份学习单没能存下来，关掉本页就没有了。请先下载文件留底。"
)


def play_link(desk: Desk, key: str, own: lists.OwnList, **more: str) -> Element:
    """A list that storage would not take travels in the address."""
    route = key if desk.shelf.is_saved(key) else links.to_route(own)
    address = f"../{lists.game_of(own.kind)}/#{route}"
    return a(".button.primary", id=f"play-{key}", href=address, **more)


def reach(address: str, only_here: str = _ONLY_HERE) -> Node:
    """A warning, if not every child could open the address."""
    host = urlsplit(address).hostname or ""
    try:
        number = ip_address(host)
    except ValueError:
        is_own, is_near = f".{host}".endswith(".localhost"), host.endswith(".local")
    else:
        is_own, is_near = number.is_loopback or number.is_unspecified, number.is_private
    return notice(only_here, is_problem=True) if is_own else is_near and notice(_ONLY_NEARBY)


class Sharing(View):
    def __init__(self, desk: Desk, key: str, own: lists.OwnList) -> None:
        self._desk, self._key, self._own = desk, key, own
        self.title = own.name
        self._page = desk.device.address_of(f"../{lists.game_of(own.kind)}/")
        self._link = f"{self._page}#{links.to_route(own)}"
        self._stem = _NOT_IN_A_NAME.sub("_", own.name).strip(". ") or "学习单"
        self._is_copied = False

    @cached_property
    def _code(self) -> "QRCode":
        import segno

        return segno.make_qr(self._link, error="l")

    @cached_property
    def _drawn_code(self) -> Markup:
        """Inline, because the page's content security policy allows no `data:` picture."""
        return Markup(self._code.svg_inline(light="#fff", omitsize=True))

    def handle(self, event: Input) -> bool:
        device = self._desk.device
        match event:
            case Tap("copy-link"):
                device.copy("link")
                self._is_copied = True
            case Tap("save-code"):
                self._code.save(file := io.BytesIO(), kind="png", scale=8)
                device.download(f"{self._stem}.png", file.getvalue())
            case Tap("save-file"):
                device.download(f"{self._stem}.playproof.json", lists.dumps(self._own))
            case _:
                return False
        return True

    def _as_code(self) -> Element:
        return section("#as-code.card")[
            h3["扫二维码"],
            div("#code", role="img", aria_label="这份学习单的二维码")[self._drawn_code],
            div(".row")[button("save-code")["下载二维码图片"]],
        ]

    def _as_link(self) -> Element:
        return section(".card")[
            h3["发链接"],
            p(".hint")[
                "整份学习单都装在链接里，不经过任何服务器。孩子点开就能玩。改过之后再发一次，孩子那里就换成新的，成绩还在。"
            ],
            input("#link", value=self._link, readonly=True, aria_label="学习单的链接"),
            div(".row")[
                button("copy-link")["复制链接"],
                span(".hint", role="status")[self._is_copied and "已复制，可以去粘贴了。"],
            ],
        ]

    def _as_file(self) -> Element:
        return section(".card")[
            h3["发文件"],
            p(".hint")["收到文件的人在“家长和老师”的“学习单”里，点“打开收到的文件”就行。"],
            div(".row")[button("save-file")["下载学习单文件"]],
        ]

    def draw(self) -> Node:
        own, key, size = self._own, self._key, len(self._link)
        is_saved = self._desk.shelf.is_saved(key)
        top = section("#saved.card")[
            div(".row")[
                span(".tag")[authoring_of(own.kind).noun],
                span[own.summary, is_saved and "，已存在这台设备上。"],
                span(".row.end")[
                    link(f"edit/{key}", "edit-list")["修改"],
                    play_link(self._desk, key, own)["开始玩"],
                ],
            ],
            not is_saved and notice(_UNSAVED, is_problem=True),
        ]
        if size > LONGEST_LINK:
            return [top, notice("这份学习单太长，链接和二维码装不下，请发文件。"), self._as_file()]
        has_code = size <= LONGEST_CODE
        return [
            top,
            reach(self._page),
            not has_code and notice("这份学习单比较长，二维码装不下，请发链接或文件。"),
            div(".columns.list-ways")[
                has_code and self._as_code(), div(".stack")[self._as_link(), self._as_file()]
            ],
        ]
