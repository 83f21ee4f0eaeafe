"""What the poetry game's design promises. `playproof check poetry` holds the rules to it."""

from collections import Counter
from functools import partial
from random import Random

from playproof.check import (
    NoReadout,
    Plan,
    Promise,
    Readout,
    Step,
    always,
    beats,
    combo_only_on,
    measured,
    scores_once,
)
from playproof.core.game import Bot, GameSpec
from playproof.core.messages import Action, Wait
from playproof.core.simulate import choices, play_out
from playproof.games.poetry import tells
from playproof.games.poetry.bots import BOTS
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.spec import SPEC, questions_of

# The numbers here are the design's, written out on purpose: a promise that read the rules' own
# constants would follow them wherever they went.

_Step = Step[View]
_Spec = GameSpec[View]
_LEVELS = range(1, 97)
_GUESSES_PER_LEVEL = 40
_DEALS_PER_LEVEL = 10
_MOST_STEPS = 200
_NO_EDGE = 0.03
"""Three in a hundred from chance. Over some hundreds of questions, luck gives about half."""


def _dabbler(rng: Random) -> Bot[View]:
    """A scholar who slips, pauses, takes hints, and taps on when the answer is in."""
    scholar = BOTS["scholar"](rng)

    def choose(view: View) -> Action | None:
        if view.paused:
            return rng.choice((Wait(5_000), do.Choose(0), do.Resume()))
        if rng.random() < 0.65:
            return scholar(view)
        slip = do.Choose(rng.randrange(8 if view.phase != "asking" or view.shields else 40))
        idle = (do.Pause(), do.Eliminate(), do.Open("insight"), do.Close(), do.Move(), Wait(300))
        return rng.choice((slip, slip, *idle))

    return choose


def _three_star_levels(spec: _Spec) -> int:
    played = (play_out(spec.new(n, {"level": n}), spec.bot("scholar", n)) for n in _LEVELS)
    return sum(outcome.stats["stars"] == 3 for outcome in played)


def _library_slips(spec: _Spec) -> int:
    """A scholar whose right answer is refused would try it for ever, so each run is cut short."""
    slips = 0
    for seed, options in enumerate(tells.library_runs()):
        game = spec.new(seed, options)
        for action in choices(game, spec.bot("scholar", seed), _MOST_STEPS):
            game.act(action)
        slips += len(questions_of(options)) - int(game.outcome().stats["clean"])
    return slips


def _share_passed_by_guessing(spec: _Spec) -> float:
    seeds = range(_GUESSES_PER_LEVEL * len(_LEVELS))
    games = ((spec.new(seed, {"level": "any"}), spec.bot("guesser", seed)) for seed in seeds)
    return sum(play_out(*each).won for each in games) / len(seeds)


def _edge_of_position(spec: _Spec) -> float:
    """Every question is dealt several times, and its answers' places are held against chance."""
    chosen = Counter(
        (len(shown), shown.index(answer))
        for question, shown in tells.dealt(spec, _DEALS_PER_LEVEL)
        for answer in question.answers
    )
    totals = {size: sum(chosen[size, n] for n in range(size)) for size, _ in chosen}
    return max(abs(chosen[k, n] / total - 1 / k) for k, total in totals.items() for n in range(k))


def _edge_of_frequency(spec: _Spec) -> float:
    bank = tells.bank_as_dealt(spec)
    cues = tells.frequency_cues(bank).values()
    return max(tells.edge(bank.entries.values(), cue) for cue in cues)


def _edge_of(cue: tells.Cue, spec: _Spec) -> float:
    return tells.edge(tells.bank_as_dealt(spec).entries.values(), cue)


def _edge_in_library(spec: _Spec) -> float:
    """Apart, since the levels' many questions would drown a tell among these."""
    bank = tells.bank_as_dealt(spec)
    entries = [each for each in bank.entries.values() if not each.question.chapter]
    cues = (tells.length, tells.likeness, *tells.frequency_cues(bank).values())
    return max(tells.edge(entries, cue) for cue in cues)


def _standing(view: View) -> tuple[object, ...]:
    return view.score, view.lamps, view.shields, view.combo, view.grades


def _asks_for_help(step: _Step) -> bool:
    return isinstance(step.action, do.Eliminate | do.Open | do.Close | do.Pause | do.Resume)


def _paid_by_grade(step: _Step) -> bool:
    """Lamps aside, a clean answer earns at least 100, and any other at most 60."""
    points = step.points - 10 * step.after.lamps
    return points <= 60 if _had_help_or_missed(step) else points >= 100


