"""Filming the runs of a game whose driver draws frames."""

from collections.abc import Iterator, Sequence

from playproof.check.play.driver import Frame
from playproof.check.play.guard import GameError
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary
from playproof.check.screens.pictures import Screenshot, png
from playproof.check.stages.evidence import Evidence
from playproof.check.workers.pool import Workers

_FRAMES = 4


def film(
    runner: Runner, trial: Trial, inputs: Sequence[int], steps: Sequence[int]
) -> Iterator[Frame]:
    """Give a frame after each of `steps`, which rise, and which the run is known to reach."""
    driver, done = runner.driver, 0
    with runner.guard("the game", trial):
        driver.start(trial.seed, runner.plan.options, "events", frames=True)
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
