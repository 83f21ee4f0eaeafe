"""An action space as buttons. With none held, each part of the action is at zero, or nearest it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from playproof.hosts.serving import Refusal


class Axis(NamedTuple):
    """One part of an action: its value at rest, and the buttons that give it another."""

    rest: float
    buttons: dict[str, float]


def _counted(name: str, start: int, count: int, meanings: Sequence[str] = ()) -> Axis:
    values = range(start, start + count)
    rest = 0 if 0 in values else start
    names = meanings if len(set(meanings)) == count else [f"{name}={value}" for value in values]
    return Axis(
        rest, {key: value for key, value in zip(names, values, strict=True) if value != rest}
    )


def _ranged(name: str, low: float, high: float) -> Axis:
    rest = min(max(0.0, low), high)
    low, high = (end if abs(end) < 1e30 else rest + np.sign(end) for end in (low, high))
    values = dict.fromkeys((low, high, (low + rest) / 2, (high + rest) / 2))
    return Axis(rest, {f"{name}={value:.4g}": value for value in values if value != rest})


def _read(
    space: Any, name: str, axes: list[Axis], meanings: Sequence[str] = ()
) -> Callable[[Iterator[float]], Any]:
    """Adds the space's axes, and gives what makes an action of their values."""
    if isinstance(space, spaces.Discrete):
        axes.append(_counted(name, int(space.start), int(space.n), meanings))
        return lambda values: int(next(values))
    if isinstance(space, spaces.Tuple):
        parts = [_read(each, f"{name}[{n}]", axes) for n, each in enumerate(space.spaces)]
        return lambda values: tuple(part(values) for part in parts)
    if isinstance(space, spaces.Dict):
        stem = "" if name == "action" else f"{name}."
        fields = {key: _read(each, f"{stem}{key}", axes) for key, each in space.spaces.items()}
        return lambda values: {key: field(values) for key, field in fields.items()}
    if not isinstance(space, spaces.MultiDiscrete | spaces.MultiBinary | spaces.Box):
        raise Refusal(f"its action space is a {type(space).__name__}, which is not supported")
    size = int(np.prod(space.shape))
    for n in range(size):
        part = f"{name}[{n}]" if size > 1 else name
        if isinstance(space, spaces.MultiBinary):
            axes.append(Axis(0, {part: 1}))
        elif isinstance(space, spaces.MultiDiscrete):
            axes.append(_counted(part, int(space.start.flat[n]), int(space.nvec.flat[n])))
        else:
            axes.append(_ranged(part, float(space.low.flat[n]), float(space.high.flat[n])))
    return lambda values: np.array([next(values) for _ in range(size)], space.dtype).reshape(
        space.shape
    )


class Keyboard:
    def __init__(self, space: Any, meanings: Sequence[str]) -> None:
        self.axes: list[Axis] = []
        self._space = space
        self._build = _read(space, "action", self.axes, meanings)

    def action(self, held: int, mask: Any = None) -> Any:
        """If a mask forbids it, the action is the one at rest, or else the first legal one."""
        wanted = self._action(held)
        if mask is None or not isinstance(self._space, spaces.Discrete):
            return wanted
        legal = [int(self._space.start + each) for each in np.flatnonzero(mask)]
        return next((each for each in (wanted, self._action(0), *legal) if each in legal), wanted)

    def _action(self, held: int) -> Any:
        values = []
        for axis in self.axes:
            value = axis.rest
            for other in axis.buttons.values():
                value, held = other if held & 1 else value, held >> 1
            values.append(value)
        return self._build(iter(values))
