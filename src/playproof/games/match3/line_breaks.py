"""Where a few characters of Chinese break into the rows of a square tile."""

import re
from itertools import combinations, pairwise
from math import ceil, sqrt

_WHOLE = re.compile(
    "怎么样|[什怎这那]么|[这那哪][里儿]|一[个些样起点]|[起下出回过]来|之[前后间]|自己|问题|毛病|时候|东西"
    "|[我你他她它]们|[0-9A-Z]+|…|(?<=.)的$|[^…]{2}(?=的$)|^[更最请]"
)
"""What should stay on one row. A break beside one of them is a good one."""
_BESIDE, _ELSEWHERE, _INSIDE, _SMALLER = 0, 3, 9, 2
"""What each kind of break costs, and what smaller characters do."""
_WIDEST_BY_CHOICE = 3


def rows_of(text: str) -> list[str]:
    """As near a square as can be, without cutting a word that is easy to tell."""
    least = ceil(sqrt(len(text)))
    costs = dict.fromkeys(range(1, len(text)), _ELSEWHERE)
    for found in _WHOLE.finditer(text):
        costs |= dict.fromkeys(range(found.start() + 1, found.end()), _INSIDE)
        costs |= dict.fromkeys(found.span(), _BESIDE)
    # Three characters on one row would be too small to read on a board.
    widest = max(least, _WIDEST_BY_CHOICE) if len(text) > _WIDEST_BY_CHOICE else least

    def rows(cuts: tuple[int, ...]) -> list[str]:
        return [text[start:end] for start, end in pairwise((0, *cuts, len(text)))]

    def cost(cuts: tuple[int, ...]) -> tuple[bool, int, int]:
        lengths = [len(each) for each in rows(cuts)]
        breaks = sum(costs[each] for each in cuts) + _SMALLER * (max(lengths) - least)
        return max(lengths) > widest, breaks, -min(lengths) * len(text) - lengths[0]

    return rows(min(combinations(range(1, len(text)), ceil(len(text) / least) - 1), key=cost))
