"""The likeliest variable for the score."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from playproof.check.engines.guessing.trials import Guess, Trial

_SCORE = r"\b(score|scores|points|pts|puntos|punkte|pontos|pontuacao|puntaje|defen)\b|得分|分数"
_LIKE_A_SCORE = r"\b(kills|coins|distance|hits|caught|eaten|lines|gems|stars|passed|collected)\b"
_SOMETHING_ELSE = (
    r"\b(hi|high|highest|best|max|min|top|record|last|prev|previous|old|final|win|winning|target|"
    r"x|y|pos|font|size|timer|time|width|height|colou?r|len|length|per|increment|multiplier|"
    r"enemy|opponent|cpu|ai|com|computer|config|rect|alpha|scale)\b"
)
_LABEL = r"(score|points|得分|分数)\W*\d"
_COUNTER = r"([^\W\d]+)\s*[:：]\s*0(?![\d:.])"
_NOT_A_SCORE = "time|level|best|high|record|fps|wave|stage|speed|miss|deaths|combo|ammo"
_NAMED, _ROSE = 6, 3


def words_in(name: str) -> str:
    """An expression such as `game.hiScore_2` as "game hi score"."""
    parts = re.findall(
        r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\x00-\x7f]+", name.replace("textContent", "")
    )
    return " ".join(parts).lower()


def value_at(changes: Sequence[tuple[int, Any]], step: int) -> Any:
    return next((value for at, value in reversed(changes) if at <= step), None)


class _Candidate(NamedTuple):
    name: str
    weight: float
    evidence: str
    history: list[list[tuple[int, Any]]]


def _is_shown(name: str, trial: Trial) -> bool:
    """Whether two of its values stood on the screen while it had them."""
    seen, misses = set[int](), 0
    for step, texts in trial.texts:
        value = value_at(trial.variables.get(name, []), step)
        numbers = {int(each) for each in re.findall(r"\d+", " ".join(texts).replace(",", ""))}
        if numbers and type(value) in (int, float):
            seen, misses = seen | {int(value)} & numbers, misses + (int(value) not in numbers)
    return len(seen) > 1 + misses


def _candidate(name: str, trials: Sequence[Trial]) -> _Candidate | None:
    history = [trial.variables.get(name, []) for trial in trials]
    runs = [[value for _, value in changes] for changes in history if changes]
    if not all(type(value) in (int, float) for run in runs for value in run):
        return None
    path = name.split(".")
    # As in `score.value`, the name may be that of what holds it.
    own = words_in(
        ".".join(path[-2:])
        if "getElementById" in name or path[-1] in ("value", "count", "current")
        else path[-1]
    )
    fame = _NAMED if re.search(_SCORE, own) else 2 if re.search(_LIKE_A_SCORE, own) else 0
    changes = [(a, b, run[0]) for run in runs for a, b in pairwise(run)]
    has_risen = any(b > a for a, b, _ in changes)
    only_rises = all(
        b >= a or b - first <= (a - first) / 4 for a, b, first in changes
    )  # Or resets.
    is_shown = has_risen and any(_is_shown(name, trial) for trial in trials)
    is_plausible = fame == _NAMED or (has_risen and only_rises and (fame or is_shown))
    if re.search(_SOMETHING_ELSE, f"{own} {words_in(path[0]) if path[0].isupper() else ''}"):
        return None
    if not is_plausible or (runs[0][0] != 0 and not has_risen):
        return None
    weight = (
        fame
        + _ROSE * has_risen
        + is_shown
        + (own == "score")
        + bool(re.search("player|user", words_in(name)))
    )
    weight -= 2 * any(each and each[0][0] > 1 for each in history) + ("getElementById" in name)
    facts = [f"it rose from {runs[0][0]:g} to {max(map(max, runs)):g}"] if has_risen else []
    facts += ["it is shown on the screen"] if is_shown else []
    facts += ["its name fits" if has_risen else "it stayed 0, but its name fits"] if fame else []
    return _Candidate(name, weight, f"In {len(trials)} runs {', and '.join(facts)}.", history)


def guess_score(trials: Sequence[Trial]) -> Guess:
    names = dict.fromkeys(name for trial in trials for name in trial.variables)
    found = filter(None, (_candidate(name, trials) for name in names))
    ranked = sorted(found, key=lambda each: (-each.weight, len(each.name)))
    texts = (" ".join(texts) for trial in trials for _, texts in trial.texts)
    label = next(filter(None, (re.search(_LABEL, text, re.IGNORECASE) for text in texts)), None)
    if label and not (ranked and ranked[0].weight >= _NAMED):
        return Guess(f"number_after({label[1]!r})", "The screen has a number after that word.")
    first_screen = " ".join(word for _, texts in trials[0].texts[:2] for word in texts)
    counters = {
        w for w in re.findall(_COUNTER, first_screen) if not re.search(_NOT_A_SCORE, w, re.I)
    }
    if len(counters) == 1 and not (ranked and ranked[0].weight > _ROSE + 1):
        return Guess(f"number_after({min(counters)!r})", "It is the only count on the screen.")
    if not ranked:
        return Guess("0", "No variable looks like one.", is_sure=False)
    best = ranked[0]
    rivals = [e.name for e in ranked if e.weight == best.weight and e.history != best.history]
    if rivals or best.weight < _ROSE + 2:
        others = f" So did {', '.join(rivals[:3])}." if rivals else " Its name does not say so."
        return Guess(best.name, best.evidence + others, is_sure=False)
    return Guess(best.name, best.evidence)
