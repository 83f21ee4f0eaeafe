"""A seeded genetic search over sequences of inputs. It needs no ability of the driver."""

from random import Random

from playproof.check.play.controls import IDLE, Controls
from playproof.check.players.runner import Runner
from playproof.check.players.search import Population, Search, inputs_in
from playproof.core.randomness import stream

_CHILDREN = 12


def _mutate(inputs: list[int], length: int, controls: Controls, rng: Random) -> None:
    """Make one change, within the part that was played and most often near its end."""
    back = rng.randrange(length) if rng.random() < 0.4 else int(rng.expovariate(1 / 60))
    at = max(0, length - 1 - back)
    span, roll = 1 + int(rng.expovariate(1 / 12)), rng.random()
    if roll < 0.35:  # A clean tap, with a rest on either side.
        start, held = max(0, at - rng.randrange(30)), rng.randint(1, 4)
        patch = [IDLE] * (at - start) + [controls.random(rng)] * held + [IDLE] * span
        inputs[start : start + len(patch)] = patch
    elif roll < 0.5:
        inputs[at : at + span] = [controls.random(rng)] * span
    elif roll < 0.62:
        inputs[at : at + span] = [IDLE] * span
    elif roll < 0.72:  # Everything after this comes a little later...
        inputs[at:at] = inputs[at : at + 1] * rng.randint(1, 5)
    elif roll < 0.82:  # ...or sooner.
        del inputs[at : at + rng.randint(1, 5)]
    elif roll < 0.91:  # What just worked, again and again.
        loop = inputs[max(0, at - span) : at + 1]
        inputs[at + 1 :] = loop * (len(inputs) // max(len(loop), 1))
    else:
        beat = [controls.random(rng)] * rng.randint(1, 8) + [IDLE] * span
        inputs[at:] = beat * (len(inputs) // len(beat) + 1)


def _child(population: Population, controls: Controls, rng: Random) -> tuple[int, ...]:
    members = population.members
    parent, mate = members[min(rng.randrange(len(members)) for _ in range(2))], rng.choice(members)
    inputs, length = list(inputs_in(parent)), max(parent.length, 1)
    if rng.random() < 0.2:
        cut = rng.randrange(length)
        inputs[cut:] = inputs_in(mate)[cut:]
    for _ in range(rng.choice((1, 1, 2, 3))):
        _mutate(inputs, length, controls, rng)
    return (*inputs, *[IDLE] * population.limit)[: population.limit]


class GeneticSearch:
    founders = 4

    def advance(self, runner: Runner, population: Population, generations: int) -> Search:
        for _ in range(generations):
            rng = stream(population.seed, f"search {len(population.progress)}")
            children = [_child(population, runner.driver.controls, rng) for _ in range(_CHILDREN)]
            population.admit(runner, children)
            population.progress.append(population.members[0].score)
        return self
