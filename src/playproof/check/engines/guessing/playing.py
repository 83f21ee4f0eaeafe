"""The inputs that get a game past its title, and those that do anything once it has begun."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from playproof.check.engines.guessing.ending import signs_in
from playproof.check.engines.guessing.scoring import words_in
from playproof.check.engines.guessing.trials import Guess, Trial, Trials
from playproof.check.play.guard import GameError
from playproof.hosts.unmodified.gestures import DIRECTIONS, KEYS, key_named

_USUAL = ("Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
_NEVER = ("Escape", "Tab", "Backspace")
_SELDOM = ("Enter", "KeyR", "KeyP", "KeyM", "KeyN")
"""These mostly restart, pause or mute, so they count only if nothing else does."""
_STEERING = "Arrow|Key[WAD]"
_UNUSED_KEY = "AltRight"
_MOST_KEYS, _MOST_PLACES, _MOST_BUTTONS = 24, 6, 20
_BEGUN = r"\b(started|playing|running|active|state|gamestate|mode|scene|screen|status|phase)$"
_TOO_SOON = "before play had begun"
_NOT_PLAY = "stats|start|reset|new.?game|retry|again|pause|mute|sound|music|menu|help|fullscreen"
_TRIAL_S, _PATIENT_S = 4, 20


def _keys(trial: Trial) -> list[str]:
    named = set(map(key_named, trial.keys)) - set(_NEVER)
    return [*_USUAL, *(key for key in KEYS if key in named and key not in _USUAL)][:_MOST_KEYS]


def _clicks(trial: Trial, verb: str) -> Iterator[str]:
    """Its buttons, and then the middles of things on the screen that are the size of one."""
    yield from (f"{verb} {selector}" for selector in trial.places)
    width, height = trial.size
    last = trial.sprites[-1] if trial.sprites else []
    spots = (
        (x + 4, y + 4) if shape == "text" else (x, y)
        for shape, _, w, h, x, y in reversed(last)
        if shape == "text" or (20 < w < width * 0.7 and 15 < h < height * 0.7)
    )
    yield from islice(dict.fromkeys(f"{verb} {x},{y}" for x, y in spots if x > 0 < y), _MOST_PLACES)


def _verbs(trial: Trial) -> list[str]:
    return [
        verb for verb, device in (("click", "mouse"), ("touch", "touch")) if device in trial.devices
    ]


def _life_in(trial: Trial, after: int) -> set[str]:
    """What still goes on after this step, and the state that the game is in."""
    moving = {
        name for name, values in trial.variables.items() if values[3:] and values[-1][0] > after
    }
    states = {
        f"{n} {v[-1][1]}"
        for n, v in trial.variables.items()
        if re.search(_BEGUN, words_in(n)) and not v[4:]
    }
    called = {name for name, (_, count) in trial.calls.items() if count > after}
    return (
        moving | states | called | ({"the picture"} if len(set(trial.looks[after:])) > 3 else set())
    )


def _has_ended(trials: Trials, trial: Trial, weight: int = 5) -> bool:
    return any(sign.weight >= weight for sign in signs_in(trial, trials.is_python))


def guess_start(trials: Trials) -> Guess:
    start, evidence = list[str](), "No input was needed to set it going."
    for _ in range(2):  # A menu may lead to a screen that says "get ready".
        title = trials.idle(1, start=start, sprites=True)
        waiting = trials.idle(_PATIENT_S, start=start)
        if _has_ended(trials, waiting):
            return Guess(start, evidence if start else "Left alone, it plays to an end.")
        usual, gains, after = _life_in(waiting, 0), dict[str, int](), trials.steps_in(1.5)
        verbs, keys = _verbs(title), _keys(title)
        inputs = ["Space", "Enter", *verbs, *(_clicks(title, verbs[0]) if verbs else ())]
        inputs += [key for key in keys if not re.match(_STEERING, key)]
        for name in dict.fromkeys(inputs):
            try:
                trial = trials.idle(_TRIAL_S, start=[*start, name])
            except GameError as error:
                if _TOO_SOON not in str(error):
                    raise
                continue  # It was the way to quit.
            life = _life_in(trial, after)
            if _has_ended(trials, trial, 5 + len(start)) and trial.steps > after // 8:
                return Guess(
                    [*start, name], f"Left alone it waits, and after {name} it plays to an end."
                )
            is_paused = "the picture" in usual - life and not start
            gains[name] = 0 if is_paused or trial.stopped else len(life - usual)
            if gains[name] > 10:
                break
        best = next(name for name, gain in gains.items() if 2 * gain >= max(gains.values()))
        if not gains[best] or start:
            break
        start, evidence = [best], f"After {best}, more goes on than when it is left alone."
    return Guess(start, evidence)


class _Comparison:
    """Runs that differ only in one input, up to where the run without it ends."""

    def __init__(self, trials: Trials, others: Sequence[str], by_variables: bool) -> None:
        self._trials, self._others, self._by_variables = trials, others, by_variables
        self._beat, count = trials.steps_in(0.3), trials.steps_in(_TRIAL_S + bool(others))
        turns = (1 << n for n in cycle(range(len(others))) for _ in range(3 * self._beat))
        self._base = list(islice(turns, count)) if others else [0] * count
        # Any key at all stops another from repeating, and may answer a "press any key".
        self.plain = (
            self._with(_UNUSED_KEY, sprites=True)
            if others
            else trials.play(self._base, sprites=True)
        )
        signs = [each for each in signs_in(self.plain, trials.is_python) if each.weight > 4]
        self._end = min([self.plain.steps, *(max(each.step - self._beat, 0) for each in signs)])

    def _with(self, name: str, *, sprites: bool = False) -> Trial:
        bit, beat = 1 << len(self._others), self._beat
        inputs = [held | bit * (n > 1 and n // beat % 2 == 0) for n, held in enumerate(self._base)]
        return self._trials.play(inputs, sprites=sprites, buttons=[*self._others, name])

    def _trace(self, trial: Trial) -> object:
        return (
            (trial.variables, trial.calls)
            if self._by_variables
            else (trial.looks[: self._end], bool(trial.stopped) and trial.steps < self._end)
        )

    def effect_of(self, name: str) -> object:
        """It is `None` if the input does nothing, or only pauses or quits."""
        trial, beat = self._with(name), self._beat
        is_frozen = [len(set(each.looks[4 : 2 * beat])) < 2 for each in (trial, self.plain)]
        has_quit = trial.stopped == "it exits" and trial.steps < 5 < self._end
        is_useless = (
            has_quit or is_frozen == [True, False] or self._trace(trial) == self._trace(self.plain)
        )
        return None if is_useless else self._trace(trial)


def _effective(comparison: _Comparison, names: Sequence[str], spent: set[str]) -> list[str]:
    """Of several inputs that do the same, the first."""
    found, effects = [], []
    for name in (each for each in names if each not in spent):
        if (effect := comparison.effect_of(name)) is not None:
            spent.add(name)
            found += [name] * (effect not in effects)
            effects.append(effect)
    return found


def _buttons(trials: Trials, *, by_variables: bool) -> list[str]:
    alone, spent = _Comparison(trials, [], by_variables), set[str]()
    verbs, keys = _verbs(alone.plain), _keys(alone.plain)
    plain = [key for key in keys if key not in _SELDOM]
    chosen = [f"{verbs[0]} {each}" for each in alone.plain.places] if verbs else []
    chosen = [each for each in chosen if not re.search(_NOT_PLAY, each, re.IGNORECASE)]
    found = _effective(alone, [*plain, *chosen, *verbs], spent)
    if found:  # A brake does nothing to a car that stands still.
        found += _effective(_Comparison(trials, found, by_variables), plain, spent)
    # A snake ignores the way that it is going, and may not live to show the rest.
    if any(each.startswith("Arrow") for each in found):
        named = set(map(key_named, alone.plain.keys))
        found += [key for key in _USUAL[1:] if key in named and key not in spent]
    # One hole among nine does nothing while its mole is down.
    families = {re.sub(r"\d", "", each) for each in found}
    found += [e for e in chosen if e not in found and re.sub(r"\d", "", e) in families]
    has_keys_to_move = any(each.startswith(("Arrow", "Key")) for each in found)
    if alone.plain.devices and not has_keys_to_move and not set(found) & set(chosen):
        moves = [f"pointer {side}" for side in DIRECTIONS]
        swipes = [f"swipe {side}" for side in DIRECTIONS if "touch" in verbs and not found]
        found += _effective(alone, [*moves, *swipes], spent)
        if verbs and not set(found) & {*moves, *keys}:
            aimed = _effective(alone, [verbs[0], *_clicks(alone.plain, verbs[0])], set())
            found += moves if set(aimed) - {verbs[0]} else []  # It matters where a click lands.
        # A game of the pointer often waits for a click later on, as after a lost life.
        found += verbs[:1] if set(found) & set(moves) and not set(found) & set(verbs) else []
    return found or _effective(alone, keys, spent)


def guess_buttons(trials: Trials) -> Guess:
    found = _buttons(trials, by_variables=False)
    evidence = "Each of these changes what is drawn, and no two do the same."
    if not found:
        found, evidence = _buttons(trials, by_variables=True), "Each of these changes a variable."
    if not found:
        return Guess(["Space"], "No key, click or touch changed anything.", is_sure=False)
    return Guess(
        sorted(
            found[:_MOST_BUTTONS], key=lambda name: name if " #" in name or " ." in name else ""
        ),
        evidence,
    )
