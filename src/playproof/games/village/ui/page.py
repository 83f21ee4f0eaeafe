"""The page: the content note, the title, and then a run."""

from playproof.core.page import Device, Fetched, Input, Key, Layers, Page, Tap, Visit
from playproof.core.replay import parse_replay
from playproof.core.watch import Watch
from playproof.games.village.rules.numbers import DEFAULT_NAME, LONGEST_NAME
from playproof.games.village.spec import SPEC
from playproof.games.village.ui import covers, overlays, score, sprites
from playproof.games.village.ui.parts import Settings
from playproof.games.village.ui.play import Play
from playproof.games.village.ui.stage import Stage


class VillagePage:
    def __init__(self, device: Device, replay: str | None) -> None:
        self._device, self._theatre = device, device.theatre
        self._replay = parse_replay(replay, lambda _: SPEC) if replay else None
        self._settings = Settings(flashes=not self._theatre.prefers_calm)
        self._stage: Play | Watch | None = None
        self._has_agreed = self._is_watching = self._wants_start = self._is_guarded = False
        self._awaited = set(sprites.sheets())
        self._failed: list[str] = []
        self._theatre.load(sprites.sheets())
        self._is_rehearsed = False
        self._typed = ""

    def handle(self, event: Input) -> bool:
        match event:
            case Visit(route):
                self._is_watching = route == "replay" and self._replay is not None
            case Fetched(sheet, None):
                self._failed.append(sheet)
                self._wants_start = False
            case Fetched(sheet):
                self._awaited.discard(sheet)
            case Tap("agree"):
                self._has_agreed = True
            case Tap("switch", name):
                setattr(self._settings, name, not getattr(self._settings, name))
                return not self._stage or self._stage.handle(event)
            case Tap("again"):
                self._stage = None
            case Tap("save-replay") if text := self.replay():
                self._device.download("village.json", text)
            case _ if self._stage:
                return self._stage.handle(event)
            case Tap("start") | Key("enter") if self._has_agreed or self._is_watching:
                self._wants_start = True
                self._theatre.load(self._failed)
                self._failed = []
            case _:
                return False
        if self._wants_start and not self._awaited:
            self._start()
        return True

    def _start(self) -> None:
        device, settings, self._wants_start = self._device, self._settings, False
        if not self._is_rehearsed:
            self._is_rehearsed = True
            device.soon(lambda: self._theatre.rehearse(score.loops()))
        if self._replay and self._is_watching:
            stage = Stage(device, settings, self._replay.seed, self._replay.options)
            self._stage = Watch(stage, self._replay.actions)
        else:
            name = " ".join(self._theatre.text_of(covers.NAME_FIELD).split())[:LONGEST_NAME]
            self._typed = name
            self._stage = Play(device, settings, device.new_seed(), {"name": name or DEFAULT_NAME})

    def elapse(self, ms: int) -> None:
        if self._stage:
            self._stage.elapse(ms)

    def due_in(self) -> int | None:
        return self._stage.due_in() if self._stage else None

    def render(self) -> Layers:
        stage = self._stage
        is_midway = isinstance(stage, Play) and not (stage.is_over or stage.is_leaving)
        if is_midway != self._is_guarded:
            self._is_guarded = is_midway
            self._theatre.guard_exit(is_midway)
        if self._stage:
            return self._stage.render()
        # The canvas is there from the first, since a run draws on it before its layers are shown.
        return {"world": overlays.canvas(100, False), **self._cover()}

    def _cover(self) -> Layers:
        if self._is_watching:
            return covers.cue()
        if not self._has_agreed:
            return covers.note()
        status = "正在载入画面……" if self._wants_start else None
        return covers.title(
            self._settings,
            self._typed,
            is_calm=self._theatre.prefers_calm,
            status="画面没有下载完整，请检查网络。" if self._failed else status,
            can_retry=bool(self._failed),
        )

    def replay(self) -> str | None:
        return self._stage.replay() if self._stage else None


def make_page(device: Device, replay: str | None) -> Page:
    return VillagePage(device, replay)
