"""The last screen: the receipt as text and as a picture, and how it went."""

from binascii import a2b_base64

from htpy import Node, a, b, button, div, h1, h2, header, img, li, p, section, span, textarea, ul

from playproof.core.markup import phrased
from playproof.core.page import Device, Fetched, Input, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.homework.sheet import HELPED, UNHEARD, Row, count_right, is_miss
from playproof.homework.ui.card import HEIGHT, WIDTH, card_of
from playproof.homework.ui.overview import other_receipts, trouble_of
from playproof.homework.ui.parts import notebook, notice, signature
from playproof.homework.work import Work
from playproof.learning.record.profiles import Profile
from playproof.learning.ui.signs import HOME

_HONESTLY = (
    "群里的人只看得到谁做完了，答案只有老师能打开。"
    "回执防不了作弊：它证明不了是谁做的，也不知道有没有人帮忙。"
)


def _to_revisit(row: Row, mark: str) -> Node:
    chosen = row.mistaken_for(mark)
    remark = f"选成了 {chosen}" if chosen else "看了提示" if mark == HELPED else ""
    return li(".theirs")[b[phrased(row.name)], span[" · ".join(filter(None, (row.note, remark)))]]


class HandingIn(StillScreen):
    def __init__(self, device: Device, work: Work, child: Profile, name: str, number: int) -> None:
        self._device, self._work, self._child, self._name = device, work, child, name
        self._number, self._text = number, work.receipt(number, name, device)
        self._picture: str | None = ""
        """It is empty until it has been painted, and `None` if it could not be."""
        self._is_copied = False
        device.soon(lambda: device.paint(self._text, card_of(name, self._text)))

    def handle(self, event: Input) -> bool:
        match event:
            case Fetched(self._text, picture):
                self._picture = picture
            case Tap("copy"):
                self._device.copy("receipt")
                self._is_copied = True
            case Tap("save-picture") if self._picture:
                self._device.download("作业回执.png", a2b_base64(self._picture.partition(",")[2]))
            case _:
                return False
        return True

    def _as_text(self) -> Node:
        copied = "去班级群里粘贴吧。粘贴不出来的话，长按上面的字再复制。"
        return section[
            h2["把回执发到班级群"],
            textarea("#receipt", readonly=True, rows=5, aria_label="回执")[self._text],
            button("#copy.big", data_tap="copy")["已复制" if self._is_copied else "复制回执"],
            p(".small", role="status")[
                copied if self._is_copied else "老师收到回执，才算交了作业。"
            ],
        ]

    def _as_picture(self) -> Node:
        alt = f"{self._name}的回执，上面有二维码"
        picture = img("#card", src=self._picture, width=WIDTH, height=HEIGHT, alt=alt)
        return (
            self._picture is not None
            and section[
                h2["或者发这张图"],
                div(".frame")[self._picture and picture],
                p(".small")["在微信里，长按图片就能保存或转发。"],
                button("#save-picture.quiet", data_tap="save-picture")["不在微信里？下载图片"],
            ]
        )

    def _how_it_went(self, marks: str) -> Node:
        shaky = [
            _to_revisit(row, mark)
            for row, mark in zip(self._work.sheet.rows, marks, strict=True)
            if is_miss(mark) or mark == HELPED
        ]
        minutes, seconds = divmod(-(-self._work.tries[self._number - 1].ms // 1000), 60)
        heard = len(marks) - marks.count(UNHEARD)
        return section("#result-of-try")[
            h2["自己看看"],
            p(".figures-of-try")[
                span[b[f"{count_right(marks)}/{heard}"], "一次答对"] if heard else None,
                span[b[f"{minutes}:{seconds:02}"], "用时"],
            ],
            shaky and [p(".small")["这些再读一读："], ul(".shaky")[shaky]],
        ]

    def render(self) -> Layers:
        work, marks = self._work, self._work.marks(self._number)
        unheard = marks.count(UNHEARD)
        silent = f"有 {unheard} 题没有发出声音，记为“没听到”，不算错。可以检查声音，再做一次。"
        again = "再做一次" if work.tries[-1].receipt else f"接着做第 {len(work.tries)} 次"
        return notebook(
            "handing-in",
            header[
                span(".stamp", aria_hidden="true"),
                h1["做完啦！"],
                p(".day.theirs")[
                    phrased(work.homework.title), len(work.tries) > 1 and f" · 第 {self._number} 次"
                ],
            ],
            signature(self._child, self._name),
            notice(silent if unheard else None),
            trouble_of(work),
            self._as_text(),
            self._as_picture(),
            p("#honestly.small")[_HONESTLY],
            self._how_it_went(marks),
            div(".earlier")[
                button("#again.quiet", data_tap="again")[again],
                other_receipts(work, self._number),
                a(".quiet", href=HOME)["去玩游戏"],
            ],
        )
