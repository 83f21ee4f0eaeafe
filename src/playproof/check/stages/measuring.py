"""Taking the figures of `measured` invariants, which play their own runs."""

from playproof.check.play.guard import guard
from playproof.check.players.runner import Runner
from playproof.check.promises.invariants.measuring import Measurement, is_number
from playproof.check.promises.promise import RuleKey, parts_of
from playproof.check.stages.evidence import Evidence
from playproof.check.workers.pool import Workers
from playproof.core.errors import InputError, quote

_STEP_TIMEOUTS = 30
"""A measure may take as long as this many hung steps."""


def _figure(runner: Runner, key: RuleKey) -> float:
    each = parts_of(runner.plan.promises, Measurement)[key]
    with guard(f"the measure of {quote(each.name)}", timeout_s=runner.timeout_s * _STEP_TIMEOUTS):
        if not is_number(figure := each.measure(runner.spec)):
            raise InputError(f"it must return a number, not {quote(figure)}")
        return float(figure)


def measure(evidence: Evidence, workers: Workers) -> None:
    keys = list(parts_of(evidence.plan.promises, Measurement))
    evidence.figures = dict(zip(keys, workers.map(_figure, keys, "Measures"), strict=True))
