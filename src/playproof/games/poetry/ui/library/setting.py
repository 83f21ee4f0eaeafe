"""Setting verse a character at a time, for a poem's page and for reciting."""

from collections.abc import Sequence

from markupsafe import Markup

from playproof.games.poetry.rules.clauses import clauses

_WIDEST = 10
"""In characters. A longer clause wraps."""


# A long poem has hundreds of cells, and a template makes them far faster than elements do.
_CELL = Markup('<span class="cell {}"><i lang="zh-Latn" aria-hidden="true">{}</i><b>{}</b></span>')
_STOP = Markup('<span class="stop">{}</span>')


def cell(character: str, syllable: str, look: str = "") -> Markup:
    return _CELL.format(look, syllable, character)


def stop(mark: str) -> Markup:
    return _STOP.format(mark)


def measure(lines: Sequence[str]) -> dict[str, str]:
    """Attributes that tell the stylesheet how wide the verse is, and whether its clauses match."""
    lengths = {len(each) for line in lines for each in clauses(line)}
    return {
        "style": f"--longest:{min(max(lengths), _WIDEST)}",
        "data-form": "even" if len(lengths) == 1 else "uneven",
    }
