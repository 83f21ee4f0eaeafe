"""Rebuilds Honey Village's art and maps, in the checkout or under the folder that is named."""

import sys
from pathlib import Path

from tools.village import assets, tmx


def main(root: Path) -> None:
    files = assets.files()
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)
    maps = root / assets.GAME / "content/maps"
    maps.mkdir(exist_ok=True)
    for path in files:
        if path.suffix == ".tmx":
            tmx.export(root / path, maps / f"{path.stem}.json")
    print(f"Wrote {len(files)} files, and exported the maps.")


main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[2])
