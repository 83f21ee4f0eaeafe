"""Waiting for the bank or the library, and for the tap that starts a replay."""

from htpy import div, h1, img, p, progress

from playproof.core.markup import layers
from playproof.core.page import Device, Input, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.ui.parts import TITLE, back, button


class Loading(StillScreen):
    def __init__(self, device: Device, file: str, name: str, *, can_leave: bool = False) -> None:
        self._device, self._file, self._name, self._can_leave = device, file, name, can_leave
        self.has_failed = False
        device.fetch(file)

    def handle(self, event: Input) -> bool:
        # While one request is under way, a second tap shares it.
        if event != Tap("retry") or not self.has_failed:
            return False
        self.has_failed = False
        self._device.fetch(self._file)
        return True

    def render(self) -> Layers:
        failure = [
            p(role="alert")[f"{self._name}没有载入。请检查网络，再试一次。"],
            button("retry", "main", data_autofocus=True)["重试"],
        ]
        doing = f"正在载入{self._name}"
        waiting = [progress(aria_label=doing), p(role="status")[f"{doing}……"]]
        lantern = img(src=f"lantern-{'out' if self.has_failed else 'lit'}.svg", alt="")
        page = div("#loading", class_={"failed": self.has_failed})[
            lantern,
            h1(".logo")[TITLE],
            failure if self.has_failed else waiting,
            self._can_leave and back("", "八卷"),
        ]
        return layers({"loading": page})


class Cue(StillScreen):
    """Sound needs a tap before it may start."""

    def render(self) -> Layers:
        start = button("start", "main", data_autofocus=True)["开始回放"]
        return layers({"loading": div("#loading")[h1(".logo")[TITLE], p["一局回放"], start]})
