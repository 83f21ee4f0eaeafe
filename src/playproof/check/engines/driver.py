"""The driver of a game that runs in an engine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from playproof.check.engines.game import EngineGame
from playproof.check.engines.link import Link
from playproof.check.play.controls import GroupedButtons
from playproof.check.play.driver import Abilities, Branch, Chance, Effort, Frame, Keep, Stretch
from playproof.check.play.python_driver import PythonDriver
from playproof.check.play.steps import Run
from playproof.core.game import GameSpec, Outcome
from playproof.core.messages import Action, Press, Release, Scored, Wait

_MOST_FORESEEN = 500_000
_DEAR_SECONDS = 300


def _inputs_of(spec: GameSpec[Any], actions: Iterable[Action]) -> list[int]:
    """The buttons that are held at each step of a recording."""
    inputs: list[int] = []
    held = now = 0
    for action in actions:
        if isinstance(action, Wait):
            now += max(action.ms, 0)
            inputs += [held] * (min(now // spec.step_ms, _MOST_FORESEEN) - len(inputs))
        elif isinstance(action, Press | Release) and action.button in spec.buttons:
            bit = 1 << spec.buttons.index(action.button)
            held = held | bit if isinstance(action, Press) else held & ~bit
    return inputs


def _given(request: Mapping[str, object]) -> dict[str, object]:
    return {k: v for k, v in request.items() if not (v is None or v is False or v == ())}


class EngineDriver(PythonDriver):
    """Steps and views are made by playing an `EngineGame`. Without them, it only sends batches."""

    effort = Effort(sample_steps=300, seeds_per_population=1, spares_runs=True, has_few_seeds=True)
    _game: EngineGame

    def __init__(self, spec: GameSpec[Any], link: Link) -> None:
        self._spec, self._link, hello = spec, link, link.hello
        if hello.dear:
            self.effort = self.effort._replace(has_dear_runs=True, seconds=_DEAR_SECONDS)
        self.controls = GroupedButtons(hello.buttons, hello.exclusive, hello.moves)
        self.abilities = Abilities(
            snapshot=hello.saves,
            redraws=hello.saves and hello.redraws,
            frames=hello.pictures,
            views=hello.views,
            time_limit=hello.bounded,
        )
        self.determinism_advice = "Draw all randomness from the seed, and start afresh at a reset"
        if hello.pictures:
            self.determinism_advice += (
                ". It must play the same when it is drawn; for a crisp, web or pygame game, "
                "try --set exact=true"
            )

    def start(
        self,
        seed: int,
        options: Mapping[str, object],
        keep: Keep = "steps",
        *,
        frames: bool = False,
    ) -> None:
        if keep == "steps":
            super().start(seed, options)
            return
        self.view, self.is_over = self._link.reset(seed, pictures=frames), False
        self._seed, self._keep, self._inputs, self._events = seed, keep, [], []
        self._last = self._link.play([])

    def advance(self, inputs: Iterable[int]) -> Sequence[Any]:
        batch = list(inputs)
        if self._keep == "steps":
            if batch[1:]:
                self._game.foresee([*self._inputs, *batch])
            return super().advance(batch)
        if self.is_over:
            return []
        self._last = self._link.play(batch, views=self._keep == "views")
        self._inputs += batch[: self._last.steps]
        self._events += self._last.events
        self.is_over = self._last.over
        return self._last.views

    def replay(self, actions: Sequence[Action]) -> None:
        self._game.foresee(_inputs_of(self._spec, actions))
        super().replay(actions)

    def run(self) -> Run:
        if self._keep == "steps":
            return replace(super().run(), inputs=self._game.played)
        last, length, options = self._last, len(self._inputs), dict(self._link.options)
        score = sum(event.points for _, event in self._events if isinstance(event, Scored))
        stats = {"truncated": 1} if last.truncated else {}
        outcome = Outcome(last.over, last.won, score, length * self._spec.step_ms, stats)
        return Run(self._seed, options, outcome, length, self._inputs, self._events)

    def restart(self, seed: int, options: Mapping[str, object], chance: Chance) -> Stretch:
        return self._link.restart(seed, _given(chance._asdict()))

    def branch(self, step: int, branches: Sequence[Branch]) -> list[Stretch]:
        self._link.step = step
        wanted = (
            {"from": b.from_slot, "inputs": b.inputs, "save": b.to_slot, **b.chance._asdict()}
            for b in branches
        )
        return self._link.steps(list(map(_given, wanted)))

    def frame(self, selectors: Sequence[str] = ()) -> Frame:
        return self._link.picture(selectors)
