"""Looking at readouts: are they on screen, not covered, and changing with their values?"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import pairwise
from typing import Any

from playproof.check.play.steps import Run, Step
from playproof.check.players.runner import Runner
from playproof.check.players.summary import Summary
from playproof.check.promises.invariants.readout import Readout, last_moments, shown
from playproof.check.promises.plan import Plan, site_game
from playproof.check.promises.promise import RuleKey, parts_of
from playproof.check.screens.visits import Gauge, Moment, Visit, pay_visits
from playproof.check.stages.evidence import Evidence, Sighting
from playproof.check.stages.filming import look_at_frames
from playproof.check.stages.recording import recording_of
from playproof.check.workers.pool import Workers
from playproof.core.errors import InputError, quote

_SAMPLES = 12


def _watched_ms(step: Step[Any]) -> int:
    """How long a step lasts on one of the site's pages, which skip the player's breaks."""
    return 0 if getattr(step.before, "paused", False) else step.end_ms - step.start_ms


def _stills(run: Run, by_time: bool) -> list[Step[Any]]:
    """The steps that a page can show. The end screen is left out."""
    steps = [step for step, later in pairwise(run.steps) if not by_time or _watched_ms(later)]
    return steps if run.outcome.over else steps + run.steps[-1:]


def _contrast(readout: Readout, stills: Sequence[Step[Any]]) -> dict[int, str]:
    values = {index: shown(readout, step.after) for index, step in enumerate(stills)}
    if len(latest := last_moments(values)) < 2:
        return {}
    return {n: quote(values[n]) for n in (latest[0], latest[-1], latest[len(latest) // 2])}


def _plan_visit(runner: Runner, job: tuple[Summary, list[RuleKey]]) -> Visit:
    """The visit has a gauge for each of the readouts that change in this run."""
    (summary, keys), render = job, runner.plan.render
    run, readouts = runner.play(summary.trial), parts_of(runner.plan.promises, Readout)
    stills, moments = _stills(run, by_time=not render), []
    with runner.guard("render()", summary.trial) as at:
        gauges = [Gauge(k, readouts[k].selector, _contrast(readouts[k], stills)) for k in keys]
        chosen = {index for gauge in gauges for index in gauge.contrast}
        chosen |= {n * (len(stills) - 1) // _SAMPLES for n in range(_SAMPLES + 1) if stills}
        for index in sorted(chosen):
            at.step = number = stills[index].number
            html = render(stills[index].after) if render else ""
            if not isinstance(html, str):
                raise InputError(f"it must return HTML as text, not {quote(html)}")
            ms = sum(_watched_ms(each) for each in run.steps if each.number <= number)
            moments.append(Moment(index, number, ms, str(html)))
    replay = recording_of(runner, summary.trial, run).replay
    return Visit(str(summary.trial), replay, moments, [g for g in gauges if g.contrast])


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
    if evidence.abilities.frames:
        yield
        evidence.sightings = look_at_frames(evidence, workers)
        return
    plan, why_not = evidence.plan, _why_not(evidence.plan, browser)
    unseen = [key for key in parts_of(plan.promises, Readout) if not evidence.earliest_breach(key)]
    evidence.sightings = {key: Sighting(why_not or "its value never changed") for key in unseen}
    visits, runs = [], dict[RuleKey, Summary]()
    for key in [] if why_not else unseen:
        if key not in runs and (played := evidence.validating(key)):
            best = max(played, key=lambda summary: summary.tallies[key].tests)
            visit = workers.run(_plan_visit, (best, [each for each in unseen if each not in runs]))
            runs |= {gauge.key: best for gauge in visit.gauges}
            visits += [visit] if visit.gauges else []
    thread = ThreadPoolExecutor(1)
    looking = thread.submit(pay_visits, None if plan.render else site_game(plan), visits)
    thread.shutdown(wait=False)
    yield
    workers.tell("Readouts", 0, 1)
    failure = looking.result()
    for visit in visits:
        detail = f"uncovered at {len(visit.moments)} moments, and its pixels change"
        for gauge in visit.gauges:
            faulty_run = runs[gauge.key] if gauge.fault else None
            seen = Sighting(gauge.fault or detail, True, faulty_run, gauge.screenshots)
            evidence.sightings[gauge.key] = Sighting(failure) if failure else seen
