"""What is seen of a game whose engine draws its own pictures."""

from collections.abc import Iterator, Sequence

from playproof.check.adapters.pictures import film, png, region
from playproof.check.findings import whole_run
from playproof.check.guard import GameError
from playproof.check.invariants.readout import Readout, shown
from playproof.check.judging import breaches, validating
from playproof.check.policies import SEARCH
from playproof.check.results import Part, Screenshot
from playproof.check.runner import RuleKey, Runner, Summary
from playproof.check.runs import Runs

_FRAMES = 4
_CONFIRMED_STEPS = 1_500


def _shots(runner: Runner, summary: Summary, steps: Sequence[int]) -> list[bytes]:
    assert runner.link
    trial = summary.trial
    runner.link.place = str(trial)
    return [png(each) for each in film(runner.link, trial.seed, runner.inputs_of(trial), steps)]


def _strip(runner: Runner, job: tuple[str, Summary]) -> list[Screenshot]:
    title, summary = job
    steps = sorted({max(summary.length * (n + 1) // _FRAMES, 1) for n in range(_FRAMES)})
    caption = f"{title}: {summary.trial}, which scored {summary.score:,.6g}; step"
    shots = _shots(runner, summary, steps)
    return [Screenshot(f"{caption} {n:,}", shot) for n, shot in zip(steps, shots, strict=True)]


def _ranked(runs: Runs) -> list[Summary]:
    played = (each for name in (*runs.probes, SEARCH) for each in runs.of(name))
    return sorted(played, key=lambda each: (each.score, each.length))


def confirm_the_best(runs: Runs) -> None:
    """An engine may take shortcuts when it need not draw, so the best run is played drawn too."""
    runner, best = runs.runner, _ranked(runs)[-1]
    assert runner.link
    inputs, runner.link.place = runner.inputs_of(best.trial), str(best.trial)
    runner.link.reset(best.trial.seed, pictures=True)
    drawn = runner.link.play(inputs[:_CONFIRMED_STEPS])
    runner.link.reset(best.trial.seed)
    if drawn != runner.link.play(inputs[:_CONFIRMED_STEPS]):
        raise GameError(
            f"the game plays differently when it is drawn ({best.trial}); "
            "for a crisp game, try --set exact=true"
        )


def best_and_worst(runs: Runs) -> Iterator[Screenshot]:
    played = _ranked(runs)
    for job in (("Best", played[-1]), ("Worst", played[0])) if played else ():
        yield from _strip(runs.runner, job)


def _look(runner: Runner, key: RuleKey, readout: Readout, summary: Summary) -> Part:
    assert runner.link
    what, trial = f"on screen: {readout.selector}", summary.trial
    steps = [step for step in runner.play(trial).steps if not step.is_input][:-1]
    values = {step.number: shown(readout, step.after) for step in steps}
    # A game often draws a value a step after it changes, so a value's last step is the one to see.
    latest = list({repr(value): n for n, value in values.items() if value is not None}.values())
    if all(isinstance(values[n], int | float) for n in latest):
        latest.sort(key=values.__getitem__)
    if len(latest) < 2:
        return Part(what, "unverified", "its value never changed")
    moments = sorted((latest[0], latest[-1]))
    pictures = list(film(runner.link, trial.seed, runner.inputs_of(trial), moments))
    one, other = (region(picture, readout.selector) for picture in pictures)
    if one is None:
        return Part(what, "unverified", 'here a selector is "x,y,width,height" or "canvas"')
    shots = [
        Screenshot(f"at {values[n]!r} ({trial}, step {n})", png(picture))
        for n, picture in zip(moments, pictures, strict=True)
    ]
    if one != other:
        return Part(what, "held", "its pixels change with its value", screenshots=shots)
    fault = (
        f"{readout.selector} looks the same at {' and at '.join(repr(values[n]) for n in moments)}"
    )
    return Part(
        what,
        "broken",
        fault,
        whole_run(runner, key.promise, fault, "visible-readout", summary),
        shots,
    )


def look_at_readouts(runs: Runs) -> dict[RuleKey, Part]:
    parts = {}
    for promise in runs.runner.plan.promises:
        for position, readout in enumerate(promise.readouts):
            key = RuleKey(promise.id, True, position)
            played = validating(runs, promise, key)
            if played and not breaches(runs, key):
                best = max(played, key=lambda summary: summary.evidence[key].tests)
                parts[key] = _look(runs.runner, key, readout, best)
    return parts
