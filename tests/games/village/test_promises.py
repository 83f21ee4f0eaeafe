"""The village passes its check, and each promise notices the fault that it is there for."""

from dataclasses import replace

import pytest

from playproof.check.players.runner import Trial
from playproof.check.players.summary import summarise
from playproof.check.targets import runner_of
from playproof.games.village import promises
from playproof.games.village.rules import days, director, game
from playproof.games.village.rules.director import Director


@pytest.mark.slow
def test_the_game_passes_its_check(cli):
    status, out, _ = cli("check", "village")
    assert status == 0, out


def _choose_unguarded(self, choice, tone, choose=Director.choose):
    self.choices.pop(choice, None)
    choose(self, choice, tone)


def _use_unguarded(self, name, use=days.Days.use):
    self._director.heard.clear()
    use(self, name)


def _every_clue_stays_open(self):
    return tuple(self.story.clues)[:1]


def _dial_lags(self, look=Director.look):
    shown = look(self)
    return shown._replace(petals=shown.petals and min(shown.petals, 11))


FAULTS = {
    "nobody-is-stranded": (days.Days, "ring_bell", lambda _: None),
    "one-ending-each": (director.numbers, "RECYCLED_HAPPINESS", 50),
    "talking-twice-farms-nothing": (Director, "choose", _choose_unguarded),
    "counted-once": (Director, "open_clues", _every_clue_stays_open),
    "waking-takes-a-choice": (director, "ending_of", lambda *_: "E3"),
    "the-sunflower-is-true": (Director, "look", _dial_lags),
    "flashes-are-rare": (game, "FLASH_GAP_MS", (9_000, 9_900)),
}
BOTS = {
    "talking-twice-farms-nothing": "chatterbox",
    "one-ending-each": "ending-4",
    "counted-once": "ending-2",
    "waking-takes-a-choice": "walking-masher",
}


@pytest.mark.parametrize("promise", FAULTS)
def test_a_planted_fault_breaks_its_promise(promise, monkeypatch):
    monkeypatch.setattr(*FAULTS[promise])
    if promise == "talking-twice-farms-nothing":
        monkeypatch.setattr(days.Days, "use", _use_unguarded)
    (kept,) = [each for each in promises.PROMISES if each.id == promise]
    runner = runner_of(replace(promises.PLAN, promises=[kept]))
    bot = runner.policies()[BOTS.get(promise, "ending-1")]
    summary = summarise(runner, Trial(bot, 0, 4_000))
    assert any(tally.breach_step for tally in summary.tallies.values())
