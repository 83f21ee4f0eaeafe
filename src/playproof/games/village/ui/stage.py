"""A run on screen: its events become sound, and its view becomes the picture and the words."""

from collections.abc import Mapping
from dataclasses import replace

from playproof.core.messages import Action
from playproof.core.page import Device, Group, Input, Layers, Visibility
from playproof.core.replay import Recorder
from playproof.core.theatre import NEXT_FRAME
from playproof.games.village.library import built_in_story
from playproof.games.village.rules import events as did
from playproof.games.village.rules.numbers import DAYS, DEFAULT_NAME, TILE
from playproof.games.village.rules.story import LIST
from playproof.games.village.rules.view import Knocking, Listening, Pasting, View
from playproof.games.village.spec import SPEC
from playproof.games.village.ui import closeups, covers, labels, overlays, score
from playproof.games.village.ui.parts import Settings
from playproof.games.village.ui.sound import Sound
from playproof.games.village.ui.sprites import HEIGHT, WIDTH
from playproof.games.village.ui.world import World, camera
from playproof.games.village.wayfinding import locate

_OUTDOORS = ("plaza", "lake", "field", "well", "fog")
_BLIP_MS = 3 * overlays.LETTER_MS
_LOW_PX = 116
"""A player who stands lower on the screen than this would be hidden by the dialogue."""
_CLOSE_UP_PX = 56
"""Once the guests are this near, the picture is doubled."""
_RAISED_PX = 12
"""So that the nearest of them then clear the dialogue."""


def _zoom_at(view: View) -> tuple[int, int] | None:
    if not 0 < view.look.crowd <= _CLOSE_UP_PX:
        return None
    left, top = camera(built_in_story().maps[view.map], view)
    return view.x - left, view.y - top + _RAISED_PX


def _garden_px(name: str) -> int:
    return 0 if name in _OUTDOORS else (WIDTH - built_in_story().maps[name].width * TILE) // 2


