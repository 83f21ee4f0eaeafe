"""Finding the files that a developer's game is made of, without running any."""

import ast
import re
import site
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from playproof.site.bundle import PACKAGE

_LIBRARIES = (
    *map(sysconfig.get_path, ("stdlib", "platstdlib")),
    *site.getsitepackages(),
    site.getusersitepackages(),
)
_INSTALLED = [PACKAGE.resolve(), *(Path(folder).resolve() for folder in _LIBRARIES)]
_ASSET = re.compile(
    r"(?<![\w./-])[\w./-]{1,200}\.(?:png|jpe?g|gif|webp|svg|css|woff2)\b", re.IGNORECASE
)


@cache
def is_the_developers(place: str) -> bool:
    """Whether this file or folder is not part of Python or of an installed package."""
    path = Path(place)
    return path.is_absolute() and not any(map(path.resolve().is_relative_to, _INSTALLED))


def _imported_by(file: Path, folders: Sequence[Path]) -> Iterator[Path]:
    """Every file that its imports could mean, those inside functions included."""
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError):  # Running it will name the fault.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names, roots = [each.name for each in node.names], folders
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module or ''}.{each.name}".lstrip(".") for each in node.names]
            roots = file.parents[node.level - 1 : node.level] if node.level else folders
        else:
            continue
        for name, place in ((name, root) for name in names for root in roots):
            for part in name.split("."):
                place /= part
                yield from (place.with_suffix(".py"), place / "__init__.py")


def modules_from(files: Iterable[Path], folders: Sequence[Path]) -> set[Path]:
    """These files, and all that they import from these folders."""
    waiting, found = list(files), set[Path]()
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += filter(Path.is_file, _imported_by(file, folders))
    return found


def assets_named_in(texts: Iterable[str], folder: Path) -> set[Path]:
    """The pictures, styles and fonts inside `folder` that these texts mention."""
    names = {Path(name) for text in texts for name in _ASSET.findall(text)}
    inside = (folder / name for name in names if not name.anchor and ".." not in name.parts)
    return set(filter(Path.is_file, inside))
