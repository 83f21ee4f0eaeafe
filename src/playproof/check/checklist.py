"""With no simulator, nothing can be proved: say so, and list what to try by hand."""

from collections.abc import Iterator

from playproof.check.judging import judge_consistency
from playproof.check.plan import Plan
from playproof.check.promise import Promise
from playproof.check.results import InvariantResult, Part, Report

_GAP = "there is no simulator, so these promises are specified but not verified"
_FATES = {"dies": "the game ends", "capped": "the score stops growing", "survives": "it plays on"}


def _items(promise: Promise) -> Iterator[str]:
    how = (
        f"Playing as {', '.join(promise.validation)}"
        if promise.validation
        else "Trying to break it"
    )
    for invariant in promise.invariants:
        yield f"{how}, confirm: {invariant.text}."
    for policy, fate in promise.precheck.items():
        yield f"Play as {policy} for five times a usual run, and confirm that {_FATES[fate]}."
    for readout in promise.readouts:
        yield f"Take screenshots at two values, and confirm that nothing covers it: {readout}."


def manual_checklist(plan: Plan) -> Report:
    results = [
        InvariantResult(
            promise.id, promise.template(), [Part("by hand", "unverified", "no simulator")]
        )
        for promise in plan.promises
    ]
    consistency = judge_consistency(plan.promises, lambda pattern: [pattern])
    return Report(
        game="manual checklist",
        verdict="broken" if consistency.status == "broken" else "inconclusive",
        reason=_GAP,
        invariants=[*results, consistency],
        checklist=[
            f"{promise.id}: {item}" for promise in plan.promises for item in _items(promise)
        ],
    )
