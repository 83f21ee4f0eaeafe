"""A contact sheet, which shows pictures as a player will see them."""

import random
import shutil
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from .palette import BACKINGS

# A picture takes 0.82 of its tile, as in the game.
_STYLE = """
body { margin: 6px; display: flex; flex-wrap: wrap; gap: 6px 10px; font: 12px sans-serif }
figure { margin: 0; width: 126px; display: flex; flex-wrap: wrap; gap: 2px }
figcaption { width: 100%; white-space: nowrap; overflow: hidden }
img { box-sizing: border-box; width: 1em; height: 1em; padding: .09em; border-radius: .24em }
"""


def write_sheet(pictures: dict[str, str], file: Path, *, blind: bool = False) -> list[str]:
    """Returns the names in the sheet's order. A blind sheet is shuffled and numbered."""
    names = list(pictures)
    if blind:
        random.Random(0).shuffle(names)
    figures = []
    for index, name in enumerate(names):
        source = "data:image/svg+xml;base64," + b64encode(pictures[name].encode()).decode()
        tiles = "".join(
            f'<img src="{source}" style="font-size:{size}px;'
            f'background:{BACKINGS[(index + 2 * step + step // 3) % len(BACKINGS)]}">'
            for step, size in enumerate((40,) if blind else (124, 40, 40, 40))
        )
        caption = index + 1 if blind else name.removeprefix("drawn-")
        figures.append(f"<figure>{tiles}<figcaption>{caption}</figcaption></figure>")
    style = _STYLE + ("figure { width: 44px }" if blind else "")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 660 if blind else 1380, "height": 100})
        page.set_content(f"<style>{style}</style>{''.join(figures)}")
        page.screenshot(path=file, full_page=True)
        browser.close()
    return names
