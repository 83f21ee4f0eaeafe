"""How many stars a round earns. Only listening counts: neither time nor moves do."""

from playproof.games.match3.rules.numbers import ORDERS
from playproof.games.match3.rules.tally import Tally

STAR_FROM = (0, 60, 85)
"""For each star of a level that is won, the least percentage of right answers."""
MOST_STARS = len(STAR_FROM)


def heard_right(tally: Tally) -> int:
    """The accuracy as it is shown, except that a mostly silent round counts out of `ORDERS`."""
    return tally._replace(graded=max(tally.graded, ORDERS)).accuracy or 0


def stars_for(orders: int, tally: Tally) -> int:
    return sum(heard_right(tally) >= least for least in STAR_FROM) if orders == ORDERS else 0
