"""Write the drawn pictures into the match-3's content, or show them on a contact sheet."""

import argparse
from pathlib import Path

from .catalogue import DRAWN, FAMILIES, drawings
from .sheet import write_sheet


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("families", nargs="*", metavar="FAMILY", help="only these families")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="write only a contact sheet")
    parser.add_argument(
        "--blind",
        action="store_true",
        help="number the sheet's pictures, and put the key beside it",
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.families) - set(FAMILIES):
        parser.error(f"There is no family {min(unknown)}. Choose from {', '.join(FAMILIES)}.")
    if arguments.blind and not arguments.sheet:
        parser.error("--blind needs --sheet.")
    pictures = drawings(arguments.families or FAMILIES)
    if arguments.sheet:
        names = write_sheet(pictures, arguments.sheet, blind=arguments.blind)
        if arguments.blind:
            key = "".join(f"{index} {name}\n" for index, name in enumerate(names, 1))
            arguments.sheet.with_suffix(".txt").write_text(key, encoding="utf-8")
        return
    DRAWN.mkdir(exist_ok=True)
    if not arguments.families:
        for file in DRAWN.glob("*.svg"):
            if file.stem not in pictures:
                file.unlink()
    for name, text in pictures.items():
        (DRAWN / f"{name}.svg").write_bytes(text.encode())
    print(f"Wrote {len(pictures)} pictures.")


if __name__ == "__main__":
    main()
