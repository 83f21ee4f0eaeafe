"""With no simulator, nothing can be proved: say so, and list what to try by hand."""

from collections.abc import Iterator

from playproof.check.judge.promises import judge_consistency
from playproof.check.judge.result import InvariantResult, Part, Result, Verdict
from playproof.check.promises.plan import Plan
from playproof.check.promises.promise import Promise

_GAP = "there is no simulator, so these promises are specified but not verified"
_FATES = {"dies": "the game ends", "capped": "the score stops growing", "survives": "it plays on"}


def _items(promise: Promise) -> Iterator[str]:
    players = ", ".join(promise.validation)
    how = f"Playing as {players}" if players else "Trying to break it"
    for invariant in promise.invariants:
        yield f"{how}, confirm: {invariant.text}."
    for policy, fate in promise.precheck.items():
        yield f"Play as {policy} for five times a usual run, and confirm that {_FATES[fate]}."
    for readout in promise.readouts:
        yield f"Take screenshots at two values, and confirm that nothing covers it: {readout}."


def manual_checklist(plan: Plan) -> Result:
    by_hand = [Part("by hand", "unverified", "no simulator")]
    results = [InvariantResult(each.id, each.template(), by_hand) for each in plan.promises]
    results.append(judge_consistency(plan.promises, lambda selector: [selector]))
    items = [f"{promise.id}: {item}" for promise in plan.promises for item in _items(promise)]
    verdict: Verdict = "broken" if results[-1].status == "broken" else "inconclusive"
    return Result("manual checklist", verdict, _GAP, results, checklist=items)
