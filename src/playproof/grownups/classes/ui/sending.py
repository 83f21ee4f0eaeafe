"""A homework's link and QR code, ready for the class group."""

import io

from htpy import Node, a, div, h3, p, section, span, textarea
from markupsafe import Markup

from playproof.core.page import Input, Tap
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.ui.view import Fetcher, View, file_name
from playproof.grownups.classes.work import Work
from playproof.grownups.lists.sharing import LONGEST_CODE, LONGEST_LINK, reach
from playproof.grownups.report.findings import day_name
from playproof.grownups.ui.parts import button, notice
from playproof.grownups.ui.screen import Desk
from playproof.homework.assignment import PAGE

_ONLY_HERE = (
    "这个网址只有这台电脑自己能打开，孩子打不开。请把网站发布到网上，"
    "或者用 playproof play --host 0.0.0.0 启动；再到新网址里恢复这里的备份，从那里发链接。"
)
_NO_CODE = "这份作业带着比较长的学习单，二维码装不下，请发链接。"
_MAY_BE_CUT = "链接很长，有的聊天软件会把它截断。发出去以后，请自己点开试一试。"


class Sending(View):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom, work: Work) -> None:
        super().__init__(desk, fetcher, room)
        import segno  # It takes a while to load.

        self._work, self._is_copied = work, False
        self._address = f"{desk.device.address_of(PAGE)}#{work.route}"
        fits = len(self._address) <= LONGEST_CODE
        self._code = segno.make_qr(self._address, error="l") if fits else None
        self._drawn = Markup(
            self._code.svg_inline(light="#fff", omitsize=True) if self._code else ""
        )

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("copy-message"):
                self._device.copy("message")
                self._is_copied = True
            case Tap("save-code") if self._code:
                self._code.save(file := io.BytesIO(), kind="png", scale=8)
                self._device.download(file_name(self._work.title, "png"), file.getvalue())
            case _:
                return False
        return True

    def draw(self) -> Node:
        work, day = self._work, day_name(self._work.day, self._device.today())
        message = (
            f"【{day}作业】{work.title}\n点开链接就能做，不用注册。做完后请把回执发到群里。\n"
            f"{self._address}"
        )
        as_link = section(".card")[
            h3["发到班级群"],
            textarea("#message", readonly=True, rows=7, aria_label="要发的消息")[message],
            div(".row")[
                button("copy-message", "primary")["复制消息"],
                a("#try-out.button", href=self._address)["自己试做"],
                span(".hint", role="status")[self._is_copied and "已复制，可以去粘贴了。"],
            ],
            p(".hint")["链接里只有题目，没有学生名单。别的家长看得到谁交了，看不到成绩。"],
        ]
        as_code = section("#as-code.card")[
            h3["或者扫二维码"],
            div("#code", role="img", aria_label="这份作业的二维码")[self._drawn],
            div(".row")[button("save-code")["下载二维码图片"]],
        ]
        parts = "、".join(name for _, name in work.sheet.parts)
        results = self._link("to-results", "work", work.id)["收作业，看结果"]
        return [
            self._heading(work.title, f"{day} · {parts} · 共 {len(work.sheet.rows)} 题", results),
            reach(self._address, _ONLY_HERE),
            not self._code and notice(_NO_CODE),
            len(self._address) > LONGEST_LINK and notice(_MAY_BE_CUT),
            div(".columns")[as_link, bool(self._code) and as_code],
        ]
