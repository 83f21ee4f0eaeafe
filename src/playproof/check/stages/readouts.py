"""Looking at readouts on the screen: in Chromium, or in the frames that a driver draws.

NumPy and Pillow are imported only once there is something to look at.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec

from playproof.check.play.guard import guard
from playproof.check.play.steps import Run
from playproof.check.players.runner import Runner, Trial
from playproof.check.promises.invariants.readout import Readout
from playproof.check.promises.plan import Plan, site_game
from playproof.check.promises.promise import RuleKey, parts_of
from playproof.check.screens.pictures import png, region_around, region_of
from playproof.check.screens.samples import Sample, Sighting, Visit
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.filming import film
from playproof.check.stages.recording import recording_of
from playproof.check.stages.sampling import Moment, moments_to_see, runs_to_see
from playproof.check.workers.pool import Workers
from playproof.core.errors import InputError, quote

_Job = tuple[Sequence[RuleKey], Sequence[Trial]]


def _moments(
    runner: Runner, job: _Job, *, is_timed: bool
) -> tuple[dict[Trial, Run], list[list[Moment]]]:
    (keys, trials), readouts = job, parts_of(runner.plan.promises, Readout)
    runs = {trial: runner.play(trial) for trial in trials}
    with guard("a readout", timeout_s=runner.timeout_s * len(runs) * len(keys)):
        return runs, [moments_to_see(readouts[key], runs, is_timed=is_timed) for key in keys]


def _rendered(runner: Runner, moment: Moment) -> Sample:
    assert runner.plan.render
    with runner.guard("render()", moment.sample.trial) as at:
        at.step = moment.sample.step
        if not isinstance(html := runner.plan.render(moment.step.after), str):
            raise InputError(f"it must return HTML as text, not {quote(html)}")
    return moment.sample._replace(html=str(html))


def _plan_visits(runner: Runner, job: _Job) -> list[Visit]:
    runs, moments = _moments(runner, job, is_timed=not runner.plan.render)
    numbered = [(number, moment) for number, some in enumerate(moments) for moment in some]
    if runner.plan.render:
        return [Visit("", [(number, _rendered(runner, moment)) for number, moment in numbered])]
    return [
        Visit(recording_of(runner, trial, run).replay, samples)
        for trial, run in runs.items()
        if (samples := [(n, each.sample) for n, each in numbered if each.sample.trial == trial])
    ]


def _look_at_frames(runner: Runner, job: _Job) -> list[Sighting]:
    from playproof.check.screens.gauges import sighting_of
    from playproof.check.screens.looks import look_in_frame

    (runs, moments), screens, sightings = _moments(runner, job, is_timed=True), {}, []
    selectors = [parts_of(runner.plan.promises, Readout)[key].selector for key in job[0]]
    regions = []
    for trial, run in runs.items():
        steps = sorted({m.sample.step for some in moments for m in some if m.sample.trial == trial})
        screens[trial] = dict[int, bytes]()
        for step, frame in zip(
            steps, film(runner, trial, run.inputs, steps, selectors), strict=True
        ):
            screens[trial][step] = png(frame)
            regions.append(frame.regions)
    for selector, some in zip(selectors, moments, strict=True):
        boxes = [box for each in regions if (box := each.get(selector))]
        if not (region := region_around(boxes) if boxes else region_of(selector)):
            forms = 'here a selector is "x,y,width,height" or "canvas"'
            is_known = any(selector in each for each in regions)
            why = f"nothing on the page matches {quote(selector)}" if is_known else forms
            sightings.append(Sighting("unverified", why))
            continue
        samples = [moment.sample for moment in some]
        looks = [look_in_frame(each, screens[each.trial][each.step], region) for each in samples]
        sightings.append(sighting_of(selector, looks))
    return sightings


def _why_not(plan: Plan, browser: bool) -> str | None:
    if not browser:
        return "the browser check was switched off"
    if not (plan.render or site_game(plan)):
        return "the plan has no render function, so there is no screen to look at"
    if not find_spec("playwright"):
        return 'there is no browser: in the Playproof checkout, run pip install ".[browser]"'
    return None


@contextmanager
def looking_at_readouts(evidence: Evidence, workers: Workers, browser: bool) -> Iterator[None]:
    """The browser works in a thread while the body runs, and its sightings are added after."""
    plan, has_frames = evidence.plan, evidence.abilities.frames
    readouts = {
        k: r for k, r in parts_of(plan.promises, Readout).items() if not evidence.earliest_breach(k)
    }
    # Several promises may share a readout, which is then looked at once.
    firsts = {
        key: next(k for k in readouts if readouts[k] == each) for key, each in readouts.items()
    }
    keys = list(dict.fromkeys(firsts.values()))
    why_not = None if has_frames else _why_not(plan, browser)
    trials = (
        [] if why_not else runs_to_see(evidence, keys, are_cheap=has_frames or bool(plan.render))
    )
    if not (keys and trials):
        yield
        seen = [Sighting("unverified", why_not or "its value never changed")] * len(keys)
    elif has_frames:
        yield
        seen = workers.run(_look_at_frames, (keys, trials))
    else:
        from playproof.check.screens.visits import pay_visits

        visits, thread = workers.run(_plan_visits, (keys, trials)), ThreadPoolExecutor(1)
        selectors = [readouts[key].selector for key in keys]
        looking = thread.submit(
            pay_visits, None if plan.render else site_game(plan), visits, selectors
        )
        thread.shutdown(wait=False)
        yield
        workers.tell("Readouts", 0, 1)
        seen = looking.result()
    evidence.sightings = {key: seen[keys.index(first)] for key, first in firsts.items()}
