"""How a check spends its effort. An engine is far slower than a Python game, and has no bots."""

from typing import NamedTuple


class Tactics(NamedTuple):
    previews_seeds: bool
    """Each seed's first random outcomes are played for the report."""
    prolongs_every_idler: bool
    """Any of them may be a slow scorer. Otherwise only `NoInput` is suspected of that."""
    stops_at_first_endless_run: bool
    """Unless there are promises, whose prechecks need every fate."""
    seeds_per_population: int
    """The search takes one seed in this many."""
    searches_past_narrow_lead: bool
    """So that a warning does not rest on a search that stopped at the first sure lead."""
    adds_seeds: bool
    """It starts with few, and doubles them if luck leaves the verdict in doubt."""


FOR_PYTHON = Tactics(
    previews_seeds=True,
    prolongs_every_idler=True,
    stops_at_first_endless_run=False,
    seeds_per_population=3,
    searches_past_narrow_lead=False,
    adds_seeds=False,
)
FOR_ENGINE = Tactics(
    previews_seeds=False,
    prolongs_every_idler=False,
    stops_at_first_endless_run=True,
    seeds_per_population=1,
    searches_past_narrow_lead=True,
    adds_seeds=True,
)
