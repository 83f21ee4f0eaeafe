"""The one time that a child is asked for a name or a class number."""

from collections.abc import Callable

from htpy import button, div, img, input, label, p

from playproof.core.page import Edit, Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.homework.assignment import Homework
from playproof.homework.receipt import LONGEST_NAME, tidy_name
from playproof.homework.ui.parts import heading, notebook, notice
from playproof.learning.record.profiles import Profile


class Naming(StillScreen):
    def __init__(
        self, homework: Homework, child: Profile, earlier: str, named: Callable[[str], None]
    ) -> None:
        self._homework, self._child, self._earlier, self._named = homework, child, earlier, named
        self._typed = earlier or child.name
        self._was_empty = False

    def handle(self, event: Input) -> bool:
        match event:
            case Edit("name", _, typed):
                self._typed, self._was_empty = typed, False
            case Tap("named") | Key("enter") if name := tidy_name(self._typed):
                self._named(name)
            case Tap("named") | Key("enter"):
                self._was_empty = True
            case Tap("keep-name") | Key("escape") if self._earlier:
                self._named(self._earlier)
            case _:
                return False
        return True

    def render(self) -> Layers:
        field = input(
            "#name.theirs",
            value=self._typed,
            maxlength=LONGEST_NAME,
            placeholder="比如：李小雨，或者 7",
            autocomplete="off",
            enterkeyhint="done",
            aria_describedby="why",
            data_edit="name",
            data_live=True,
        )
        why = "请和班级名单写得一样。只问这一次。"
        if self._earlier:
            why = "如果是家里另一个孩子来做，请不要改名字，点“不改了”，再点“换个人”。"
        return notebook(
            "naming",
            heading(self._homework),
            img(".face", src=self._child.picture, alt=""),
            label(for_="name")["你的名字或学号"],
            field,
            p("#why.small")[why],
            notice("先写上名字或学号吧。" if self._was_empty else None),
            div(".actions")[
                button("#named.big", data_tap="named")["写好了"],
                self._earlier and button("#keep-name.quiet", data_tap="keep-name")["不改了"],
            ],
        )
