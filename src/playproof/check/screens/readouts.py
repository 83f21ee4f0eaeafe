"""Checking readouts in a real browser: on screen, not covered, and changing with their value."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib.util import find_spec
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from playproof.check.findings import replay_of
from playproof.check.invariants.readout import Readout, shown
from playproof.check.judging import breaches, validating
from playproof.check.plan import site_game
from playproof.check.results import Finding, Part, Screenshot, Status
from playproof.check.runner import RuleKey, Trial
from playproof.check.runs import Runs
from playproof.check.screens import stages
from playproof.check.screens.chromium import NoChromiumError, launch
from playproof.check.screens.inspecting import Appearance, appearance, is_painted, obstacle
from playproof.check.screens.stages import Moment
from playproof.check.steps import Run, Step
from playproof.core.errors import InputError, quote
from playproof.core.replay import Replay

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_SAMPLES = 12


@dataclass
class _Watch:
    """One readout, followed through one run."""

    key: RuleKey
    readout: Readout
    contrast: dict[int, str]
    """Moments, by their index, at its lowest value, its highest, and any one between."""
    looks: dict[int, Appearance] = field(default_factory=dict)
    screenshots: list[Screenshot] = field(default_factory=list)
    fault: str | None = None


@dataclass
class _Visit:
    trial: Trial
    replay: Replay
    moments: Sequence[Moment]
    watches: Sequence[_Watch]


def _part(readout: Readout, status: Status, detail: str) -> Part:
    return Part(f"on screen: {readout.selector}", status, detail)


def _watched_ms(step: Step[Any]) -> int:
    """How long a step lasts on one of the site's pages, which skip the player's breaks."""
    return 0 if getattr(step.before, "paused", False) else step.end_ms - step.start_ms


def _stills(run: Run, by_time: bool) -> list[Step[Any]]:
    """The steps that a page can show. The end screen is left out."""
    steps = [step for step, later in pairwise(run.steps) if not by_time or _watched_ms(later)]
    return steps + run.steps[-1:] * (not run.outcome.over)


def _contrast(readout: Readout, stills: Sequence[Step[Any]]) -> dict[int, str]:
    values = [shown(readout, step.after) for step in stills]
    # Each value's last moment: by then any animation toward it is over.
    latest = list({repr(value): index for index, value in enumerate(values)}.values())
    if all(isinstance(value, int | float) for value in values):
        latest.sort(key=values.__getitem__)
    if len(latest) < 2:
        return {}
    return {n: quote(values[n]) for n in (latest[0], latest[-1], latest[len(latest) // 2])}


def _plan_visit(runs: Runs, trial: Trial, readouts: dict[RuleKey, Readout]) -> _Visit:
    """Takes out of `readouts` those that change in this run."""
    runner, render = runs.runner, runs.runner.plan.render
    run = runner.play(trial)
    stills = _stills(run, by_time=not render)
    with runner.guard("render()", run) as guard:
        watches = [_Watch(key, each, _contrast(each, stills)) for key, each in readouts.items()]
        watches = [watch for watch in watches if watch.contrast]
        chosen = {index for watch in watches for index in watch.contrast}
        chosen |= {n * (len(stills) - 1) // _SAMPLES for n in range(_SAMPLES + 1) if stills}
        moments = []
        for index in sorted(chosen):
            step = stills[index]
            guard.step = step.number
            html = render(step.after) if render else ""
            if not isinstance(html, str):
                raise InputError(f"it must return HTML as text, not {quote(html)}")
            ms = sum(_watched_ms(each) for each in run.steps if each.number <= step.number)
            moments.append(Moment(index, step.number, ms, html))
    for watch in watches:
        del readouts[watch.key]
    return _Visit(trial, replay_of(runner, run), moments, watches)


def _picture(page: "Page") -> bytes:
    return page.screenshot(type="jpeg", quality=85)


def _fault(page: "Page", watch: _Watch, position: int) -> str | None:
    selector, values = watch.readout.selector, watch.contrast
    low, high, *between = values
    if fault := obstacle(page, selector):
        return fault
    # An empty bar may paint nothing at one end of its range, but not in the middle.
    if position in between and not is_painted(page, selector):
        return f"paints nothing at {values[position]}"
    if position in (low, high):
        watch.looks[position] = appearance(page, selector)
        if len(watch.looks) == 2:
            one, other = watch.looks.values()
            if one.pixels == other.pixels or (one.markup and one.markup == other.markup):
                return f"looks the same at {values[low]} and at {values[high]}"
    return None


def _look(page: "Page", watch: _Watch, moment: Moment, trial: Trial) -> None:
    fault = _fault(page, watch, moment.position)
    if fault or moment.position in watch.looks:
        what = fault or f"at {watch.contrast[moment.position]}"
        caption = f"{watch.readout.selector} {what} ({trial}, step {moment.step})"
        watch.screenshots.append(Screenshot(caption, _picture(page)))
        watch.fault = fault and caption


def _visit(browser: "Browser", site: str | None, visit: _Visit) -> Iterator[tuple[RuleKey, Part]]:
    page = browser.new_page(viewport={"width": 800, "height": 600}, reduced_motion="reduce")
    with (
        stages.on_site(page, site, visit.replay.dumps()) if site else stages.rendered(page) as show
    ):
        for moment in visit.moments:
            show(moment)
            for watch in visit.watches:
                if not watch.fault:
                    _look(page, watch, moment, visit.trial)
    page.close()
    for watch in visit.watches:
        part = _part(
            watch.readout,
            "held",
            f"uncovered at {len(visit.moments)} moments, and its pixels change",
        )
        if watch.fault:
            part = _part(watch.readout, "broken", watch.fault)
            part.finding = Finding(
                watch.key.promise, watch.fault, "visible-readout", visit.replay, visit.trial.policy
            )
        part.screenshots = watch.screenshots
        yield watch.key, part


def _in_browser(site: str | None, visits: Sequence[_Visit]) -> dict[RuleKey, Part]:
    from playwright.sync_api import Error, sync_playwright

    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            return {key: part for visit in visits for key, part in _visit(browser, site, visit)}
    except NoChromiumError as error:
        why = f"there is no browser: {error}"
    except Error as error:
        why = f"the browser failed: {error.message.splitlines()[0]}"
    return {w.key: _part(w.readout, "unverified", why) for visit in visits for w in visit.watches}


def _cannot_look(runs: Runs, browser: bool) -> str | None:
    plan = runs.runner.plan
    if not browser:
        return "the browser check was switched off"
    if not (plan.render or site_game(plan)):
        return "the plan has no render function, so there is no screen to look at"
    if not find_spec("playwright"):
        return 'there is no browser: in the Playproof checkout, run pip install ".[browser]"'
    return None


def start_looking(runs: Runs, browser: bool) -> "Future[dict[RuleKey, Part]]":
    """The game runs in this thread, and the browser in another."""
    pending, best_runs = {}, {}
    for promise in runs.runner.plan.promises:
        for position, readout in enumerate(promise.readouts):
            key = RuleKey(promise.id, True, position)
            if not breaches(runs, key):
                pending[key] = readout
                best_runs[key] = max(
                    validating(runs, promise, key),
                    key=lambda s: s.evidence[key].tests,
                    default=None,
                )
    why = _cannot_look(runs, browser)
    visits = []
    for key, summary in best_runs.items():
        if key in pending and summary and not why:
            visits.append(_plan_visit(runs, summary.trial, pending))
    visits = [visit for visit in visits if visit.watches]
    unseen = {
        key: _part(each, "unverified", why or "its value never changed")
        for key, each in pending.items()
    }

    site = None if runs.runner.plan.render else site_game(runs.runner.plan)

    def look() -> dict[RuleKey, Part]:
        return {**unseen, **(_in_browser(site, visits) if visits else {})}

    executor = ThreadPoolExecutor(1)
    looking = executor.submit(look)
    executor.shutdown(wait=False)
    return looking
