"""The lists on this device."""

from htpy import Element, Node, div, h3, li, p, span, ul

from playproof.core.errors import InputError
from playproof.core.page import Input, Key, Picked, Tap
from playproof.grownups.lists import receiving
from playproof.grownups.lists.authoring import authoring_of, kinds_on
from playproof.grownups.lists.drafts import Drafts
from playproof.grownups.lists.sharing import play_link
from playproof.grownups.lists.view import View, link
from playproof.grownups.ui.parts import bin_card, button, file_button, named, notice, vacant
from playproof.grownups.ui.screen import Desk
from playproof.learning.sharing import lists

_NOT_A_LIST = "这不是分享出来的学习单文件。如果是表格或文本，请点“新建学习单”。"
_HOW = "把课本或群里的内容粘贴进来，核对一遍，就是一份学习单。"
_BIN = "存储空间不够时，这里最早的会被清掉。"


class Shelving(View):
    title = "学习单"

    def __init__(self, desk: Desk, drafts: Drafts, problem: str = "") -> None:
        self._desk = desk
        self._drafts = drafts
        self._doomed = self._news = ""
        self._problem = problem
        self._look()

    def _look(self) -> None:
        self._lists, self._unreadable = self._desk.shelf.all(), self._desk.shelf.unreadable()
        self._removed, self._discarded = self._desk.shelf.removed(), self._drafts.discarded()

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("delete", key):
                self._doomed = key
                self._desk.device.focus("keep-list")
            case Tap("keep-list") | Key("escape") if self._doomed:
                self._desk.device.focus(f"delete-{self._doomed}")
                self._doomed = ""
            case Tap("really-delete") if self._doomed:
                self._delete(self._doomed)
            case Tap("bring-back", place):
                self._bring_back(place)
            case Picked("shared"):
                self._open(event)
            case _:
                return False
        return True

    def _delete(self, key: str) -> None:
        own = self._lists.get(key)
        self._doomed = self._news = self._problem = ""
        try:
            self._desk.shelf.remove(key)
        except OSError:
            self._problem = "没能删除：浏览器不让本页改动存储。"
        else:
            self._news = f"已删除“{own.name}”。删错了的话，可以在下面恢复。" if own else "已删除。"
        self._look()
        self._desk.device.focus("new-list")

    def _bring_back(self, place: str) -> None:
        self._news = self._problem = ""
        try:
            if own := self._removed.get(place):
                self._desk.shelf.bring_back(place)
                self._news = f"已恢复“{own.name}”。"
            elif (key := self._drafts.bring_back(place)) is not None:
                self._desk.device.go(f"lists/edit/{key}")
        except OSError:
            self._problem = "没能恢复：浏览器的存储空间满了或被禁用。"
        self._look()
        self._desk.device.focus("new-list")

    def _binned(self, place: str, name: str, about: str) -> Element:
        back = button(f"bring-back {place}", "end", aria_label=f"恢复“{name}”")["恢复"]
        return li(".row")[named(None, name, about), back]

    def _open(self, file: Picked) -> None:
        try:
            if not (own := receiving.list_in_file(receiving.content_of(file))):
                raise InputError(_NOT_A_LIST)
            receiving.receive(self._desk, own)
        except InputError as error:
            self._news, self._problem = "", f"“{file.name}”：{error}"

    def _actions(self, key: str, name: str, others: Node) -> Element:
        if key != self._doomed:
            delete = button(f"delete {key}", "quiet end", aria_label=f"删除“{name}”")["删除"]
            return div(".row")[others, delete]
        return div(".row", role="alertdialog", aria_labelledby="delete-question")[
            p("#delete-question")[
                "删除后，孩子在它上面的成绩还在，但它的关卡和复习会收起来。"
                "已经发出去的链接不受影响，之后也可以在这一页恢复。"
            ],
            button("keep-list")["不删了"],
            button("really-delete", "danger")["删除"],
        ]

    def _card(self, key: str, own: lists.OwnList) -> Element:
        kind, name, authoring = own.kind, own.name, authoring_of(own.kind)
        has_game = kind in kinds_on(self._desk.device)
        uses = has_game and [
            play_link(self._desk, key, own, aria_label=f"开始玩“{name}”")["开始玩"],
            link(f"share/{key}", f"share-{key}", label=f"分享“{name}”")["分享"],
            link(f"edit/{key}", f"edit-{key}", label=f"修改“{name}”")["修改"],
        ]
        return li(".card", id=f"list-{key}")[
            h3[name],
            div(".row")[
                span(".tag")[authoring.noun],
                span(".hint")[own.summary],
                not self._desk.shelf.is_saved(key) and span(".tag.bad")["没能存下来"],
            ],
            p(".list-glimpse")[authoring.glimpse(own)]
            if has_game
            else p(".hint")[f"这个网站没有{authoring.noun}游戏。"],
            self._actions(key, name, uses),
        ]

    def _damaged(self, key: str) -> Element:
        name = "一份打不开的学习单"
        cause = p(".hint")["它可能损坏了，也可能来自更新的版本。不删除的话，它会原样留着。"]
        return li(".card")[h3[name], cause, self._actions(key, name, None)]

    def draw(self) -> Node:
        purposes = "、".join(authoring_of(kind).purpose for kind in kinds_on(self._desk.device))
        cards = [
            *(self._card(key, own) for key, own in self._lists.items()),
            *map(self._damaged, self._unreadable),
        ]
        binned = [
            *(self._binned(at, own.name, own.summary) for at, own in self._removed.items()),
            *(
                self._binned(at, e.name or "没有名字", "没保存的草稿")
                for at, e in self._discarded.items()
            ),
        ]
        return [
            p(".lead")[f"把这周{purposes}做成学习单，就能在游戏里玩，还能用链接或二维码发给全班。"],
            div(".row")[
                link("new", "new-list", "primary")["新建学习单"],
                file_button("shared", "打开收到的文件", lists.MAX_BYTES, ".json,.txt"),
            ],
            notice(self._problem, is_problem=True),
            notice(self._news),
            ul("#shelf")[cards] if cards else vacant("brush", "还没有学习单", _HOW, id="no-lists"),
            bin_card(binned, _BIN),
        ]