class Stage:
    def __init__(
        self, device: Device, settings: Settings, seed: int, options: Mapping[str, object]
    ) -> None:
        self._device, self._settings = device, settings
        self.recorder = Recorder(SPEC, seed, options)
        self._game = self.recorder.game
        self._name = str(self._game.options["name"])
        self._view: View = self._game.view()
        self._world = World(device.theatre)
        self._sound = Sound(device, self._view.look)
        self._log: list[did.Spoke] = []
        self._clock_ms = self._typed_ms = self._chart_s = 0
        self._is_negative = False
        self.is_over = False
        self.is_stopped = False
        self.replay_note: str | None = None  # The village does not show it.

    @property
    def is_stopped(self) -> bool:
        return self._is_stopped

    @is_stopped.setter
    def is_stopped(self, is_stopped: bool) -> None:
        self._is_stopped = is_stopped
        self._follow()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Visibility):
            self.is_stopped = event.hidden
        return False

    def due_in(self) -> int | None:
        return None if self.is_over or self.is_stopped else NEXT_FRAME

    def elapse(self, ms: int) -> None:
        was_typing, blips = self._is_typing(), self._typed_ms // _BLIP_MS
        self._clock_ms += ms
        self._typed_ms += ms
        self._sound.elapse(ms)
        line = self._view.line
        if was_typing and line and line.speaker and self._typed_ms // _BLIP_MS != blips:
            self._sound.play([score.blip(line.portrait)])

    def _is_typing(self) -> bool:
        line = self._view.line
        if not line or self._settings.instant or self._view.options:
            return False
        return self._typed_ms < len(line.text) * overlays.LETTER_MS

    def act(self, action: Action) -> None:
        before, events = self._view, self.recorder.act(action)
        self._view = view = self._game.view()
        if (view.line, view.options) != (before.line, before.options):
            self._typed_ms = 0
        if view.look is not before.look:
            self._follow()
            if view.look.picture != before.look.picture:
                self._chart_s = self._game.outcome().duration_ms // 1000
        for event in events:
            match event:
                case did.Spoke():
                    self._log.append(event)
                case did.Chose(text=text):
                    self._log.append(did.Spoke(self._name, text))
                case did.Censored(answers):
                    self._censor(dict(answers))
                case did.Sounded(sound):
                    self._sound.effect(sound)
                case did.Flashed():
                    self._is_negative = self._may_flash()
        if events:
            self.is_over = self._game.outcome().over
            self._follow()

    def _censor(self, corrections: Mapping[str, str]) -> None:
        self._log = [
            replace(each, text=f"{corrections[each.text]}（已更正）")
            if each.speaker == self._name and each.text in corrections
            else each
            for each in self._log
        ]

    @property
    def _is_the_list_speaking(self) -> bool:
        paper, line = self._view.look.paper, self._view.line
        return bool(paper and line and line.speaker == LIST)

    def _may_flash(self) -> bool:
        return self._settings.flashes and not self._device.theatre.prefers_calm

    def _follow(self) -> None:
        self._sound.is_muted = not self._settings.sound
        self._sound.follow(self._view, is_hushed=self.is_stopped or self.is_over)

    def replay(self) -> str:
        """A replay is passed on to others, so it leaves out the typed name. No rule reads that."""
        options = {**self._game.options, "name": DEFAULT_NAME}
        return replace(self.recorder.replay(), options=options).dumps()

    def _words(self) -> dict[str, str | Group]:
        view = self._view
        words: dict[str, str | Group] = {}
        left, top = camera(built_in_story().maps[view.map], view)
        is_crowded = view.map == "plaza" and view.day == DAYS and view.look.is_dusk
        is_covered = view.look.picture or view.look.paper
        is_high = not is_covered and view.y - top > (HEIGHT // 2 if is_crowded else _LOW_PX)
        zoom, raised = (2, _RAISED_PX) if _zoom_at(view) else (1, 0)
        x, y = view.x - left, view.y - top - raised
        if view.look.crowd:
            words["closing-in"] = overlays.closing_in(x, y, view.look.crowd * zoom)
        if view.look.spoon:
            words["spoon"] = closeups.spoon(x, y)
        if view.look.paper:
            words["paper"] = closeups.paper(view.look.paper, self._is_the_list_speaking)
        if view.look.picture == "chart":
            words["chart"] = overlays.chart(self._name, self._chart_s)
        if purpose := labels.purpose(view):
            found = locate(built_in_story().maps, view, view.near or "")
            is_below = found is not None and found[1].top >= view.y
            words["prompt"] = overlays.prompt(purpose, view.x - left, view.y - top, is_below)
        if isinstance(view.pastime, Listening):
            words["listening"] = closeups.listening(view.pastime)
        elif isinstance(view.pastime, Pasting):
            words["pasting"] = closeups.pasting(view.pastime)
        elif isinstance(view.pastime, Knocking):
            words["knocking"] = closeups.knocking(view.pastime, view.map == "white")
        elif view.pastime:
            words["pastime"] = overlays.pastime(view.pastime)
        if view.line and not self._is_the_list_speaking:
            words["dialogue"] = overlays.dialogue(view.line, self._is_typing(), is_high)
        if view.options:
            is_left = view.x - left > WIDTH // 2
            words["choices"] = overlays.choices(view.options, view.cursor, is_high, is_left)
        if view.card:
            words["card"] = overlays.plain("card", view.card)
        if self._sound.caption and self._settings.captions:
            words["caption"] = overlays.caption(self._sound.caption)
        return words

    def render(self) -> Layers:
        view, look = self._view, self._view.look
        # With the clock stopped, water, bees and bobbing rest; only the story moves anyone.
        self._world.draw(view, 0 if self._device.theatre.prefers_calm else self._clock_ms)
        # A new id makes a new element, whose animation fades the new place in.
        curtain = f"curtain-{look.picture or view.map}"
        shown: dict[str, str | Group] = {
            "world": overlays.canvas(look.saturation, self._is_negative, _zoom_at(view)),
            "air": overlays.air(look, view.map in _OUTDOORS, _garden_px(view.map)),
            curtain: overlays.plain(curtain),
        }
        self._is_negative = False
        if self.is_over and view.ending:
            return {**shown, **covers.closing(view.ending, view.lack)}
        shown |= self._words()
        if look.petals is not None:
            shown["sunflower"] = overlays.sunflower(look.petals, look.seeds)
        return shown
