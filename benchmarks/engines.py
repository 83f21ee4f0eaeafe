"""Steps a second in each engine, as a check plays them and with all of the game's drawing."""

import sys
import time
from itertools import count
from pathlib import Path
from statistics import median

from playproof.check import load_plan
from playproof.check.players.policies import RANDOM
from playproof.check.players.runner import Runner, Trial
from playproof.check.targets import runner_of

_EXAMPLES = Path(__file__).parent.parent / "examples"
_OWN = [f"crisp:{_EXAMPLES}/engines/hop.js", *map(str, sorted(_EXAMPLES.glob("own/*.[hp][ty]*")))]
_SECONDS = 2


def _pace(runner: Runner, *, is_drawn: bool) -> tuple[float, float]:
    """Steps a second in random play, and the milliseconds that it takes to start a run."""
    driver, steps, spent, starts = runner.driver, 0, 0.0, list[float]()
    for seed in count():
        inputs = runner.inputs_of(Trial(runner.policies()[RANDOM], seed, runner.plan.max_steps))
        began = time.perf_counter()
        driver.start(seed, runner.plan.options, "events", frames=is_drawn)
        starts.append((started := time.perf_counter()) - began)
        driver.advance(inputs)
        if is_drawn:  # A browser puts its painting off until somebody looks.
            driver.frame()
        steps, spent = steps + driver.run().length, spent + time.perf_counter() - started
        if spent + sum(starts) > _SECONDS:
            break
    return steps / spent, 1_000 * median(starts)


def report(targets: list[str] | None = None) -> None:
    print(f"{'Game':24}{'Steps/s':>10}{'With drawing':>14}{'Start, ms':>11}")
    for target in targets or _OWN:
        runner = runner_of(load_plan(target))
        (quick, start_ms), (drawn, _) = (_pace(runner, is_drawn=each) for each in (False, True))
        print(f"{runner.spec.name:24}{quick:10,.0f}{drawn:14,.0f}{start_ms:11.0f}")


if __name__ == "__main__":
    report(sys.argv[1:])
