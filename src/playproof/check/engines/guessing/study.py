"""From a `[game]` table, which may be empty, to all that a host needs. Start reading here."""

import json
import math
import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from playproof.check.engines.guessing.ending import guess_over, guess_won, signs_in
from playproof.check.engines.guessing.playing import guess_buttons, guess_start
from playproof.check.engines.guessing.scoring import guess_score
from playproof.check.engines.guessing.seeing import (
    guess_view,
    holding_each_button,
    needless_drawing,
    sight_of,
)
from playproof.check.engines.guessing.trials import Guess, Trial, Trials
from playproof.check.promises.game_table import GameTable
from playproof.core.errors import InputError, quote
from playproof.hosts.unmodified.gestures import gesture_of, pause_of

_SHORTEST_STEP_MS, _LONGEST_STEP_MS = 15, 100
_LONG_S, _RUN_S, _RUNS = 60, 20, 3
_NAMES_SHOWN = 30
_QUESTIONS = {
    "buttons": "which inputs play it",
    "score": "what its score is",
    "over": "when it is over",
}


class Study(NamedTuple):
    setup: dict[str, Any]
    guesses: dict[str, Guess]
    note: str
    """What the game asked for and did not get."""

    @property
    def doubts(self) -> list[str]:
        unsure = [(key, guess) for key, guess in self.guesses.items() if not guess.is_sure]
        doubts = [f"It is not clear {_QUESTIONS[key]}. {guess.evidence}" for key, guess in unsure]
        return [*doubts, f"{self.note.lstrip('. ')}."] if doubts and self.note else doubts

    def as_toml(self) -> str:
        """A guess that is not sure is left as a comment."""
        lines = ["[game]"] if self.guesses else []
        for key in (each for each in GameTable._fields if each in self.guesses):
            value, evidence, is_sure = self.guesses[key]
            pairs = value.items() if key == "view" else [(key, value)]
            setting = "\n".join(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in pairs)
            lines += ["[game.view]"] if key == "view" else []
            evidence = " ".join(evidence.split())
            lines += (
                [f"# {evidence}", setting] if is_sure else [f"# UNSURE: {evidence}", f"# {setting}"]
            )
        return "\n".join(lines)


def _step_ms(frame_ms: float) -> float:
    """A step is one of the game's frames, unless those are very short or very long."""
    if frame_ms < _SHORTEST_STEP_MS:
        return frame_ms * math.ceil(_SHORTEST_STEP_MS / frame_ms)
    return frame_ms / math.ceil(frame_ms / _LONGEST_STEP_MS)


def _names_for(text: str, runs: Sequence[Trial]) -> str:
    """The variables that do exist: those spelt most like `text`, and then those that change."""
    changes = {name: len(values) for run in runs for name, values in run.variables.items()}
    near = [n for word in re.findall(r"[\w.$]+", text) for n in get_close_matches(word, changes, 4)]
    others = sorted(changes, key=lambda name: (changes[name] < 2, name.count("."), len(name)))
    return ", ".join(list(dict.fromkeys([*near, *others]))[:_NAMES_SHOWN]) or "none"


def _fault_in(label: str, text: str, runs: Sequence[Trial]) -> str | None:
    results, functions = [run.expressions[label] for run in runs], runs[-1].functions
    known = {*functions, *(name.rpartition(".")[2] for name in functions)}
    for name in re.findall(r"""\b(?:called|this_of)\(\s*["']([^"']*)""", text):
        if name not in known:
            near = get_close_matches(name, known, _NAMES_SHOWN, 0)
            return f"the game has no function {quote(name)}. These exist: {', '.join(near)}"
    if strangers := set.intersection(*(set(names) for _, _, names in results)):
        why = f"the game has no variable {quote(min(strangers))}"
    elif not any(has_given for has_given, _, _ in results):
        why = results[-1][1] or "it never has a value"
    else:
        return None
    return f"{why}. These exist: {_names_for(text, runs)}"


def _check(setup: dict[str, Any], runs: Sequence[Trial]) -> None:
    expressions = {key: setup[key] for key in ("score", "over", "won") if setup[key]}
    for label, text in (expressions | {f"view.{n}": e for n, e in setup["view"].items()}).items():
        if fault := _fault_in(label, text, runs):
            raise InputError(f"{label} = {quote(text)} is wrong: {fault}{runs[0].note}")
    for name in (each for each in (*setup["start"], *setup["buttons"]) if pause_of(each) is None):
        for kind, selector, *_ in (event for event in gesture_of(name).press if event[1:]):
            if kind == "aim" and not any(selector in run.found for run in runs):
                raise InputError(f"nothing on the page matches {quote(name)}")
    if all(run.over and run.steps == 1 for run in runs):
        raise InputError(
            f"over = {quote(setup['over'])} is true as soon as play begins. If the game is still "
            'at its title then, give the inputs that get past it, as in start = ["Space"]'
        )


def _explain_no_end(trials: Trials, runs: Sequence[Trial]) -> None:
    """A game that stays at its title, or on its last screen, would get a verdict on that."""
    over = trials.setup["over"]
    if over.strip().lower() == "false":
        return
    ends = [sign for run in runs for sign in signs_in(run, trials.is_python)[:1] if sign.weight > 7]
    if len(ends) > 1:
        raise InputError(
            f"over = {quote(over)} was never true, though {ends[0].expression} was in {len(ends)} "
            f"runs of {len(runs)}. Mend it, or write false if the game has no end"
        )
    if any(run.scores for run in runs):
        return
    idle = trials.idle(_RUN_S, sprites=True).looks
    if runs[0].looks[: len(idle)] == idle:
        raise InputError(
            "none of the buttons changes anything, and nothing scores or ends. Check buttons, and "
            "that start gets past the title; leave either out to have it guessed"
        )


def study(trials: Trials, table: GameTable) -> Study:
    setup, guesses = trials.setup, dict[str, Guess]()

    def settle(key: str, guess: Guess | None) -> None:
        if guess:
            guesses[key], setup[key] = guess, guess.value

    setup |= {"python": table.python, "start": table.start or [], "buttons": table.buttons or []}
    if table.start is None:
        settle("start", guess_start(trials))
    first = trials.idle(2)
    setup["step_ms"] = _step_ms(first.frame_ms or setup["step_ms"])
    if table.buttons is None:
        settle("buttons", guess_buttons(trials))
    setup["score"] = table.score or ""
    if None in (table.score, table.over):
        runs = [trials.idle(_LONG_S), *(trials.at_random(_RUN_S, n + 1) for n in range(_RUNS))]
        if table.score is None:
            settle("score", guess_score(runs))
            for run in runs:
                run.scores = run.variables.get(setup["score"], [])
        if table.over is None:
            settle("over", guess_over(runs, setup["score"], trials.is_python, trials.steps_in(2)))
            settle("won", None if table.won else guess_won(first))
    setup |= {key: getattr(table, key) or setup[key] for key in ("over", "won", "view")}
    runs = [trials.at_random(_RUN_S, seed, sprites=True) for seed in range(_RUNS)]
    try:
        _check(setup, runs)
    except InputError:  # A variable may be made only when the game ends.
        _check(setup, [*runs, trials.idle(_LONG_S)])
    if not any(run.over for run in runs) and all(each.is_sure for each in guesses.values()):
        _explain_no_end(trials, runs)
    held = holding_each_button(trials)
    setup["sight"] = sight_of(runs, held)
    if not setup["sight"]:
        settle("view", None if table.view else guess_view(held))
        setup["skipped"] = needless_drawing(trials, runs, _RUN_S)
    return Study(setup, guesses, first.note)
