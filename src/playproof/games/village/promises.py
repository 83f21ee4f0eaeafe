"""What Honey Village's design promises. It has no score, so its verdict rests on these alone."""

from itertools import cycle, pairwise, product
from random import Random

from playproof.check import NoReadout, Plan, Promise, Readout, Step, always, measured
from playproof.core.game import Bot, GameSpec
from playproof.core.messages import Action, Ended, Press, Release, Wait
from playproof.core.simulate import choices, play_out
from playproof.games.village.bots import GENTLE, NO, UNSURE, Player, Temper
from playproof.games.village.rules import director
from playproof.games.village.rules import events as did
from playproof.games.village.rules.view import View
from playproof.games.village.spec import SPEC

# The numbers here are the design's, written out on purpose: a promise that read the rules' own
# constants would follow them wherever they went.

_Step = Step[View]
_Spec = GameSpec[View]
_WANDERERS = 5
_PATIENCE_STEPS = 20_000


def _masher(_: Random) -> Bot[View]:
    keys = cycle((Press("e"), Release("e"), Wait(200)))
    return lambda _: next(keys)


def _walking_masher(rng: Random) -> Bot[View]:
    """It goes everywhere and finds every clue, but in a scene it only ever presses E."""
    seeker = SPEC.bots["ending-3"](rng)

    def choose(view: View) -> Action | None:
        action = seeker(view)
        return Wait(0) if view.in_scene and action in (Press("down"), Release("down")) else action

    return choose


def _chatterbox(rng: Random) -> Bot[View]:
    """It talks to each resident twice running, every day."""
    return Player(Temper(lambda rng: rng.choice((GENTLE, UNSURE, NO)), chats=2), rng)


def stranded(spec: _Spec, seeds: range = range(_WANDERERS)) -> int:
    """How many players, who answer and wander at random, never reach an ending."""

    def finishes(seed: int) -> bool:
        game = spec.new(seed, {})
        for action in choices(game, spec.bot("wanderer", seed), _PATIENCE_STEPS):
            if (events := game.act(action)) and isinstance(events[-1], Ended):
                return True
        return False

    return sum(not finishes(seed) for seed in seeds)


def _endings_reached(spec: _Spec) -> int:
    played = {n: play_out(spec.new(n, {}), spec.bot(f"ending-{n}", n)) for n in range(1, 5)}
    return sum(end.over and end.stats["ending"] == f"E{n}" for n, end in played.items())


def endings_due(happiness: int, awareness: int, clues: int, answer: str) -> list[str]:
    """The design's four conditions, each stated whole, so they could overlap or leave a gap."""
    wakes = answer == "否定" and awareness >= 70 and clues >= 7
    conditions = {
        "E1": happiness >= 85 and awareness < 40,
        "E2": not wakes and (60 <= happiness < 85 or (happiness >= 85 and awareness >= 40)),
        "E3": wakes,
        "E4": not wakes and happiness < 60,
    }
    return [ending for ending, holds in conditions.items() if holds]


def _misjudged_states(_: _Spec) -> int:
    states = product(range(101), range(101), range(10), ("温柔", "迟疑", "否定"))
    return sum(endings_due(*state) != [director.ending_of(*state)] for state in states)


def _chose_for_itself(step: _Step) -> bool:
    """The cursor starts on the gentle answer."""
    return any(isinstance(event, did.Chose) and event.tone != "温柔" for event in step.history())


def _flashes_are_apart(step: _Step) -> bool:
    times = [event.at_ms for event in step.history() if isinstance(event, did.Flashed)]
    return all(later - earlier >= 10_000 for later, earlier in pairwise(times))


def _has_its_ending(step: _Step) -> bool:
    history = list(step.history())
    felt = next(event for event in history if isinstance(event, did.Felt))
    answer = next(event for event in history if isinstance(event, did.Chose))
    clues = sum(isinstance(event, did.ClueFound) for event in history)
    given = [event.ending for event in history if isinstance(event, did.Concluded)]
    return given == endings_due(felt.happiness, felt.awareness, clues, answer.tone)


