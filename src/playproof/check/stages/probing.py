"""Finding the policies that apply, playing each on every seed, and playing on if it lives."""

from collections.abc import Sequence
from contextlib import closing

from playproof.check.play.driver import Abilities, Effort
from playproof.check.players.policies import NO_INPUT, Policy, found_by_search, selects
from playproof.check.players.runner import Runner, Trial
from playproof.check.players.summary import Summary, summarise
from playproof.check.promises.invariants.base import Rule
from playproof.check.promises.invariants.comparing import BETTER_PLAY, Comparison
from playproof.check.promises.plan import Plan
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.recording import in_words
from playproof.check.workers.pool import Workers
from playproof.core.errors import InputError, quote, unknown

LONGER = 5
"""A policy that reaches the step limit is played again to this many times the limit."""
_PREVIEWED_DRAWS = 10


def _outline(plan: Plan) -> object:
    return [
        (each.id, each.precheck, [i.text for i in each.invariants], len(each.readouts))
        for each in plan.promises
    ]


def _describe(runner: Runner, promises: object) -> tuple[Abilities, Effort, dict[str, Policy]]:
    if promises != _outline(runner.plan):
        raise InputError("the plan's promises have changed since it was loaded; load it again")
    return runner.driver.abilities, runner.driver.effort, runner.policies()


def _check_selectors(evidence: Evidence) -> None:
    """A misspelt policy would otherwise make its promise empty."""
    known = [*evidence.policies.values(), found_by_search(())]
    for promise in evidence.plan.promises:
        selectors = [*promise.precheck, *promise.validation]
        for each in promise.invariants:
            selectors += [each.better, each.worse] if isinstance(each, Comparison) else []
        missing = [s for s in selectors if s != BETTER_PLAY and not evidence.selected(s)]
        for rule in (each for each in promise.invariants if isinstance(each, Rule)):
            if not any(selects(rule.policies, policy, evidence.plan) for policy in known):
                missing.append(rule.policies)
        if missing:
            fault = unknown("policy", missing[0], dict.fromkeys(each.family for each in known))
            raise InputError(f"{promise._place}promise {quote(promise.id)}: {fault}")


def survey(evidence: Evidence, workers: Workers) -> None:
    """Every worker is asked, so that they all load the game at the same time."""
    answers = list(workers.map(_describe, [_outline(evidence.plan)] * workers.jobs))
    evidence.abilities, evidence.effort, evidence.policies = answers[0]
    evidence.probes = {name: [] for name in evidence.policies}
    _check_selectors(evidence)


def _first_draws(runner: Runner, trial: Trial) -> list[str]:
    run = runner.play(trial)
    with runner.guard("the game", trial):
        return [in_words(event) for _, event in run.draws[:_PREVIEWED_DRAWS]]


def preview(evidence: Evidence, workers: Workers) -> None:
    """Note each seed's first random draws, as met by whoever is likely to live long enough."""
    if not evidence.effort.spares_runs:
        policy = evidence.policies[(evidence.of_kind("skilled") or [NO_INPUT])[0]]
        trials = [Trial(policy, seed, evidence.limit) for seed in evidence.seeds]
        previews = workers.map(_first_draws, trials, "Preview")
        evidence.preview = dict(zip(evidence.seeds, previews, strict=True))


def _worth_prolonging(evidence: Evidence, seeds: Sequence[int]) -> list[Summary]:
    must_die = {
        name
        for promise in evidence.plan.promises
        for selector, fate in promise.precheck.items()
        for name in evidence.selected(selector)
        if fate == "dies"
    }
    suspects_all = evidence.plan.scored and not evidence.effort.spares_runs
    suspects = set(evidence.probes) if suspects_all else {NO_INPUT}
    return [
        summary
        for name in evidence.of_kind("monotonous")
        for summary in evidence.of(name)
        if summary.fate != "dies"
        and not summary.is_truncated
        and summary.trial.seed in seeds
        and (
            name in must_die
            or (name in suspects and summary.trial.seed == evidence.seeds[0])
            or summary.may_score_again
        )
    ]


def _prolong(evidence: Evidence, workers: Workers, alive: list[Summary]) -> None:
    is_hurried = evidence.effort.spares_runs and not evidence.plan.promises
    if is_hurried:
        alive.sort(key=lambda summary: (summary.fate != "survives", -summary.score))
    longer = [each.trial._replace(limit=evidence.limit * LONGER) for each in alive]
    with closing(workers.map(summarise, longer, "Fates")) as played:
        for summary in played:
            evidence.prolonged.append(summary)
            if is_hurried and evidence.endless():
                break


def admit(evidence: Evidence, workers: Workers, policy: Policy) -> None:
    """Score a policy that was found on other seeds."""
    if policy.name not in evidence.policies:
        evidence.policies[policy.name], evidence.probes[policy.name] = policy, []
        probe(evidence, workers, evidence.seeds, [policy])


def double_the_limit(evidence: Evidence, workers: Workers) -> None:
    """The runs that were cut off are played again.

    Of a policy's runs that had long stopped scoring, one is tried, and the rest only if it gains.
    """
    limit, longer = 2 * evidence.limit, dict[Trial, Summary]()

    def play(runs: Sequence[Summary]) -> None:
        trials = [run.trial for run in runs if run.trial not in longer]
        played = workers.map(summarise, [t._replace(limit=limit) for t in trials], "Longer runs")
        longer.update(zip(trials, played, strict=True))

    alive = [[run for run in runs if run.fate != "dies"] for runs in evidence.probes.values()]
    stalled = [idle for runs in alive if (idle := [e for e in runs if not e.may_score_again])]
    play([run for runs in alive for run in runs if run.may_score_again] + [e[0] for e in stalled])
    play([run for runs in stalled if longer[runs[0].trial].score != runs[0].score for run in runs])
    for runs in evidence.probes.values():
        runs[:] = [longer.get(run.trial, run) for run in runs]
    evidence.limit, evidence.limit_doublings = limit, 1


def probe(
    evidence: Evidence, workers: Workers, seeds: Sequence[int], only: Sequence[Policy] = ()
) -> None:
    policies = only or list(evidence.policies.values())
    trials = [Trial(policy, seed, evidence.limit) for seed in seeds for policy in policies]
    for summary in workers.map(summarise, trials, "Policies"):
        evidence.probes[summary.trial.policy.name].append(summary)
    alive = _worth_prolonging(evidence, seeds)
    _prolong(evidence, workers, [each for each in alive if each.trial.policy in policies])
