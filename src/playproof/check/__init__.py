"""Turn a game's design promises into checks. The names below are the public interface."""

from playproof.check.pipeline import check
from playproof.check.play.steps import Step
from playproof.check.promises.invariants.base import Invariant
from playproof.check.promises.invariants.comparing import beats, per_opportunity
from playproof.check.promises.invariants.free_form import always, opening, sometimes
from playproof.check.promises.invariants.limits import (
    cooldown,
    costs,
    drains,
    entity_caps,
    min_interval,
    score_cap,
)
from playproof.check.promises.invariants.measuring import measured
from playproof.check.promises.invariants.readout import NoReadout, Readout
from playproof.check.promises.invariants.scoring import (
    combo_only_on,
    no_score_for_input,
    no_score_while,
    scores_once,
    survival_is_only_score,
)
from playproof.check.promises.plan import Plan
from playproof.check.promises.promise import Promise
from playproof.check.reports.report import Interrupted, Report
from playproof.check.targets import load_plan

__all__ = [
    "Interrupted",
    "Invariant",
    "NoReadout",
    "Plan",
    "Promise",
    "Readout",
    "Report",
    "Step",
    "always",
    "beats",
    "check",
    "combo_only_on",
    "cooldown",
    "costs",
    "drains",
    "entity_caps",
    "load_plan",
    "measured",
    "min_interval",
    "no_score_for_input",
    "no_score_while",
    "opening",
    "per_opportunity",
    "score_cap",
    "scores_once",
    "sometimes",
    "survival_is_only_score",
]
