"""What is seen of a game whose driver draws frames: its readouts, and its best and worst runs."""

from collections.abc import Iterator, Sequence

from playproof.check.play.driver import Frame
from playproof.check.play.guard import GameError
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary
from playproof.check.promises.invariants.readout import Readout, last_moments, shown
from playproof.check.promises.promise import RuleKey, parts_of
from playproof.check.screens.pictures import Screenshot, png, region
from playproof.check.stages.evidence import Evidence, Sighting
from playproof.check.workers.pool import Workers

_FRAMES = 4


def film(
    runner: Runner, trial: Trial, inputs: Sequence[int], steps: Sequence[int]
) -> Iterator[Frame]:
    """Give a frame after each of `steps`, which rise, and which the run is known to reach."""
    driver, done = runner.driver, 0
    with runner.guard("the game", trial):
        driver.start(trial.seed, runner.plan.options, steps=False, frames=True)
        for step in steps:
            driver.advance(inputs[done:step])
            if (done := driver.run().length) != step:
                raise GameError(f"the game played differently when drawn ({trial}, step {done})")
            yield driver.frame()


def _strip(runner: Runner, job: tuple[str, Summary]) -> list[Screenshot]:
    (title, summary), trial = job, job[1].trial
    steps = sorted({max(summary.length * (n + 1) // _FRAMES, 1) for n in range(_FRAMES)})
    caption = f"{title}: {trial}, which scored {summary.score:,.6g}; step"
    frames = zip(steps, film(runner, trial, runner.inputs_of(trial), steps), strict=True)
    return [Screenshot(f"{caption} {step:,}", png(frame)) for step, frame in frames]


def film_best_and_worst(evidence: Evidence, workers: Workers) -> None:
    if evidence.abilities.frames:
        played = evidence.ranked()
        strips = workers.map(_strip, [("Best", played[-1]), ("Worst", played[0])], "Frames")
        evidence.frames = [shot for strip in strips for shot in strip]


def _look(runner: Runner, job: tuple[RuleKey, Summary]) -> Sighting:
    (key, summary), trial = job, job[1].trial
    readout, run = parts_of(runner.plan.promises, Readout)[key], runner.play(trial)
    with runner.guard("the readout", trial):
        waits = [step for step in run.steps if not step.is_input][:-1]
        values = {step.number: shown(readout, step.after) for step in waits}
    latest = last_moments({n: value for n, value in values.items() if value is not None})
    if len(latest) < 2:
        return Sighting("its value never changed")
    steps = sorted((latest[0], latest[-1]))
    frames = list(film(runner, trial, run.inputs, steps))
    one, other = (region(frame, readout.selector) for frame in frames)
    if one is None:
        return Sighting('here a selector is "x,y,width,height" or "canvas"')
    shots = [
        Screenshot(f"at {values[n]!r} ({trial}, step {n})", png(frame))
        for n, frame in zip(steps, frames, strict=True)
    ]
    if one != other:
        return Sighting("its pixels change with its value", True, screenshots=shots)
    fault = f"{readout.selector} looks the same at {values[steps[0]]!r} and at {values[steps[1]]!r}"
    return Sighting(fault, True, summary, shots)


def look_at_frames(evidence: Evidence, workers: Workers) -> dict[RuleKey, Sighting]:
    best = {
        key: max(played, key=lambda summary: summary.tallies[key].tests)
        for key in parts_of(evidence.plan.promises, Readout)
        if (played := evidence.validating(key)) and not evidence.earliest_breach(key)
    }
    return dict(zip(best, workers.map(_look, list(best.items()), "Readouts"), strict=True))
