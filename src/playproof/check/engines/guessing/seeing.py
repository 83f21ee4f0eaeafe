"""Which of the things that a game draws is the player, and which others are worth watching."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist, hypot
from statistics import fmean
from typing import Any

from playproof.check.engines.guessing.scoring import words_in
from playproof.check.engines.guessing.trials import Guess, Trial, Trials
from playproof.hosts.unmodified.eye import Pattern, Sprite

_MOST_KINDS, _FEW_SIZES, _FEW_COLOURS, _FARTHEST_MOVE = 5, 4, 8, 40
_MOST_HELD, _MOST_VALUES = 6, 3
_OWN_PLACE = r"^(player |pos )?(x|y|lane|speed|angle)$"
_DRAWING = r"(^|\.)(render|draw|paint)\w*$"
_Frame = dict[Pattern, list[tuple[float, float]]]


def _patterns(frames: Sequence[Sequence[Sprite]]) -> dict[Pattern, Pattern]:
    """A thing may change its picture as it walks, or come in any size, and is still one kind."""
    keys = {tuple(sprite[:4]) for frame in frames for sprite in frame}
    sizes, colours = defaultdict(set), defaultdict(set)
    for shape, colour, *size in keys:
        sizes[shape, colour].add(tuple(size))
        colours[shape, *size].add(colour)
    together = set()  # Sizes that two pictures have in one frame.
    for frame in frames[::10]:
        counts = Counter((key[0], *key[2:]) for key in {tuple(sprite[:4]) for sprite in frame})
        together |= {size for size, count in counts.items() if count > 1}

    def pattern(shape: str, colour: str, *size: int) -> Pattern:
        if len(sizes[shape, colour]) > _FEW_SIZES:
            return shape, colour, None, None
        count = len(colours[shape, *size])
        is_animated = shape == "image" and (count > 3 or (shape, *size) not in together)
        return shape, None if is_animated or count > _FEW_COLOURS else colour, *size

    return {key: pattern(*key) for key in keys}


def _sorted(frame: Sequence[Sprite], patterns: dict[Pattern, Pattern]) -> _Frame:
    places: _Frame = defaultdict(list)
    for *key, x, y in frame:
        places[patterns[tuple(key)]].append((x, y))
    return places


def _poses(runs: Sequence[Sequence[_Frame]]) -> dict[Pattern, Pattern]:
    """Pictures of different sizes that give way to each other, and back, are one figure."""
    changes = set()
    for before, after in (pair for frames in runs for pair in pairwise(frames)):
        gone, come = (
            [each for each in one if each[0] == "image" and each not in other]
            for one, other in ((before, after), (after, before))
        )
        changes |= {
            (old, new)
            for old, new in product(gone, come)
            if dist(before[old][0], after[new][0]) < _FARTHEST_MOVE
        }
    poses: dict[Pattern, Pattern] = {}
    for old, new in sorted(changes, key=str):
        if (new, old) in changes and new not in poses:
            poses[new] = poses.setdefault(old, old)
    return {pose: figure for pose, figure in poses.items() if pose != figure}


def _moves(frames: Sequence[_Frame], pattern: Pattern) -> Iterator[tuple[float, float]]:
    """How far its first and last member went in each frame, with jumps left out."""
    for before, after in pairwise(frames):
        if (old := before.get(pattern)) and (new := after.get(pattern)) and len(old) == len(new):
            for (x, y), (to_x, to_y) in ((old[0], new[0]), (old[-1], new[-1])):
                if 0 < hypot(to_x - x, to_y - y) < _FARTHEST_MOVE:
                    yield to_x - x, to_y - y


def _drift(moves: Sequence[tuple[float, float]]) -> tuple[int, int]:
    """The way that it always goes, if it has one."""
    for axis, way in ((0, (1, 0)), (1, (0, 1))):
        share = fmean(move[axis] / hypot(*move) for move in moves) if moves else 0
        if abs(share) > 0.85:
            return way if share > 0 else (-way[0], -way[1])
    return 0, 0


def _player(plain: Sequence[_Frame], others: Sequence[Sequence[_Frame]]) -> tuple[Any, bool]:
    """What a held button moves first, and whether that is drawn last of its kind."""
    votes = Counter[tuple[Pattern, bool]]()
    for frames in others:
        for one, other in zip(plain, frames, strict=False):
            moved = [p for p in one if len(one[p]) == len(other.get(p, ())) and one[p] != other[p]]
            if moved := [each for each in moved if each[0] != "text"]:
                # If much has moved, the camera has, and the player stays in the middle.
                votes.update((p, one[p][0] == other[p][0]) for p in moved if len(moved) <= 5)
                break
    return max(
        votes,
        key=lambda each: (votes[each], (each[0][2] or 0) * (each[0][3] or 0)),
        default=(None, False),
    )


def holding_each_button(trials: Trials) -> list[Trial]:
    """The first of these short runs holds none. Some games act only when a button is let go."""
    count = min(len(trials.setup["buttons"]), _MOST_HELD)
    pattern = [0, 0, *[1] * trials.steps_in(0.2), 0, 0, *[1] * trials.steps_in(2.8)]
    presses = (1 << n >> 1 for n in range(count + 1))
    return [trials.play([press * each for each in pattern], sprites=True) for press in presses]


def guess_view(held: Sequence[Trial]) -> Guess | None:
    """Where the drawing says nothing, the player can at least see where their buttons put them."""
    plain, view = held[0].variables, dict[str, str]()
    for name in plain:
        own = name.rpartition(".")[2]
        histories = [trial.variables.get(name, []) for trial in held]
        is_steered = any(each != plain[name] and each[3:] for each in histories)
        if (
            is_steered
            and own.isalpha()
            and re.search(_OWN_PLACE, words_in(own))
            and len(view) < _MOST_VALUES
        ):
            view.setdefault(own, name)
    return (
        Guess(view, "Its drawing cannot be followed, and the buttons steer these.")
        if view
        else None
    )


def needless_drawing(trials: Trials, runs: Sequence[Trial], seconds: float) -> list[str]:
    """The functions that draw each frame, if these runs go just the same without them."""
    counts = [(name, count) for name, (_, count) in runs[0].calls.items()]
    names = [n for n, count in counts if count == runs[0].steps and re.search(_DRAWING, n)]
    if trials.is_python or not (names and any(run.scores[1:] for run in runs)):
        return []
    for seed, run in enumerate(runs):
        again = trials.at_random(seconds, seed, skipped=names)
        values = [
            [each.variables.get(n) for n in trials.setup["view"].values()] for each in (run, again)
        ]
        if (again.steps, again.scores, values[1]) != (run.steps, run.scores, values[0]):
            return []
    return names


def sight_of(runs: Sequence[Trial], held: Sequence[Trial]) -> dict[str, Any] | None:
    """What the host's eye needs, or `None` if nothing was seen to move or to appear."""
    everything = [frame for trial in (*runs, *held) for frame in trial.sprites]
    patterns = _patterns(everything)
    poses = _poses([[_sorted(f, patterns) for f in t.sprites] for t in (*runs, *held)])
    patterns = {key: poses.get(pattern, pattern) for key, pattern in patterns.items()}
    played, (plain, *others) = (
        [[_sorted(f, patterns) for f in t.sprites] for t in some] for some in (runs, held)
    )
    player, is_last = _player(plain, others)
    width, kinds, still = runs[0].size[0], [], set()
    for pattern in sorted(set(patterns.values()), key=str):
        moves = [move for frames in played for move in _moves(frames, pattern)]
        # The last frames of a run may be the screen that says that it is over.
        steps = (pair for frames in played for pair in pairwise(frames[:-2]) if pair[0])
        arrivals = sum(not {*b.get(pattern, ())} <= {*a.get(pattern, ())} for a, b in steps)
        # What lies somewhere else on another seed, as food does, may never have been reached.
        arrivals += len({str(frames[len(frames) // 8].get(pattern)) for frames in played}) - 1
        is_scenery = 2 * (pattern[2] or 0) >= width
        if pattern != player and (is_scenery or not arrivals):
            still |= (
                {pattern}
                if is_scenery or any(pattern in f for r in played for f in r[:9])
                else set()
            )
        elif pattern != player:
            kinds.append((arrivals, {"pattern": pattern, "drift": _drift(moves)}))
    kinds.sort(key=lambda each: -each[0])
    if not (kinds or player):
        return None
    return {
        "player": player,
        "is_last": is_last,
        "poses": list(poses.items()),
        "size": runs[0].size,
        "kinds": [kind for _, kind in kinds[:_MOST_KINDS]],
        "ignored": sorted((key for key, pattern in patterns.items() if pattern in still), key=str),
    }
