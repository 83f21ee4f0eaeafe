"""The library's addresses. Links that are sent to children name a poem by its id."""

import re
from typing import NamedTuple

LIBRARY = "library"
ALBUM = "album"
PUZZLE = "puzzle"
AUTHORS = "authors"
AUTHOR = "author-"
"""The id of any of an author's poems follows it."""
_POEM = re.compile(r"poem-((?:own-)?[^-]*)(?:-(recite|review|practice)(?:-([1-9][0-9]{0,2}))?)?")


class PoemAddress(NamedTuple):
    poem: str
    task: str = ""
    """`recite`, `review` or `practice`; or nothing, for the poem's page."""
    group: int = 1
    """Of the questions, in a practice."""

    def __str__(self) -> str:
        group = str(self.group) if self.group > 1 else ""
        return "-".join(filter(None, ("poem", self.poem, self.task, group)))


def poem_at(route: str) -> PoemAddress | None:
    found = _POEM.fullmatch(route)
    return PoemAddress(found[1], found[2] or "", int(found[3] or 1)) if found else None


def is_in_library(route: str) -> bool:
    return route in (LIBRARY, AUTHORS, ALBUM, PUZZLE) or route.startswith((AUTHOR, "poem-"))
