"""Naming the children, changing their avatars, adding one and removing one."""

from htpy import Element, Node, div, h2, img, li, p, section

from playproof.core.markup import phrased
from playproof.core.page import Edit, Input, Key, Tap
from playproof.grownups.backup.restoring import UNDO
from playproof.grownups.children.records import record_of
from playproof.grownups.ui.parts import avatar, bin_card, button, field, named, notice
from playproof.grownups.ui.screen import Section
from playproof.learning.format_1 import COPY
from playproof.learning.record.profiles import AVATARS, MAX_NAME, Profile


class ChildrenSection(Section):
    def enter(self, route: str) -> None:
        self._open: tuple[str, int] | None = None
        """A question under one child's card: `faces`, `remove` or `erase`."""
        self._message = ""
        children = self._desk.profiles.all + self._desk.profiles.removed
        self._records = {child.number: record_of(self._desk.store, child) for child in children}

    def handle(self, event: Input) -> bool:
        profiles, device = self._desk.profiles, self._desk.device
        asked = self._open and profiles.find(self._open[1])
        removed = {str(child.number): child for child in profiles.removed}
        match event:
            case Edit("name", number, name) if child := profiles.find(int(number)):
                label = " ".join(name.split())[:MAX_NAME]
                is_taken = any(e.label == label and e.number != child.number for e in profiles.all)
                self._message = f"已经有一个孩子叫“{label}”了，请换个名字。" * is_taken
                profiles.keep(child if is_taken else child._replace(name=name))
            case Tap("add") if profiles.free_avatars:
                self._open, self._message = None, ""
                device.focus(f"edit-name-{profiles.add(profiles.free_avatars[0]).number}")
            case Tap("faces" | "remove" | "erase" as question, number):
                wanted = (question, int(number))
                self._open, self._message = None if wanted == self._open else wanted, ""
                device.focus(f"faces-{number}" if question == "faces" else "keep")
            case Tap("face", avatar) if asked:
                profiles.keep(asked._replace(avatar=avatar))
                self._close()
            case Tap("really-remove") if asked:
                profiles.remove(asked)
                self._tell(f"已删除{asked.label}。删错了的话，可以在下面恢复。")
            case Tap("bring-back", number) if number in removed:
                profiles.bring_back(removed[number])
                self._tell(f"已恢复{removed[number].label}。")
            case Tap("really-erase", number) if number in removed:
                self._erase(removed[number])
            case Tap("keep") | Key("escape") if self._open:
                self._close()
            case _:
                return False
        return True

    def _close(self) -> None:
        if self._open:
            self._desk.device.focus("{}-{}".format(*self._open))
        self._open = None

    def _tell(self, message: str) -> None:
        self.enter("")
        self._message = "" if self._desk.profiles.save.trouble == "blocked" else message
        self._desk.device.focus("add")

    def _erase(self, child: Profile) -> None:
        try:
            self._desk.store.host.remove(COPY)
            self._desk.store.remove(UNDO)
            self._desk.profiles.erase(child)
        except OSError:
            self._message = "浏览器不让改动保存的内容，没有删掉。"
        else:
            self._tell(f"已彻底删除{child.label}的记录。")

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
                    f"{child.label}的成绩、复习记录和没玩完的局会一起删除"
                    f"（{self._records.get(child.number, '还没有记录')}）。"
                    "之后还可以在这一页恢复。",
                    is_problem=True,
                ),
                div(".row")[button("really-remove", "danger")["删除"], button("keep")["不删了"]],
            ]
        )

    def _card(self, child: Profile) -> Element:
        number, usual = child.number, AVATARS[child.avatar]
        can_change = bool(self._desk.profiles.free_avatars)
        return section(".card.child", id=f"profile-{number}", aria_label=child.label)[
            div(".identity")[
                avatar(child),
                field(
                    f"name {number}",
                    child.name,
                    f"{usual}的名字",
                    placeholder=f"名字（不填就叫{usual}）",
                    maxlength=MAX_NAME,
                ),
                p(".hint")[phrased(self._records.get(number, "还没有记录"))],
            ],
            div(".row")[
                button(f"faces {number}", "quiet", disabled=not can_change)["换头像"],
                button(f"remove {number}", "quiet")["删除"],
            ],
            self._question(child),
        ]

    def _removed(self, child: Profile) -> Element:
        number = child.number
        if self._open == ("erase", number):
            return li(".row", role="alertdialog", aria_label=f"彻底删除{child.label}？")[
                p[f"彻底删除后，{child.label}的记录只能从备份里找回。"],
                button("keep", "end")["不删了"],
                button(f"really-erase {number}", "danger")["彻底删除"],
            ]
        return li(".row")[
            named(avatar(child), child.label, self._records.get(number, "")),
            button(f"bring-back {number}", "end", aria_label=f"恢复{child.label}")["恢复"],
            button(f"erase {number}", "quiet", aria_label=f"彻底删除{child.label}")["彻底删除"],
        ]

    def draw(self) -> Node:
        profiles = self._desk.profiles
        return [
            div(".row.heading")[
                h2["孩子"],
                button("add", "primary end", disabled=not profiles.free_avatars)["添加孩子"],
            ],
            p(".lead")[
                "这台设备上，每个孩子有自己的成绩和复习安排。有两个以上时，游戏一打开会先问“谁来玩？”，"
                f"孩子点自己的头像就行。最多 {len(AVATARS)} 个。"
            ],
            notice(profiles.notice, is_problem=True),
            notice(self._message),
            div(".columns.profiles")[map(self._card, profiles.all)],
            bin_card(list(map(self._removed, profiles.removed))),
        ]
