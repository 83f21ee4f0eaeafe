"""Whether a cooldown's readout says "ready" while the game still refuses."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from playproof.check.play.steps import Run, Step
from playproof.check.promises.invariants.base import Breach
from playproof.check.promises.invariants.readout import Readout, is_figure, name_of, reader_of
from playproof.core.errors import quote
from playproof.core.messages import Action, Refused
from playproof.core.ticking import ALREADY_DOWN

_REMEMBERED = 30


@dataclass
class _Uses:
    """What a run has shown so far of one action that has a cooldown."""

    ready: object
    """What the readout said when the action was last accepted."""
    accepted_at: list[list[Any]] = field(default_factory=list)
    """What the other readouts said each time."""
    has_left: bool = False
    is_back: bool = False
    """Whether the readout has come back to `ready` by itself, and not as a reward."""
    reason: str | None = None
    """The refusal that followed the first use, which is taken to be the cooldown's."""
    suspects: list[tuple[Step[Any], list[Any]]] = field(default_factory=list)


def _is_among(value: Any, values: Sequence[Any]) -> bool:
    are_figures = all(map(is_figure, (value, *values)))
    return bool(min(values) <= value <= max(values)) if are_figures else value in values


def false_readiness(
    readout: Readout, others: Sequence[Readout], is_held_back: Callable[[Any], object], run: Run
) -> Iterator[Breach]:
    """A refusal is excused if another readout stood where the action has never been accepted."""
    read, read_others = reader_of(readout), [reader_of(each) for each in others]
    known: dict[Action, _Uses] = {}
    for step in run.steps:
        if step.is_input and is_held_back(step.action):
            uses, shown = known.get(step.action), [each(step.before) for each in read_others]
            if not step.refused:
                uses = known.setdefault(step.action, _Uses(None))
                uses.ready, uses.has_left, uses.is_back = read(step.before), False, False
                uses.accepted_at.append(shown)
                columns = list(zip(*uses.accepted_at, strict=True))
                for refusal, values in uses.suspects:
                    if all(map(_is_among, values, columns)):
                        what = f"{name_of(readout)} said that it was ready, and the game refused"
                        value, why = quote(read(refusal.before)), quote(uses.reason)
                        yield Breach(step, what, f"At step {refusal.number} it was {value}: {why}")
                del uses.suspects[:-_REMEMBERED], uses.accepted_at[1:-_REMEMBERED]
            elif uses and (reason := step.of(Refused)[0].reason) != ALREADY_DOWN:
                uses.reason = uses.reason or reason
                if uses.is_back and reason == uses.reason and read(step.before) == uses.ready:
                    uses.suspects.append((step, shown))
        for uses in known.values():
            if read(step.after) != uses.ready:
                uses.has_left, uses.is_back = True, False
            elif uses.has_left:
                uses.has_left, uses.is_back = False, not (step.is_input or step.points)
