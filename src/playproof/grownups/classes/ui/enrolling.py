"""Making a class, and changing or deleting it."""

from htpy import Node, a, b, div, h2, h3, label, li, ol, option, p, section, select, textarea, ul

from playproof.core.errors import InputError
from playproof.core.page import Edit, Input, Key, Tap
from playproof.grownups.classes import roster
from playproof.grownups.classes.classroom import Classroom, Pupil
from playproof.grownups.classes.ui.view import HEADING, TAB, Fetcher, View, confirmation
from playproof.grownups.files.values import one_line
from playproof.grownups.ui.parts import button, field, notice, vacant
from playproof.grownups.ui.screen import Desk

_LONGEST_NAME = 20
_MOST_REMARKS = 12
_STEPS = (
    ("布置", "选好单元或古诗，把一条链接发到班级群。"),
    ("孩子做完", "不用注册，做完把一段回执发回群里。"),
    ("看结果", "粘贴聊天记录，谁没交、错在哪，一看便知。"),
)


class Enrolling(View):
    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom) -> None:
        super().__init__(desk, fetcher, room)
        self._is_new, self._is_asking = not room.pupils, False
        self._name = room.name
        self._read("" if self._is_new else roster.as_text([each.entry for each in room.listed]))

    def _read(self, text: str) -> None:
        self._text, self._found = text, roster.Roster([], [])
        self._doubtful: dict[int, Pupil] = {}
        self._renamed: dict[int, Pupil] = {}
        self._found = roster.read(text)
        self._doubtful = self._room.replaced_by(self._found.entries)

    def _save(self) -> None:
        if not (name := one_line(self._name)[:_LONGEST_NAME]):
            self._device.focus("edit-class-name")
            raise InputError("请给班级起个名字，比如“三（2）班”。")
        if not self._found.entries:
            self._device.focus("edit-roster")
            raise InputError("还没有读到学生的名字。请把名单粘贴进来。")
        self.refresh()
        self._register.put(self._room.with_list(name, self._found.entries, self._renamed))
        self._device.go(self._route(), replace=True)

    def handle(self, event: Input) -> bool:
        match event:
            case Edit("class-name", _, name):
                self._name = name
            case Edit("roster", _, text):
                self._read(text)
            case Edit("same", place, answer) if int(place) in self._doubtful:
                self._renamed.pop(int(place), None)
                self._renamed |= {int(place): self._doubtful[int(place)]} if answer else {}
            case Tap("save-class"):
                self._save()
            case Tap("remove"):
                self._is_asking = True
                self._device.focus("keep")
            case Tap("keep") | Key("escape") if self._is_asking:
                self._is_asking = False
                self._device.focus("remove")
            case Tap("really-remove") if self._is_asking:
                self._register.remove(self._room)
                self._device.go(TAB, replace=True)
            case _:
                return False
        return True

    def _question(self, place: int, old: Pupil) -> Node:
        new = self._found.entries[place]
        return label(".stacked")[
            f"“{old.label}”不在名单里了，多了“{new.label}”：",
            select(id=f"same-{place}", data_edit=f"same {place}")[
                option(value="", selected=place not in self._renamed)["是新来的同学"],
                option(value="same", selected=place in self._renamed)["是同一个人，成绩跟着走"],
            ],
        ]

    def _preview(self) -> Node:
        entries, remarks = self._found
        more = len(remarks) - _MOST_REMARKS
        return section("#roster-read.card")[
            h3(aria_live="polite")[f"读到 {len(entries)} 名学生" if entries else "读到的名单"],
            not entries and vacant("brush", "还没有名字", "名单粘贴以后，在这里核对。"),
            [notice(each) for each in remarks[:_MOST_REMARKS]],
            more > 0 and p(".hint")[f"还有 {more} 条提示。"],
            [self._question(*each) for each in self._doubtful.items()],
            ul(".names")[(li[each.label] for each in entries)],
        ]

    def draw(self) -> Node:
        if self._is_asking:
            warning = (
                "名单、作业、成绩和这个班的钥匙都会删掉，发出去的作业再也收不回来。"
                "只有备份能找回它们。"
            )
            return confirmation(f"删除“{self._room.name}”？", warning, "删除班级")
        opening: Node = self._heading("修改名单")
        if self._is_new:
            opening = [
                div(".row.heading")[
                    h2(id=HEADING, tabindex=-1)["建一个班级，布置作业"],
                    div(".row.end")[
                        a("#to-room.button", href=f"#{TAB}/room")["只上大屏，或打印练习纸"]
                    ],
                ],
                ol(".steps")[(li[b[name], text] for name, text in _STEPS)],
            ]
        form = section(".card")[
            label(".stacked")[
                b["班级名称"],
                field(
                    "class-name",
                    self._name,
                    "班级名称",
                    placeholder="三（2）班",
                    maxlength=_LONGEST_NAME,
                ),
            ],
            label(".stacked")[
                b["学生名单"],
                textarea(
                    "#edit-roster",
                    data_edit="roster",
                    data_live=True,
                    rows=9,
                    placeholder="1 王小雨\n2 李明\n3 张子涵",
                )[self._text],
            ],
            p(".hint")[
                "从 Excel、Word 或群里直接复制，带着学号、表头和别的栏也行。"
                f"只留下学号和姓名，存在这台设备上。最多 {roster.MOST_PUPILS} 人。"
            ],
            div(".row")[
                button("save-class", "primary")["保存班级"],
                not self._is_new and button("remove", "quiet end")["删除班级"],
            ],
        ]
        return [opening, div(".columns")[form, self._preview()]]
