"""Trying one part of a promise on a game with a planted fault, and on the clean game.

A part is one invariant or one entry of a precheck. It is given only the runs or the one measure
that it needs, since a whole check for each would take minutes.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from playproof.check import NoReadout, Promise
from playproof.check.judge.statistics import standing
from playproof.check.play.steps import FATES
from playproof.check.players.policies import selects
from playproof.check.players.runner import Trial
from playproof.check.players.summary import summarise
from playproof.check.promises.invariants.comparing import Comparison
from playproof.check.promises.invariants.measuring import Measurement
from playproof.check.promises.promise import RuleKey
from playproof.check.targets import runner_of


class Patch(NamedTuple):
    """A fault that lies deeper than the game's own class."""

    owner: object
    attribute: str
    value: object


@dataclass(frozen=True)
class Fault:
    defect: type | Patch
    promise: str
    part: str
    """Words from the text of the one part that it must break."""
    policy: str | None = None
    """Who plays, or in a comparison who must lose. A measure plays its own runs."""
    seeds: int = 1
    steps: int | None = None
    """The step limit, if it is lower than the plan's."""

    def __str__(self):
        defect = self.defect
        if isinstance(defect, Patch):
            name = getattr(defect.value, "__name__", f"{defect.attribute}={defect.value}")
            return f"{name}: {self.part}"
        return f"{defect.__name__}: {self.part}"


def faults_of(promise, *rows):
    """Each row has the fields of a `Fault`, without the promise."""
    return [Fault(defect, promise, *rest) for defect, *rest in rows]


class Precheck(NamedTuple):
    selector: str
    fate: str

    @property
    def text(self):
        return f"precheck: {self.selector} {self.fate}"


def parts_of(promise):
    return [*promise.invariants, *(Precheck(*entry) for entry in promise.precheck.items())]


class Trials:
    """One game's faults. `spec_with` makes the spec of a subclass of the game."""

    def __init__(self, plan, spec_with):
        self._plan, self._spec_with = plan, spec_with
        self._clean_figures, self._clean_runs = {}, {}

    def _find(self, fault):
        (promise,) = [each for each in self._plan.promises if each.id == fault.promise]
        (part,) = [each for each in parts_of(promise) if fault.part in each.text]
        return promise, part

    def parts_without(self, faults):
        """The parts that none of these faults is aimed at."""
        aimed_at = {(fault.promise, self._find(fault)[1].text) for fault in faults}
        every = [(each.id, part.text) for each in self._plan.promises for part in parts_of(each)]
        return [part for part in every if part not in aimed_at]

    def status_when_clean(self, fault):
        """Faults of one size share these runs, so each run is judged by every promise."""
        return self._status(fault, self._plan, self._clean_figures, self._clean_runs)

    def status_when_planted(self, fault, monkeypatch):
        promise, _ = self._find(fault)
        alone = Promise(
            promise.id, promise.promise, invariant=promise.invariants, readout=NoReadout("a test")
        )
        plan = replace(self._plan, promises=[alone])
        if isinstance(fault.defect, Patch):
            monkeypatch.setattr(*fault.defect)
        else:
            plan = replace(plan, game=self._spec_with(fault.defect))
        return self._status(fault, plan, {}, {})

    def _status(self, fault, plan, figures, runs):
        promise, part = self._find(fault)
        if isinstance(part, Measurement):
            if part.text not in figures:
                figures[part.text] = part.measure(plan.game)
            return "held" if part.at_least <= figures[part.text] <= part.at_most else "broken"

        runner = runner_of(plan)
        policies = runner.policies()

        # These runs are among those of a whole check, which therefore meets the same breach.
        steps = fault.steps or plan.max_steps
        assert fault.seeds <= plan.seeds and steps <= plan.max_steps

        def played(name):
            trials = [Trial(policies[name], seed, steps) for seed in range(fault.seeds)]
            runs.update({each: summarise(runner, each) for each in trials if each not in runs})
            return [runs[each] for each in trials]

        if isinstance(part, Precheck):
            assert selects(part.selector, policies[fault.policy], plan)
            return _precheck_status(part, played(fault.policy))
        if isinstance(part, Comparison):
            worse = [name for name, each in policies.items() if selects(part.worse, each, plan)]
            assert fault.policy in worse
            return _comparison_status(part, played(part.better), played(fault.policy), len(worse))
        key = RuleKey(promise.id, False, promise.invariants.index(part))
        return _rule_status(part, [each.tallies[key] for each in played(fault.policy)])


def _precheck_status(precheck, runs):
    worst = max(FATES.index(each.fate) for each in runs)
    return "broken" if worst > FATES.index(precheck.fate) else "held"


def _comparison_status(comparison, better, worse, among):
    def results(runs):
        return [each.won if comparison.measure == "wins" else each.score for each in runs]

    place = standing(results(better), results(worse), comparison.margin, among=among)
    return {"ahead": "held", "unsure": "unverified"}.get(place, "broken")


def _rule_status(rule, tallies):
    if any(each.breach_step for each in tallies):
        return "broken"
    if not any(each.tests for each in tallies):
        return "unverified"
    return "broken" if rule.needs_sighting and not any(each.passes for each in tallies) else "held"