def _is_the_first_of_its_cause(step: _Step) -> bool:
    causes = [event.cause for event in step.history() if isinstance(event, did.Felt)]
    return len(causes) == len(set(causes))


def _counts_once(step: _Step) -> bool:
    counted = [e for e in step.history() if isinstance(e, did.QuestDone | did.ClueFound)]
    return len(counted) == len(set(counted))


def _dial_is_true(step: _Step) -> bool:
    felt = next((event for event in step.history() if isinstance(event, did.Felt)), None)
    # The one ending that shows the dial is E2, whose last scene is the first morning again.
    happiness, look = felt.happiness if felt and not step.after.ending else 10, step.after.look
    return (look.petals, look.seeds) == (happiness * 12 // 100, happiness == 100)


def _dial_may_move(step: _Step) -> bool:
    before, after = step.before.look, step.after.look
    return after.petals is not None and (before.petals != after.petals or bool(step.of(did.Felt)))


def _is_free_to_roam(view: View) -> bool:
    """Dreams, endings and the ward put the sunflower away, and a dialogue may need its corner."""
    return not (view.in_scene or view.ending or view.map in ("ward", "corridor"))


PROMISES = [
    Promise(
        "nobody-is-stranded",
        "No choices or order of quests can strand the player",
        invariant=[
            measured("the count of stranded wanderers", stranded, at_most=0),
            measured("the count of endings that the bots reach", _endings_reached, at_least=4),
            always(
                lambda s: s.after.goals or s.after.in_scene or s.of(Ended),
                text="there is always something to do next",
            ),
        ],
        readout=NoReadout("the markers are drawn on the canvas"),
    ),
    Promise(
        "one-ending-each",
        "Every final state has exactly one ending",
        invariant=[
            measured("the count of states with no ending, or two", _misjudged_states, at_most=0),
            always(_has_its_ending, when=lambda s: s.of(Ended), text="a run gets its one ending"),
        ],
        readout=NoReadout("the ending is the readout"),
    ),
    Promise(
        "talking-twice-farms-nothing",
        "Talking twice farms nothing",
        invariant=always(
            _is_the_first_of_its_cause,
            when=lambda s: s.of(did.Felt),
            text="nothing moves happiness or awareness a second time",
        ),
        readout=NoReadout("there is no gain to show"),
        validation="chatterbox",
    ),
    Promise(
        "counted-once",
        "A quest or a clue counts once",
        invariant=always(
            _counts_once,
            when=lambda s: s.of(did.QuestDone) or s.of(did.ClueFound),
            text="no quest is done, and no clue found, twice",
        ),
        readout=NoReadout("the design shows no numbers"),
    ),
    Promise(
        "waking-takes-a-choice",
        "Idling and mashing E never reach E3",
        invariant=always(
            lambda s: s.after.ending != "E3" or _chose_for_itself(s),
            when=lambda s: s.of(did.Concluded),
            text="a run that only ever takes the first answer does not wake",
        ),
        readout=NoReadout("it promises that something never happens"),
        precheck={"NoInput": "capped", "masher": "capped"},
        validation="walking-masher",
    ),
    Promise(
        "the-sunflower-is-true",
        "The sunflower tracks happiness",
        invariant=always(
            _dial_is_true,
            when=_dial_may_move,
            text="the petals are twelfths of happiness, and the seeds show when it is full",
        ),
        pattern="visible-readout",
        readout=Readout("look.petals", "#sunflower", when=_is_free_to_roam),
    ),
    Promise(
        "flashes-are-rare",
        "Negative frames come at least 10 s apart",
        invariant=always(
            _flashes_are_apart,
            when=lambda s: s.of(did.Flashed),
            text="no flash comes within 10 s of the last",
        ),
        readout=NoReadout("a flash lasts one frame"),
    ),
]

PLAN = Plan(
    SPEC,
    PROMISES,
    bots={"masher": _masher, "walking-masher": _walking_masher, "chatterbox": _chatterbox},
    monotonous=["masher", "walking-masher"],
    buttons=[Press],
    scored=False,
    max_steps=3_500,
    # The seed decides little but a wanderer's whims, and with no score a search has no guide.
    seeds=5,
    generations=0,
)