def _had_help_or_missed(step: _Step) -> bool:
    for event in step.history():
        if isinstance(event, did.Asked):
            break
        if isinstance(event, did.Helped | did.Eliminated | did.Missed):
            return True
    return False


def _eliminated_within_bounds(step: _Step) -> bool:
    story = [event for event in step.history() if isinstance(event, did.Asked | did.Eliminated)]
    uses = [isinstance(event, did.Eliminated) for event in story]
    return sum(uses) <= 3 and uses[:2] != [True, True]


def _mistake_was_paid_for(step: _Step) -> bool:
    before, after = step.before, step.after
    cost = before.shields - after.shields, before.lamps - after.lamps
    return cost == ((1, 0) if before.shields else (0, 1)) and not after.combo


PROMISES = [
    Promise(
        "the-scholar-wins",
        "Whoever knows the poems gets three stars on all 96 levels, and no slip in the library",
        invariant=[
            measured("the scholar's count of three-star levels", _three_star_levels, at_least=96),
            measured("the scholar's count of slips in the library", _library_slips, at_most=0),
        ],
        readout=NoReadout("the stars are the result itself"),
    ),
    Promise(
        "guessing-loses",
        "Guessing, with every hint used, passes at most 1% of levels",
        invariant=[
            measured(
                "the guesser's share of levels passed", _share_passed_by_guessing, at_most=0.01
            ),
            beats("monotonous", better="scholar", margin=1.0),
        ],
        pattern="risk-for-reward",
        readout=NoReadout("the lamps are shown under always-on-screen"),
        precheck={"guesser": "dies", "first-choice": "dies", "NoInput": "capped"},
    ),
    Promise(
        "candidates-tell-nothing",
        "A candidate's position, length and frequency in the bank tell nothing",
        invariant=[
            measured("the edge from position", _edge_of_position, at_most=_NO_EDGE),
            measured("the edge from length", partial(_edge_of, tells.length), at_most=_NO_EDGE),
            measured("the edge from frequency", _edge_of_frequency, at_most=_NO_EDGE),
            measured("the edge from likeness", partial(_edge_of, tells.likeness), at_most=_NO_EDGE),
            measured("the edge in the library alone", _edge_in_library, at_most=_NO_EDGE),
        ],
        pattern="fair-opening",
        readout=NoReadout("it promises that there is nothing to see"),
    ),
    Promise(
        "a-question-scores-once",
        "A question scores once, however often it is tapped",
        invariant=[
            scores_once(),
            always(
                lambda s: s.refused,
                when=lambda s: isinstance(s.action, do.Choose) and s.before.phase != "asking",
                text="a tap on a judged question is refused",
            ),
        ],
        readout=Readout("score", "#score"),
        validation="dabbler",
    ),
    Promise(
        "help-earns-nothing",
        "Hints and pausing earn nothing",
        invariant=[
            always(
                lambda s: _standing(s.after) == _standing(s.before),
                when=_asks_for_help,
                text="a hint or a pause leaves the score, lamps, shields and combo alone",
            ),
            always(
                lambda s: s.after == s.before and s.after.verse is None,
                when=lambda s: s.before.paused and not isinstance(s.action, do.Resume),
                text="a pause freezes everything and covers the verse",
            ),
            always(
                _paid_by_grade,
                when=lambda s: s.of(did.Solved),
                text="a first-try answer beats a retried or hinted one",
            ),
            always(
                _eliminated_within_bounds,
                when=lambda s: s.of(did.Eliminated),
                text="eliminate works once a question and three times a level",
            ),
            combo_only_on("combo", did.Solved),
        ],
        pattern="earned-score",
        readout=NoReadout("there is no gain to show"),
        validation="dabbler",
    ),
    Promise(
        "always-on-screen",
        "Lamps, combo and progress toward the shield are always on screen",
        invariant=[
            always(
                _mistake_was_paid_for,
                when=lambda s: s.of(did.Missed),
                text="a mistake ends the combo, and costs a shield or else a lamp",
            ),
            always(
                lambda s: s.after.shields - s.before.shields == (1 if s.after.combo == 5 else 0),
                when=lambda s: s.of(did.Solved),
                text="five in a row earn a shield",
            ),
        ],
        pattern="visible-readout",
        readout=[
            Readout("lamps", "#lamps", warns_of="ended where not won", lead_ms=400),
            Readout("combo", "#combo"),
            Readout("toward_shield", "#toward-shield"),
        ],
    ),
]

PLAN = Plan(
    SPEC,
    PROMISES,
    options={"level": "any"},
    bots={"dabbler": _dabbler},
    monotonous=["guesser", "first-choice"],
    buttons=[do.Choose, do.Eliminate],
    outcomes=did.Asked,
    max_steps=_MOST_STEPS,
)
