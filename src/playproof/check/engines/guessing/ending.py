"""The likeliest sign that the game is over."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from playproof.check.engines.guessing.scoring import value_at, words_in
from playproof.check.engines.guessing.trials import Guess, Trial

_OVER = r"\b(game ?over|over|ended|game end|end game|finished|game close|lost|lose|defeat(ed)?)\b"
_DEAD = r"\b(dead|died|die|death|crash(ed)?|fail(ed)?|collided)\b"
_END = rf"({_OVER}|{_DEAD}|\bend)$"
_ALIVE = r"\b(alive|playing|running|run|active|in game|started)$"
_STATE = r"\b(state|gamestate|currentstate|mode|scene|screen|status|phase)( name| current)?$"
_LIVES = r"\b(lives|life|health|hp|hearts)( left| count| remaining)?$"
_COUNTDOWN = r"(time|seconds) (left|remaining)|remaining time|countdown|current time"
_AGAIN = r"\b(reset|restart|new game|init|setup)\b"
_WON = r"(is |has )?(game |player )?(won|win|victory)"
_OTHERS = (
    r"\b(enemy|enemies|rival|alien|bullet|boss|monster|sound|audio|music|mouse|pointer|input|"
    r"check|is game over|hover|time|load|loader|tweens?|anim|animations?)\b"
)
_WORDS = (
    r"game\s*over|you\s+(?:lose|lost|died?|crashed|win|won)|time.s up|time is up|finished|"
    r"游戏结束|你输了|你赢了"
)
_HINT = (
    "No run was seen to end. It may be a flag, called('game_over'), shown('Game Over'), "
    "fell(score) if it restarts by itself, or false if it has no end."
)
_SURE = 3
_SETTLING_STEPS = 3


class Sign(NamedTuple):
    expression: str
    weight: int
    step: int
    what: str


def _flags(trial: Trial, is_python: bool) -> Iterator[Sign]:
    for name, ((since, first), *later) in trial.variables.items():
        own, whole = words_in(name.rpartition(".")[2]), words_in(name)
        if since > 1 or not later or re.search(_OTHERS, re.sub(_COUNTDOWN, "", whole)):
            continue
        step = later[0][0]
        if first in (False, 0) and later[0][1] == 1:
            for pattern, weight in ((_OVER, 9), (_DEAD, 7)):
                if re.search(pattern, own):
                    is_roundabout = (
                        len(re.sub(rf"{pattern}|\b(is|has|game)\b", "", own).split()) > 1
                    )
                    yield Sign(name, weight - 3 * is_roundabout, step, "it turned true")
        elif first is True and re.search(_ALIVE, own):
            yield Sign(f"not {name}" if is_python else f"!{name}", 5, step, "it turned false")
        if type(first) in (int, float):
            spent = next((at for at, value in later if value is not None and value <= 0), None)
            if spent and first > 0 and re.search(_LIVES, own):
                yield Sign(f"{name} <= 0", 8, spent, f"it fell from {first:g} to 0")
            if spent and first >= 5 and re.fullmatch(_COUNTDOWN, own):
                yield Sign(f"{name} <= 0", 6, spent, "its time ran out")
        if re.search(_STATE, whole) and not isinstance(first, bool):
            yield from _states(name, first, later, trial)


def _states(
    name: str, first: object, later: Sequence[tuple[int, Any]], trial: Trial
) -> Iterator[Sign]:
    """A state is a word, or else a number that may have a constant of its own."""
    constants = {
        values[0][1]: constant
        for constant, values in trial.variables.items()
        if type(values[0][1]) is int and not values[1:] and re.search(_END, words_in(constant))
    }
    for step, value in later:
        if value in constants:
            yield Sign(f"{name} == {constants[value]}", 9, step, "it came to that state")
            return
        if isinstance(value, str) and re.search(_END, words_in(value)):
            yield Sign(f"{name} == {value!r}", 9, step, f"it went from {first!r} to {value!r}")
            return
    if len({value for _, value in later}) <= _SURE:
        step, value = later[0] if later[-1][1] == first else later[-1]
        yield Sign(f"{name} == {value!r}", 3, step, f"it went from {first!r} to {value!r}")


def signs_in(trial: Trial, is_python: bool) -> list[Sign]:
    """The weightiest come first, and of those the plainest."""
    signs = list(_flags(trial, is_python))
    for name, (step, _) in trial.calls.items():
        own = words_in(name.rpartition(".")[2])
        is_a_question = own.startswith(("is ", "has ", "can ", "get "))
        if (
            step > _SETTLING_STEPS
            and not is_a_question
            and "__" not in name
            and not re.search(_OTHERS, words_in(name))
        ):
            is_plain = "." not in name or re.search("game|play|scene|main", name, re.IGNORECASE)
            kinds = ((_OVER, 8), (_DEAD, 5), (_AGAIN, 2 if is_plain else 0))
            if weight := next((w for pattern, w in kinds if re.search(pattern, own)), 0):
                signs.append(Sign(f"called({name!r})", weight, step, "it was called"))
    shown = [
        (step, re.search(_WORDS, " ".join(texts), re.IGNORECASE)) for step, texts in trial.texts
    ]
    for step, words in [each for each in shown if each[1] and not shown[0][1]][:1]:
        signs.append(Sign(f"shown({words and words[0]!r})", 7, step, "those words appeared"))
    if trial.stopped:
        signs.append(Sign("stopped()", 6, trial.steps, trial.stopped))
    # A death that leaves a life to spare is no end.
    lives = [v for n, v in trial.variables.items() if re.search(_LIVES, words_in(n)) and v[1:]]
    signs = [
        sign
        for sign in signs
        if (sign.weight > 5 and not re.search(_DEAD, words_in(sign.expression)))
        or not any((value_at(each, sign.step + 12) or 0) > 0 for each in lives)
    ]
    return sorted(signs, key=lambda sign: -sign.weight)


def _goes_on_scoring(trial: Trial, sign: Sign, patience: int) -> bool:
    """Whether points still came well after it, with no fresh start between."""
    later = [(step, score) for step, score in trial.scores if step >= sign.step]
    scores = [value_at(trial.scores, sign.step - patience) or 0, *(s for _, s in later)]
    has_restarted = any(
        b < a
        for a, b in pairwise([scores[0], value_at(trial.scores, sign.step - 1) or 0, *scores[1:]])
    )
    # With no points at the time, a fresh start would leave no trace.
    had_points = bool(value_at(trial.scores, sign.step + patience // 4))
    return (
        had_points and not has_restarted and any(step > sign.step + patience for step, _ in later)
    )


def guess_over(trials: Sequence[Trial], score: str, is_python: bool, patience: int) -> Guess:
    """The trials must have read `score`."""
    seen: dict[str, list[tuple[Trial, Sign]]] = defaultdict(list)
    for trial in trials:
        falls = [step for (_, a), (step, b) in pairwise(trial.scores) if 0 <= 4 * b < a]
        fallen = [Sign(f"fell({score})", _SURE, step, "the score went back to 0") for step in falls]
        for sign in (*signs_in(trial, is_python), *fallen[:1]):
            seen[sign.expression].append((trial, sign))
    fitting = [e for e in seen.values() if not any(_goes_on_scoring(*one, patience) for one in e)]
    if fitting:
        best = max(fitting, key=lambda e: e[0][1].weight + len(e))
        sign, is_often = best[0][1], len(best) > 1
        evidence = f"In {len(best)} of {len(trials)} runs {sign.what}, and no more points came."
        return Guess(sign.expression, evidence, sign.weight >= _SURE or is_often)
    for name, values in trials[0].variables.items():
        if values[0][1] is False and re.search("game ?over|^(\\w+ )?over$", words_in(name)):
            return Guess(name, "No run was seen to end, so this goes by its name alone.")
    for name in trials[0].functions:
        if re.fullmatch("(show )?game ?over|lose|end game", words_in(name.rpartition(".")[2])):
            return Guess(f"called({name!r})", "No run was seen to end, so this goes by its name.")
    return Guess("False" if is_python else "false", _HINT, is_sure=False)


def guess_won(trial: Trial) -> Guess | None:
    for name, values in trial.variables.items():
        words = words_in(name)
        if (
            values[0][1] is False
            and re.fullmatch(_WON, words_in(name.rpartition(".")[2]))
            and not re.search(_OTHERS, words)
        ):
            return Guess(name, "It starts false, and this goes by its name.")
    return None
