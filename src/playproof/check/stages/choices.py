"""Where the right choices lie in a game of choices, as a skilled bot's runs show."""

from playproof.check.players.policies import TELL, cycling
from playproof.check.players.runner import Runner, Trial, training_seed
from playproof.check.players.tells import cycle_in
from playproof.check.stages.evidence import Evidence
from playproof.check.stages.probing import admit
from playproof.check.workers.pool import Workers
from playproof.core.codec import type_name
from playproof.core.randomness import stream

_RUNS = 12


def _right_places(runner: Runner, job: tuple[Trial, str]) -> list[int]:
    """Among the actions of one type, the place of each that scored."""
    (trial, kind), driver, places = job, runner.driver, []
    steps = runner.play(trial).steps
    with runner.guard("the game", trial):
        driver.start(trial.seed, runner.plan.options)
        for step in steps:
            options = [each for each in driver.legal_actions() if type_name(type(each)) == kind]
            if step.points > 0 and step.action in options:
                places.append(options.index(step.action))
            driver.act(step.number, step.action)
    return places


def study_the_right_choices(evidence: Evidence, workers: Workers) -> None:
    """If they follow a cycle on other seeds, that cycle joins the policies."""
    if not evidence.has_skilled_bot:
        return
    rng, bot = stream(evidence.seeds[0], "choices"), evidence.policies[evidence.better_play]
    trials = [Trial(bot, training_seed(rng), evidence.limit) for _ in range(_RUNS)]
    for kind in sorted(
        {each.moves[0] for each in evidence.policies.values() if each.family == TELL}
    ):
        runs = list(workers.map(_right_places, [(trial, kind) for trial in trials]))
        evidence.right_choices += runs
        if places := cycle_in(runs):
            admit(evidence, workers, cycling(kind, places))
