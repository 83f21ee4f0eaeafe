"""The screens before a homework can be shown: it is loading, or it cannot be opened."""

from htpy import a, button, h1, img, p, progress

from playproof.core.page import Layers
from playproof.core.screens import StillScreen
from playproof.homework.ui.parts import TITLE, notebook
from playproof.learning.ui.signs import HOME


class Waiting(StillScreen):
    def __init__(self, trouble: str = "", *, can_retry: bool = False) -> None:
        self._trouble, self._can_retry = trouble, can_retry

    def render(self) -> Layers:
        top = [img(".emblem", src="notebook.svg", alt=""), h1[TITLE]]
        if not self._trouble:
            doing = "正在打开作业"
            return notebook(
                "waiting", top, progress(aria_label=doing), p(role="status")[f"{doing}……"]
            )
        retry = button("#retry.big", data_tap="retry", data_autofocus=True)["再试一次"]
        way_out = retry if self._can_retry else a(".quiet", href=HOME)["先去玩游戏"]
        return notebook("waiting", top, p(role="alert")[self._trouble], way_out)
