"""The day's quests, step by step."""

from collections.abc import Iterator
from functools import partial
from random import Random

from playproof.core.timers import Timers
from playproof.games.village.rules import numbers, pastimes
from playproof.games.village.rules.cast import Cast, Journey
from playproof.games.village.rules.director import Director, Progress
from playproof.games.village.rules.scenes import Cue, Scenes
from playproof.games.village.rules.story import Step
from playproof.games.village.rules.view import Errand, Figure
from playproof.games.village.rules.walker import Walker

KINDS = ("visit", "order", "seek", "escort", "chase", "listen", "fish", "paste", "smile")


class Quests:
    def __init__(
        self,
        director: Director,
        scenes: Scenes,
        cast: Cast,
        walker: Walker,
        timers: Timers,
        rng: Random,
        on_all_done: Cue,
    ) -> None:
        self._director, self._scenes, self._cast, self._walker = director, scenes, cast, walker
        self._timers, self._rng, self._on_all_done = timers, rng, on_all_done
        self._quests = director.story.quests
        self._hiding_place = ""
        self.pastime: (
            pastimes.Listen | pastimes.Fishing | pastimes.Paste | pastimes.Smile | None
        ) = None

    def _today(self) -> list[str]:
        return [key for key, quest in self._quests.items() if quest.day == self._director.day]

    def open(self) -> None:
        """Start whichever of today's quests can start."""
        director = self._director
        for key in self._today():
            is_new = key not in director.done and key not in director.quests
            if is_new and self._quests[key].after in (None, *director.done):
                director.quests[key] = Progress()
        if not director.quests:
            self._on_all_done()

    def _under_way(self) -> Iterator[tuple[str, Step, Progress]]:
        for key, progress in self._director.quests.items():
            yield key, self._quests[key].steps[progress.step], progress

    def _targets(self, step: Step, progress: Progress) -> list[str]:
        if step.kind in ("visit", "seek", "listen", "paste"):
            return [name for name in step.targets if name not in progress.touched]
        return list(step.targets or [step.who])

    def goals(self) -> tuple[str, ...]:
        return tuple(
            name
            for _, step, progress in self._under_way()
            for name in self._targets(step, progress)
        )

    def errands(self) -> tuple[Errand, ...]:
        director, errands = self._director, []
        for key in self._today() if director.time in ("day", "dusk") else ():
            quest, progress = self._quests[key], director.quests.get(key, Progress())
            hint, is_done = quest.steps[progress.step].hint, key in director.done
            errands.append(Errand(key, quest.title, progress.step, hint, progress.touched, is_done))
        return tuple(errands)

    def use(self, name: str) -> bool:
        """Whether a quest had a use for it."""
        for key, step, progress in self._under_way():
            if name in self._targets(step, progress):
                self._touch(key, step, progress, name)
                return True
        return False

    def _touch(self, key: str, step: Step, progress: Progress, name: str) -> None:
        queue, onward, count = (
            self._scenes.queue,
            partial(self._advance, key),
            len(progress.touched),
        )
        match step.kind:
            case "visit":
                progress.touched += (name,)
                queue(f"{step.scene}.{name}" if len(step.targets) > 1 else step.scene)
                if count + 1 == len(step.targets):
                    queue(onward)
            case "order" if name == step.targets[count]:
                progress.touched += (name,)
                queue(
                    f"{step.scene}.{count + 1}",
                    *([onward] if count + 1 == len(step.targets) else []),
                )
            case "order":
                progress.touched = ()
                queue(f"{step.scene}.wrong")
            case "seek" if name == self._hiding_place:
                queue(f"{step.scene}.found", onward)
            case "seek":
                progress.touched += (name,)
                queue(f"{step.scene}.{name}")
            case "chase" if count == len(step.spots):
                queue(step.scene, onward)
            case "fish":
                finish = partial(self._finish_cast, key, step, progress)
                self.pastime = pastimes.Fishing(self._director, self._timers, self._rng, finish)
            case "listen":
                queue(f"{step.scene}.{name}.ask", partial(self._begin_listening, key, step, name))
            case "paste":
                self._begin_pasting(key, step, name, count + 1)
            case "smile":
                queue(f"{step.scene}.ask", partial(self._begin_smile, key, step))

    def end_pastime(self) -> None:
        if isinstance(self.pastime, pastimes.Smile):
            self._director.staging.volume = numbers.FULL
        self.pastime = None
        self._timers.cancel(pastimes.TIMER)

    def _finish_cast(self, key: str, step: Step, progress: Progress, is_caught: bool) -> None:
        self.end_pastime()
        if is_caught:
            progress.touched += (step.targets[0],)
            self._scenes.queue(f"{step.scene}.{len(progress.touched)}")
            if len(progress.touched) == step.times:
                self._scenes.queue(partial(self._advance, key))

    def _finish_with(self, key: str, step: Step, name: str, scene: str) -> None:
        """One of the step's targets is done with."""
        self.end_pastime()
        progress = self._director.quests[key]
        progress.touched += (name,)
        self._scenes.queue(scene)
        if len(progress.touched) == len(step.targets):
            self._scenes.queue(partial(self._advance, key))

    def _begin_listening(self, key: str, step: Step, who: str) -> None:
        def finish(is_heard_out: bool) -> None:
            (director.listened.add if is_heard_out else director.listened.discard)(who)
            self._finish_with(key, step, who, f"{step.scene}.{who}")

        director = self._director
        phrases = director.lines_of(f"{step.scene}.{who}.way")
        self.pastime = pastimes.Listen(director, self._timers, who, phrases, finish)

    def _begin_pasting(self, key: str, step: Step, post: str, number: int) -> None:
        """Each poster has one more edge loose than the last, whichever post it goes on."""

        def finish(_: bool) -> None:
            director.staging.shown.append(f"{post}.posted")
            self._finish_with(key, step, post, f"{step.scene}.{number}")

        director = self._director
        lines = director.lines_of(f"{step.scene}.{number}.way")
        self.pastime = pastimes.Paste(director, self._timers, self._rng, lines, number, finish)

    def _begin_smile(self, key: str, step: Step) -> None:
        def finish(_: bool) -> None:
            self.end_pastime()
            self._scenes.queue(step.scene, partial(self._advance, key))

        thoughts = [line.text for line in self._director.lines_of(f"{step.scene}.way")]
        self.pastime = pastimes.Smile(self._director, self._timers, thoughts, finish)

    def _advance(self, key: str) -> None:
        steps, number = self._quests[key].steps, self._director.quests[key].step + 1
        if number == len(steps):
            is_smile = steps[-1].kind == "smile"
            gain = numbers.SMILE_HAPPINESS if is_smile else numbers.QUEST_HAPPINESS
            self._director.complete(key, gain)
            self.open()
            return
        self._director.quests[key] = Progress(number)
        if steps[number].kind == "seek":
            self._hide(steps[number])
        elif steps[number].kind == "escort":
            self._set_out(key, steps[number])

    def _hide(self, step: Step) -> None:
        self._hiding_place = self._rng.choice(step.targets)
        place = self._walker.map
        cover = next(thing for thing in place.things if thing.name == self._hiding_place)
        x, y = cover.right - 3, cover.bottom - numbers.TILE // 2 - 3
        self._cast.place(Figure(step.who, place.name, x, y, "hiding"))

    def _set_out(self, key: str, step: Step) -> None:
        route = self._cast.route(step.who, step.spots[0])
        halfway = len(route) // 2

        def may_go() -> bool:
            is_close = self._walker.is_within(step.who, numbers.ESCORT_PX)
            return is_close and not self._scenes.is_playing and not self.pastime

        def on_waypoint(left: int) -> None:
            if not left:
                self._scenes.queue(step.scene, partial(self._advance, key))
            elif left == halfway:
                self._scenes.queue(f"{step.scene}.way")

        self._cast.send(Journey(step.who, route, step.pace_ms, may_go, on_waypoint))

    def startle(self) -> bool:
        """Whoever is chased flees from a player who comes near, until out of breath. Did they?"""
        for _, step, progress in self._under_way():
            can_flee = step.kind == "chase" and len(progress.touched) < len(step.spots)
            if (
                can_flee
                and not self._cast.journey
                and self._walker.is_within(step.who, numbers.STARTLE_PX)
            ):
                spot = step.spots[len(progress.touched)]
                progress.touched += (spot,)
                route = self._cast.route(step.who, spot)
                self._cast.send(
                    Journey(step.who, route, step.pace_ms, lambda: True, lambda _: None)
                )
                return True
        return False
