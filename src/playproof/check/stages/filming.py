"""Showing runs: as the driver draws them, as the plan renders them, or else as their views."""

import html
from base64 import b64encode
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from playproof.check.play.driver import Frame
from playproof.check.play.guard import GameError
from playproof.check.play.steps import Run, fields_of
from playproof.check.players.policies import Policy
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary
from playproof.check.screens.pictures import Screenshot, miniature, png
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.recording import Recording
from playproof.check.workers.pool import Workers
from playproof.core.messages import Press, Release
from playproof.core.replay import parse_replay

_FRAMES = 4
_MOST_SHOTS, _MOST_CHARACTERS = 150, 1_500_000
_FRAME_STYLE = (
    "display:block;width:100%;height:100%;max-height:600px;"
    "object-fit:contain;image-rendering:pixelated"
)
_MOST_FIELDS, _LONGEST_FIELD = 20, 200


class Reel(NamedTuple):
    """A run, seen at even intervals."""

    title: str
    shots: Sequence[tuple[int, float, str, str]]
    """Each has the step, the score, the screen as HTML, and the buttons down since the last."""
    step_ms: int


def film(
    runner: Runner,
    trial: Trial,
    inputs: Sequence[int],
    steps: Sequence[int],
    selectors: Sequence[str] = (),
) -> Iterator[Frame]:
    """Give a frame after each of `steps`, which rise, and which the run is known to reach."""
    driver, done = runner.driver, 0
    with runner.guard("the game", trial):
        driver.start(trial.seed, runner.plan.options, "events", frames=True)
        for step in steps:
            driver.advance(inputs[done:step])
            if (done := driver.run().length) != step:
                raise GameError(f"the game played differently when drawn ({trial}, step {done})")
            yield driver.frame(selectors)


def _as_text(view: Any) -> str:
    fields = list(fields_of(view).items())[:_MOST_FIELDS]
    lines = [f"{name}: {value!r}"[:_LONGEST_FIELD] for name, value in fields] or [repr(view)]
    return '<pre style="white-space:pre-wrap">{}</pre>'.format(html.escape("\n".join(lines)))


def screens_of(runner: Runner, trial: Trial, run: Run, numbers: Sequence[int]) -> Iterator[str]:
    """The screen as HTML after each of these steps, which rise."""
    if runner.driver.abilities.frames:
        for frame in film(runner, trial, run.inputs, numbers):
            source = f"data:image/webp;base64,{b64encode(miniature(frame)).decode()}"
            yield f'<img src="{source}" alt="" style="{_FRAME_STYLE}">'
        return
    views = {step.number: step.after for step in run.steps}
    for number in numbers:
        with runner.guard("render()", trial) as at:
            at.step = number
            screen = str((runner.plan.render or _as_text)(views[number]))
        yield screen


def _pressed(run: Run, numbers: Sequence[int]) -> Iterator[str]:
    held, steps = set[str](), deque(run.steps)
    for number in numbers:
        down = set(held)
        while steps and steps[0].number <= number:
            match steps.popleft().action:
                case Press(button):
                    held.add(button)
                    down.add(button)
                case Release(button):
                    held.discard(button)
        yield " + ".join(sorted(down))


def _reel(runner: Runner, title: str, trial: Trial, run: Run, length: int) -> Reel:
    """It ends with the run, though its intervals are those of a run of this `length`."""
    gap = -(-length // _MOST_SHOTS)
    numbers, shots = [*range(gap, run.length, gap), run.length], []
    screens = screens_of(runner, trial, run, numbers)
    for number, screen, pressed in zip(numbers, screens, _pressed(run, numbers), strict=True):
        later = sum(event.points for step, event in run.scoring if step > number)
        shots.append((number, run.outcome.score - later, screen, pressed))
    return Reel(title, shots, runner.spec.step_ms if runner.spec.buttons else 0)


def _thinned(reels: Sequence[Reel]) -> list[Reel]:
    """Large screens get fewer shots, at the same steps in every reel."""
    size = max(sum(len(screen) for _, _, screen, _ in reel.shots) for reel in reels)
    every = size // _MOST_CHARACTERS + 1
    return [r._replace(shots=[*r.shots[every - 1 : -1 : every], r.shots[-1]]) for r in reels]


def reel_of_a_run(runner: Runner, job: tuple[str, Trial, int]) -> Reel:
    title, trial, length = job
    return _reel(runner, title, trial, runner.play(trial), length)


def reel_of_a_breach(runner: Runner, job: tuple[str, Recording]) -> Reel | None:
    """A view as text would add nothing to the step log."""
    title, recording = job
    if not (runner.driver.abilities.frames or runner.plan.render):
        return None
    saved = parse_replay(recording.replay.encode(), lambda _: runner.spec)
    trial = Trial(Policy(recording.policy), saved.seed, 0)
    run = runner.replay(trial, runner.plan.options, saved.actions)
    return _thinned([_reel(runner, title, trial, run, run.length)])[0] if run.length else None


def film_the_deciding_runs(
    evidence: Evidence, workers: Workers, titles: Mapping[str, str]
) -> list[Reel]:
    """Two policies, each with its title, on the seed where the gap between them is the median."""
    pairs = list(zip(*map(evidence.of, titles), strict=False))
    pair = sorted(pairs, key=lambda runs: runs[-1].score - runs[0].score)[len(pairs) // 2]
    length = max(run.length for run in pair)
    jobs = [
        (f"{title}: {run.trial}", run.trial, length)
        for title, run in zip(titles.values(), pair, strict=True)
    ]
    return _thinned(list(workers.map(reel_of_a_run, jobs, "Frames")))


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
