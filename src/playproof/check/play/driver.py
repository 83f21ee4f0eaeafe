"""The `Driver` protocol, which is the only way that the checker plays a run."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from playproof.check.play.controls import Controls
from playproof.check.play.steps import Run
from playproof.core.messages import Action, Event

Keep = Literal["steps", "views", "events"]
"""How much of a run is wanted. The less, the faster it is played."""


class Abilities(NamedTuple):
    """What a driver can do. A stage asks for an ability, never for a kind of game."""

    snapshot: bool = False
    """It can save a state and come back to it, through `branch`."""
    redraws: bool = False
    """It can tell each random draw, and take others in their place, as a `Chance` asks."""
    frames: bool = False
    """It can draw the screen, through `frame`."""
    opportunities: bool = False
    """All points name their opportunity."""
    views: bool = False
    """Its view is meant to hold what a player needs, so a fair player can learn from it."""
    time_limit: bool = False
    """The game cuts every run off, so that none can score for ever."""


class Effort(NamedTuple):
    """How much a check can afford to play. The defaults suit a fast driver."""

    sample_steps: int | None = None
    """Determinism is tested on runs this short. With `None`, it is tested on whole runs."""
    seeds_per_population: int = 3
    """The search takes one seed in this many."""
    spares_runs: bool = False
    """It skips previews and replays that it can do without, and plays fewer runs past the limit."""
    has_few_seeds: bool = False
    """The signed-rank test also counts, and a narrow or doubtful lead gets a warning."""
    has_dear_runs: bool = False
    """Each run loads the game again, so none is played that cannot change the verdict."""
    seconds: float | None = None
    """The time limit of a check that is given none."""


class Chance(NamedTuple):
    """Where the random draws of some steps come from. Each draw is a number from 0 up to 1."""

    redraw: int | None = None
    """With `None`, they are the game's own. Otherwise the nth step's come from this plus n."""
    draws: Sequence[Sequence[float]] = ()
    """With `redraw`, the draws that each step takes first."""
    watch: bool = False
    """Whether to tell each step's draws and its look."""


class Branch(NamedTuple):
    """Go back to the state in one slot, play some inputs, and keep the new state in another."""

    from_slot: int | None
    """With `None`, it goes on from where the run stands."""
    inputs: Sequence[int]
    to_slot: int | None
    chance: Chance = Chance()


class Stretch(NamedTuple):
    """What came of a batch of inputs."""

    steps: int
    over: bool
    won: bool
    truncated: bool
    events: list[tuple[int, Event]]
    """Each comes with its step, counted from 1."""
    views: list[Any]
    work: float = 0
    """What it cost to play, counted in the steps of a small game."""
    draws: Sequence[Sequence[float]] = ()
    looks: Sequence[int] = ()
    """For each step, a number that is equal for two states that a player could not tell apart."""


class Frame(NamedTuple):
    width: int
    height: int
    rgb: bytes
    regions: Mapping[str, tuple[int, int, int, int] | None] = {}
    """The x, y, width and height of the selectors that were asked for, if the driver knows them."""


class Driver(Protocol):
    """It has one run under way at a time, and is called inside a `guard`."""

    abilities: Abilities
    effort: Effort
    controls: Controls
    determinism_advice: str
    """What to tell a developer whose game played the same run in two ways."""
    view: Any
    is_over: bool

    def start(
        self,
        seed: int,
        options: Mapping[str, object],
        keep: Keep = "steps",
        *,
        frames: bool = False,
    ) -> None:
        """Unless it keeps steps, the run takes only `advance`."""

    def advance(self, inputs: Iterable[int]) -> Sequence[Any]:
        """Play an input at each step until they run out or it is over, and give any views kept."""

    def act(self, number: int, action: Action) -> None:
        """Play one action, as part of the step with this number."""

    def replay(self, actions: Sequence[Action]) -> None:
        """Play a recording, until it runs out or the game is over."""

    def legal_actions(self) -> Sequence[Action]: ...

    def due_in(self) -> int | None:
        """The milliseconds until something happens by itself, if anything will."""

    def run(self) -> Run:
        """The run so far."""

    def restart(self, seed: int, options: Mapping[str, object], chance: Chance) -> Stretch:
        """Start a run for `branch`, as a step of its own. Saved states are kept."""

    def branch(self, step: int, branches: Sequence[Branch]) -> list[Stretch]:
        """Play several futures, whose saved states all stand at this step."""

    def frame(self, selectors: Sequence[str] = ()) -> Frame:
        """The screen as it stands, in a run that was started with `frames`."""
