"""Naming the children, changing their avatars, adding one and removing one."""

from htpy import Element, Node, div, h2, img, p, section

from playproof.core.page import Edit, Input, Key, Tap
from playproof.grownups.findings import record_of
from playproof.grownups.ui.parts import button, field, notice
from playproof.grownups.ui.screen import Section
from playproof.learning.profiles import AVATARS, MAX_NAME, Profile


class ChildrenSection(Section):
    def enter(self, route: str) -> None:
        self._open: tuple[str, int] | None = None
        """A question under one child's card: `faces` or `remove`."""
        self._message = ""
        storage, children = self._desk.device.storage, self._desk.profiles.all
        self._records = {child.number: record_of(storage, child) for child in children}

    def handle(self, event: Input) -> bool:
        profiles, device = self._desk.profiles, self._desk.device
        asked = self._open and profiles.find(self._open[1])
        match event:
            case Edit("name", number, name) if child := profiles.find(int(number)):
                profiles.keep(child._replace(name=name))
            case Tap("add") if profiles.free_avatars:
                self._open, self._message = None, ""
                device.focus(f"edit-name-{profiles.add(profiles.free_avatars[0]).number}")
            case Tap("faces" | "remove" as question, number):
                wanted = (question, int(number))
                self._open, self._message = None if wanted == self._open else wanted, ""
                device.focus("keep" if question == "remove" else f"faces-{number}")
            case Tap("face", avatar) if asked:
                profiles.keep(asked._replace(avatar=avatar))
                self._close()
            case Tap("really-remove") if asked:
                self._remove(asked)
            case Tap("keep") | Key("escape") if self._open:
                self._close()
            case _:
                return False
        return True

    def _close(self) -> None:
        if self._open:
            self._desk.device.focus("{}-{}".format(*self._open))
        self._open = None

    def _remove(self, child: Profile) -> None:
        try:
            self._desk.profiles.remove(child)
        except OSError:
            self._message = "浏览器不让改动保存的内容，没有删掉。"
        else:
            self.enter("")
            self._message = f"已删除{child.label}的记录。"
            self._desk.device.focus("add")

    def _question(self, child: Profile) -> Node:
        if self._open == ("faces", child.number):
            faces = (Profile(0, avatar) for avatar in self._desk.profiles.free_avatars)
            return div(".faces")[
                (button(f"face {x.avatar}")[img(src=x.picture, alt=x.label)] for x in faces)
            ]
        question = div(".stack", role="alertdialog", aria_label=f"删除{child.label}？")
        return (
            self._open == ("remove", child.number)
            and question[
                notice(
                    f"{child.label}的成绩和复习记录会全部删除，只能从备份里找回。", is_problem=True
                ),
                div(".row")[button("really-remove", "danger")["删除"], button("keep")["不删了"]],
            ]
        )

    def _card(self, child: Profile) -> Element:
        number, usual = child.number, AVATARS[child.avatar]
        can_change = bool(self._desk.profiles.free_avatars)
        return section(".card.child", id=f"profile-{number}", aria_label=child.label)[
            div(".identity")[
                img(src=child.picture, alt=""),
                field(
                    f"name {number}",
                    child.name,
                    f"{usual}的名字",
                    placeholder=f"名字（不填就叫{usual}）",
                    maxlength=MAX_NAME,
                ),
            ],
            div(".row")[
                p(".hint")[self._records.get(number, "还没有记录")],
                button(f"faces {number}", "quiet end", disabled=not can_change)["换头像"],
                button(f"remove {number}", "quiet")["删除"],
            ],
            self._question(child),
        ]

    def draw(self) -> Node:
        profiles = self._desk.profiles
        return [
            div(".row")[
                h2["这台设备上的孩子"],
                button("add", "primary end", disabled=not profiles.free_avatars)["添加孩子"],
            ],
            p[
                "每个孩子有自己的成绩和复习安排。有两个以上时，游戏一打开会先问“谁来玩？”，"
                f"孩子点自己的头像就行。最多 {len(AVATARS)} 个。"
            ],
            notice(profiles.notice, is_problem=True),
            notice(self._message),
            div(".columns.profiles")[map(self._card, profiles.all)],
        ]
