"""A player who looks ahead from a snapshot, with the future's randomness redrawn.

It plans in worlds whose last seconds were redrawn too, and which looked the same to a player. What
was drawn before that and is still hidden gets through. So its failure shows that a game has no
skill in it, but its success proves nothing.
"""

from collections.abc import Sequence

from playproof.check.play.controls import IDLE
from playproof.check.play.driver import Branch, Stretch
from playproof.check.play.guard import GameError
from playproof.check.players.policies import found_by_search
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary, summarise
from playproof.core.messages import Scored
from playproof.core.randomness import stream

_HORIZON_MS, _STRIDE_MS = 2_000, 200
_CHANGES, _WORLDS = 8, 2
_LOOKS_BACK = (15, 8, 4, 4, 3, 3, 2, 2, 1)
"""How many strides of the past it tries to redraw, until the views agree."""
_WORLD_SLOT = _LOOKS_BACK[0] + 1


def _points(stretch: Stretch) -> float:
    return sum(event.points for _, event in stretch.events if isinstance(event, Scored))


class _Planner:
    def __init__(self, runner: Runner, trial: Trial, reaction_ms: float) -> None:
        self._driver, self._trial, self._rng = runner.driver, trial, stream(trial.seed, "planner")
        tick_ms = runner.spec.step_ms if runner.spec.buttons else _STRIDE_MS
        self._stride = max(_STRIDE_MS // tick_ms, 1)
        # It decides once in a stride, which is late by half of one on average.
        late = int(reaction_ms // tick_ms) - self._stride // 2 if runner.spec.buttons else 0
        self._late = max(late, 0)
        self._plan = [IDLE] * (max(_HORIZON_MS // tick_ms, 10) + self._late)
        self.inputs: list[int] = []
        self._views: list[object] = []

    def _world(self, slot: int) -> int:
        """Save a state that a player could not tell from the true one, and give its slot."""
        strides = len(self.inputs) // self._stride
        for back in _LOOKS_BACK:
            start = max(strides - back, 0)
            at, redraw = start * self._stride, self._rng.getrandbits(32)
            past = Branch(start % _WORLD_SLOT, self.inputs[at:], slot, redraw, views=True)
            (stretch,) = self._driver.branch(at, [past])
            if not stretch.over and repr(stretch.views) == repr(self._views[at:]):
                return slot
        return strides % _WORLD_SLOT

    def _changed(self) -> list[int]:
        rng, plan = self._rng, list(self._plan)
        for _ in range(rng.choice((1, 1, 2))):
            at = self._late + int((len(plan) - self._late) * rng.random() ** 2)
            span = 1 + int(rng.expovariate(1 / self._stride))
            press = (
                self._driver.controls.random(rng)
                if plan[at] == IDLE or rng.random() < 0.5
                else IDLE
            )
            plan[at : at + span] = [press] * span
        return plan[: len(self._plan)]

    def _improve(self) -> None:
        worlds = [(self._world(_WORLD_SLOT + n), self._rng.getrandbits(32)) for n in range(_WORLDS)]
        left = self._trial.limit - len(self.inputs)

        def worth(plan: Sequence[int]) -> tuple[float, ...]:
            branches = [Branch(slot, plan[:left], None, redraw) for slot, redraw in worlds]
            futures = self._driver.branch(len(self.inputs), branches)
            return sum(each.steps for each in futures), sum(map(_points, futures))

        best = worth(self._plan)
        for _ in range(_CHANGES):
            if (value := worth(plan := self._changed())) > best:
                self._plan, best = plan, value

    def play(self) -> float:
        driver, score, is_over = self._driver, 0.0, False
        driver.branch(0, [Branch(None, [], 0)])
        while not is_over and (at := len(self.inputs)) < self._trial.limit:
            self._improve()
            now = self._plan[: min(self._stride, self._trial.limit - at)]
            slot = at // self._stride
            true = Branch(slot % _WORLD_SLOT, now, (slot + 1) % _WORLD_SLOT, views=True)
            (stretch,) = driver.branch(at, [true])
            self.inputs, self._views = self.inputs + now, self._views + stretch.views
            self._plan = self._plan[self._stride :] + [IDLE] * self._stride
            score, is_over = score + _points(stretch), stretch.over
        return score


def plan_a_run(runner: Runner, job: tuple[Trial, float]) -> Summary | None:
    """It gives `None` if the game cannot be copied, or if a copy plays differently."""
    trial, reaction_ms = job
    planner = _Planner(runner, trial, reaction_ms)
    try:
        with runner.guard("the game", trial):
            runner.driver.start(trial.seed, runner.plan.options, "events")
            first_score, claim = runner.driver.run().outcome.score, planner.play()
    except GameError:
        return None
    summary = summarise(runner, trial._replace(policy=found_by_search(planner.inputs)))
    return summary if abs(summary.score - first_score - claim) < 1e-6 else None


def score_in_another_future(runner: Runner, job: tuple[Trial, Sequence[int]]) -> float:
    """What these inputs earn if all that is drawn after the start is drawn anew."""
    trial, inputs = job
    with runner.guard("the game", trial):
        runner.driver.start(trial.seed, runner.plan.options, "events")
        first_score = runner.driver.run().outcome.score
        branches = [Branch(None, [], 0), Branch(0, inputs, None, redraw=trial.seed)]
        return first_score + _points(runner.driver.branch(0, branches)[1])
