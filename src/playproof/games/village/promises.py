"""What Honey Village's design promises. It has no score, so its verdict rests on these alone."""

from collections.abc import Callable
from itertools import cycle, pairwise, product
from random import Random

from playproof.check import NoReadout, Plan, Promise, Readout, Step, always, measured
from playproof.core.game import Bot, GameSpec
from playproof.core.messages import Action, Ended, Event, Press, Release, Wait
from playproof.core.randomness import stream
from playproof.core.simulate import choices, play_out
from playproof.games.village.bots import GENTLE, NO, UNSURE, Player, Temper
from playproof.games.village.rules import events as did
from playproof.games.village.rules.game import Village
from playproof.games.village.rules.story import FINAL_CHOICE
from playproof.games.village.rules.view import View
from playproof.games.village.spec import SPEC

# The numbers here are the design's, written out on purpose: a promise that read the rules' own
# constants would follow them wherever they went.

_Step = Step[View]
_Spec = GameSpec[View]
_WANDERERS = 5
_PATIENCE_STEPS = 20_000
_IDLE_MS = 600_000
_FIRST_SCRIPT = 1
"""Its replays were played before the village pushed back, with an answer already selected."""


def _idler(_: Random) -> Bot[View]:
    return lambda _: Wait(1_000)


def _masher(_: Random) -> Bot[View]:
    keys = cycle((Press("e"), Release("e"), Wait(200)))
    return lambda _: next(keys)


def _walking_masher(rng: Random) -> Bot[View]:
    """It goes everywhere and finds every clue, but it always takes the topmost answer."""
    seeker = SPEC.bots["ending-3"](rng)

    def choose(view: View) -> Action | None:
        action = seeker(view)
        is_moving_on = view.options and view.cursor is not None and action == Press("down")
        return Wait(0) if is_moving_on else action

    return choose


def _dawdler(rng: Random) -> Bot[View]:
    """A walking masher who leaves the keyboard for ten minutes at every question."""
    masher = _walking_masher(rng)
    last_options: tuple[str, ...] = ()

    def choose(view: View) -> Action | None:
        nonlocal last_options
        is_new, last_options = view.options != last_options, view.options
        return Wait(_IDLE_MS) if view.options and is_new else masher(view)

    return choose


def _chatterbox(rng: Random) -> Bot[View]:
    """It talks to each resident twice running, every day."""
    return Player(Temper(lambda rng: rng.choice((GENTLE, UNSURE, NO)), chats=2), rng)


def _ending_met(spec: _Spec, seed: int, bot: Bot[View]) -> str | None:
    """The ending to which the bot plays the story, or `None` if it does not get that far."""
    game = spec.new(seed, {})
    for action in choices(game, bot, _PATIENCE_STEPS):
        if (events := game.act(action)) and isinstance(events[-1], Ended):
            break
    return game.view().ending if game.outcome().over else None


def stranded(spec: _Spec, seeds: range) -> int:
    """How many players, who answer and wander at random, never reach an ending."""
    return sum(_ending_met(spec, seed, spec.bot("wanderer", seed)) is None for seed in seeds)


def _woken_without_choosing(spec: _Spec) -> int:
    """None of these players moves the cursor on from the first answer that it rests on."""
    bots = (make(stream(0, "bot")) for make in (_idler, _masher, _walking_masher, _dawdler))
    return sum(_ending_met(spec, 0, bot) == "E3" for bot in bots)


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


def _misjudged_states(spec: _Spec) -> int:
    """The states are too many to play to, so the game's director is put into each in turn."""
    game, misjudged = spec.new(0, {}), 0
    assert isinstance(game, Village)
    director = game.director
    for clues, answer in product(range(10), ("温柔", "迟疑", "否定")):
        director.clues, director.choices[FINAL_CHOICE] = list(director.story.clues)[:clues], answer
        for happiness, awareness in product(range(101), repeat=2):
            director.happiness, director.awareness = happiness, awareness
            if endings_due(happiness, awareness, clues, answer) != [director.earned_ending()]:
                misjudged += 1
    return misjudged


def _without_the_debug_panel(*kinds: type[Event]) -> Callable[[_Step], bool]:
    """Steps with such an event. The panel repeats days and forces endings, as it is meant to."""
    return lambda step: not step.after.is_debugged and any(map(step.of, kinds))


def _cursor_is_where_it_was_put(step: _Step) -> bool:
    is_same_question = step.before.options and not step.of(did.Chose)
    if is_same_question and step.action in (Press("up"), Press("down")):
        return True
    at_first = 0 if step.after.script == _FIRST_SCRIPT else None
    return step.after.cursor == (step.before.cursor if is_same_question else at_first)


def _is_day_six_under_way(step: _Step) -> bool:
    """No route gets to the day's quests without this step."""
    is_judged = step.after.script != _FIRST_SCRIPT and not step.after.is_debugged
    return is_judged and did.TimeTurned(6, "day") in step.of(did.TimeTurned)


def _stage_follows_happiness(step: _Step) -> bool:
    happiness = step.of(did.Felt)[-1].happiness
    return step.after.look.stage == sum(happiness >= least for least in (30, 60, 80, 100))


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
            measured(
                "the count of stranded wanderers",
                lambda spec: stranded(spec, range(_WANDERERS)),
                at_most=0,
            ),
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
            always(
                _has_its_ending,
                when=_without_the_debug_panel(Ended),
                text="a run gets its one ending",
            ),
        ],
        readout=NoReadout("the ending is the readout"),
    ),
    Promise(
        "talking-twice-farms-nothing",
        "Talking twice farms nothing",
        invariant=always(
            _is_the_first_of_its_cause,
            when=_without_the_debug_panel(did.Felt),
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
            when=_without_the_debug_panel(did.QuestDone, did.ClueFound),
            text="no quest is done, and no clue found, twice",
        ),
        readout=NoReadout("the design shows no numbers"),
    ),
    Promise(
        "waking-takes-a-choice",
        "Idling and mashing E never reach E3",
        invariant=[
            measured(
                "the count of idlers and mashers who wake", _woken_without_choosing, at_most=0
            ),
            always(
                _cursor_is_where_it_was_put,
                when=lambda s: s.after.options,
                text="the cursor starts on no answer, and only up and down move it",
            ),
        ],
        readout=NoReadout("it promises that something never happens"),
        validation="walking-masher",
    ),
    Promise(
        "every-route-breaks",
        "Every route has seen S3 by Day 6, and happiness drives the stages",
        invariant=[
            always(
                lambda s: s.after.look.stage >= 3,
                when=_is_day_six_under_way,
                text="Day 6's quests begin in S3 or worse",
            ),
            always(
                _stage_follows_happiness,
                when=lambda s: s.of(did.Felt) and not s.after.ending and s.after.time != "night",
                text="the stage is the one that happiness calls for",
            ),
        ],
        readout=NoReadout("the stage is the look of the whole screen"),
        validation="ending-4",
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
    max_steps=4_000,
    # The seed decides little but a wanderer's whims, and with no score a search has no guide.
    seeds=5,
    generations=0,
)
