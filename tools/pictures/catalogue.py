"""Every drawn picture, gathered from the families."""

import importlib
import pkgutil
from collections.abc import Iterable

from vendoring import ROOT

from . import families
from .svg import document

DRAWN = ROOT / "src/playproof/games/match3/content/drawn"
FAMILIES = tuple(module.name for module in pkgutil.iter_modules(families.__path__))


def drawings(chosen: Iterable[str] = FAMILIES) -> dict[str, str]:
    """Each picture's SVG file, by the name that the picture tables use."""
    found: dict[str, str] = {}
    for family in chosen:
        for name, shapes in (
            importlib.import_module(f"{families.__name__}.{family}").pictures().items()
        ):
            if f"drawn-{name}" in found:
                raise ValueError(f"Two families draw {name}. Rename the one in {family}.")
            found[f"drawn-{name}"] = document(shapes)
    return found
