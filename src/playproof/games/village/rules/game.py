"""One telling of the story, behind the game protocol."""

from collections.abc import Mapping, Sequence

from playproof.core.game import Outcome
from playproof.core.messages import Action, Ended, Event, Press, Refused, Release, Wait
from playproof.core.randomness import stream
from playproof.core.timers import Timers
from playproof.games.village.rules import cast, debugging, pastimes, scenes, walker
from playproof.games.village.rules import events as did
from playproof.games.village.rules.actions import BUTTONS, USE, Debug
from playproof.games.village.rules.days import Days
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.numbers import FLASH_GAP_MS
from playproof.games.village.rules.story import Story
from playproof.games.village.rules.view import Errand, Look, View

_FLASH = "flash"
_Settled = tuple[tuple[str, ...], tuple[str, ...], tuple[Errand, ...], tuple[str, ...], Look]


class Village:
    def __init__(self, story: Story, seed: int, name: str) -> None:
        self.director = Director(story, name)
        self._timers = Timers()
        self._days = Days(self.director, self._timers, seed)
        self._rng = stream(seed, "flashes")
        self._held: tuple[str, ...] = ()
        self._elapsed_ms = 0
        self._is_debugged = False
        self._settled: _Settled | None = None
        self._view: View | None = None
        self._settle()
        self.director.events.clear()

    @property
    def options(self) -> Mapping[str, object]:
        return {"name": self.director.name, "script": self.director.story.script}

    @property
    def _is_free(self) -> bool:
        return not (self._days.scenes.is_playing or self._days.quests.pastime or self._days.is_over)

    def _objection(self, action: Action) -> str | None:
        if self._days.is_over:
            return "the story is over"
        match action:
            case Wait(ms):
                return "time cannot run backwards" if ms < 0 else None
            case Press(button) if button in BUTTONS:
                return "it is already down" if button in self._held else None
            case Release(button):
                return None if button in self._held else "it is not down"
            case Debug(control, value) if value in debugging.CONTROLS.get(control, ()):
                return None
        return "there is no such action, button or control"

    def act(self, action: Action) -> Sequence[Event]:
        if reason := self._objection(action):
            return [Refused(reason)]
        director, days = self.director, self._days
        match action:
            case Wait(ms):
                self._wait(ms)
            case Press(button):
                self._held += (button,)
                self._press(button)
            case Release(button):
                self._held = tuple(other for other in self._held if other != button)
                if days.quests.pastime:
                    days.quests.pastime.release(button)
            case Debug(control, value):
                self._is_debugged = True
                debugging.apply(director, days, control, value)
        if not isinstance(action, Wait):
            self._settle()
        events, director.events = director.events, []
        return [*events, Ended(director.ending == "E3")] if days.is_over else events

    def _press(self, button: str) -> None:
        days = self._days
        if days.scenes.is_playing:
            days.scenes.press(button)
        elif days.quests.pastime:
            days.quests.pastime.press(button)
        elif button == USE and (name := self.view().near):
            days.use(name)

    def _wait(self, ms: int) -> None:
        days = self._days
        for stretch, timer in self._timers.advance(ms):
            self._elapsed_ms += stretch
            if timer == walker.TIMER:
                self._view = None
                if days.walker.step():
                    self.director.events.append(did.Entered(days.walker.map.name))
                if days.quests.startle():
                    self._settled = None
            elif timer:
                self._tick(timer)
                self._settle()
                if days.is_over:
                    return

    def _tick(self, timer: str) -> None:
        days = self._days
        match timer:
            case scenes.TIMER:
                days.scenes.tick()
            case cast.TIMER:
                days.cast.step()
                days.quests.startle()
            case pastimes.TIMER if days.quests.pastime:
                days.quests.pastime.tick()
            case _:
                self.director.events.append(did.Flashed(self._elapsed_ms))

    def _settle(self) -> None:
        """After anything but a footstep: let the scenes run on, and bring the rest into line."""
        self._days.scenes.run()
        if USE in self._held and isinstance(smile := self._days.quests.pastime, pastimes.Smile):
            # The E that dismissed the last line may still be down.
            smile.press(USE)
        headings = [button for button in self._held if button != USE]
        self._days.walker.head(headings[-1] if headings and self._is_free else None)
        self.director.worst_stage = max(self.director.worst_stage, self.director.stage_number)
        if not self.director.stage.flashes:
            self._timers.cancel(_FLASH)
        elif _FLASH not in self._timers:
            self._timers.start(_FLASH, self._rng.randrange(*FLASH_GAP_MS))
        self._settled = self._view = None

    def view(self) -> View:
        self._view = self._view or self._look_around()
        return self._view

    def _look_around(self) -> View:
        director, days = self.director, self._days
        feet, playing = days.walker, days.scenes
        pastime = playing.knock or days.quests.pastime
        if self._settled is None:
            goals = (duty,) if (duty := days.duty()) else days.quests.goals()
            remarks = tuple(line.text for line in director.lines_of(f"list.{director.day}"))
            errands = days.quests.errands()
            self._settled = goals, director.open_clues(), errands, remarks, director.look()
        goals, glints, errands, remarks, look = self._settled
        return View(
            script=director.story.script,
            day=director.day,
            time=director.time,
            map=feet.map.name,
            x=feet.x,
            y=feet.y,
            facing=feet.facing,
            stride=feet.stride,
            is_mounted=feet.is_mounted,
            figures=days.cast.figures,
            near=feet.near(goals + glints) if self._is_free else None,
            goals=goals,
            glints=glints,
            errands=errands,
            remarks=remarks,
            look=look,
            in_scene=playing.is_playing,
            card=playing.card,
            line=playing.line,
            options=playing.ask.options if playing.ask else (),
            cursor=playing.cursor,
            pastime=pastime.view if pastime else None,
            ending=director.ending,
            lack=director.lack() if days.is_over and director.ending != "E3" else None,
            is_debugged=self._is_debugged,
        )

    def legal_actions(self) -> Sequence[Action]:
        if self._days.is_over:
            return []
        return [Release(button) if button in self._held else Press(button) for button in BUTTONS]

    def due_in(self) -> int | None:
        return None if self._days.is_over else self._timers.due_in()

    def outcome(self) -> Outcome:
        director, is_over = self.director, self._days.is_over
        stats: dict[str, int | str] = {
            "ending": director.ending or "",
            "quests": len(director.done),
            "clues": len(director.clues),
            "happiness": director.happiness,
            "awareness": director.awareness,
            "worst_stage": director.worst_stage,
        }
        return Outcome(is_over, is_over and director.ending == "E3", 0, self._elapsed_ms, stats)
