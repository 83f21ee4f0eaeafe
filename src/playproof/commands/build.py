"""`playproof build`."""

from pathlib import Path
from typing import Annotated

import typer

from playproof.catalog import GAMES
from playproof.site.build import assemble
from playproof.site.folder import write


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    only: Annotated[
        str | None, typer.Option(metavar="GAME,...", help="Leave the other games out.")
    ] = None,
) -> None:
    """Write the static site. It works under any sub-path of any static host."""
    site = assemble(GAMES if only is None else [name.strip() for name in only.split(",")])
    write(site, folder)
    size = sum(len(data) for data in site.values()) / 1e6
    print(f"Wrote {len(site)} files, {size:.1f} MB, to {folder}")
