"""`playproof build`."""

from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import GAMES
from playproof.site.build import assemble
from playproof.site.folder import games_in, write


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    only: Annotated[
        str | None,
        typer.Option(metavar="GAME,...", help="Default: those in DIR, or else all."),
    ] = None,
) -> None:
    """Write the static site. It works under any sub-path of any static host."""
    earlier = games_in(folder) or GAMES
    site = assemble(earlier if only is None else [name.strip() for name in only.split(",")])
    write(site, folder)
    size = sum(len(data) for data in site.values()) / 1e6
    print(f"Wrote {len(site)} files, {size:.1f} MB, to {folder}")
    if only is None and len(earlier) < len(GAMES):
        print(f"As before, it has only {' and '.join(earlier)}. To change that, use --only.")
