"""Waiting for the bank, and for the tap that starts a replay."""

from htpy import div, h1, img, p, progress

from playproof.core.markup import layers
from playproof.core.page import Device, Input, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry.bank import FILE
from playproof.games.poetry.ui.parts import TITLE, button


class Loading(StillScreen):
    def __init__(self, device: Device) -> None:
        self._device = device
        self.has_failed = False
        device.fetch(FILE)

    def handle(self, event: Input) -> bool:
        # While one request is under way, a second tap shares it.
        if event != Tap("retry") or not self.has_failed:
            return False
        self.has_failed = False
        self._device.fetch(FILE)
        return True

    def render(self) -> Layers:
        failure = [
            p(role="alert")["题库没有载入。请检查网络，再试一次。"],
            button("retry", "main", data_autofocus=True)["重试"],
        ]
        waiting = [progress(aria_label="正在载入题库"), p(role="status")["正在载入题库……"]]
        lantern = img(src=f"lantern-{'out' if self.has_failed else 'lit'}.svg", alt="")
        page = div("#loading", class_={"failed": self.has_failed})[
            lantern, h1(".logo")[TITLE], failure if self.has_failed else waiting
        ]
        return layers({"loading": page})


class Cue(StillScreen):
    """Sound needs a tap before it may start."""

    def render(self) -> Layers:
        start = button("start", "main", data_autofocus=True)["开始回放"]
        return layers({"loading": div("#loading")[h1(".logo")[TITLE], p["一局回放"], start]})
