"""Draws the app's icons from the site's favicon: `python -m tools.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from playproof.check.screens.chromium import launch

_STATIC = Path(__file__).parent.parent / "src" / "playproof" / "site" / "static"
_SKY = "#bfe9ff"
# Each icon's side in pixels, the share of it that the drawing takes, and its background.
# A launcher may cut a maskable icon down to a circle of four fifths; iOS shows clear as black.
_ICONS = {
    "192": (192, 1.0, "none"),
    "512": (512, 1.0, "none"),
    "maskable": (512, 0.625, _SKY),
    "apple-touch-icon": (180, 0.75, _SKY),
}


def main() -> None:
    drawing = (_STATIC / "favicon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (side, share, background) in _ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>html {{ background: {background} }} svg {{ position: fixed; inset: 0; "
                f"margin: auto; width: {share:%} }}</style>{drawing}"
            )
            page.screenshot(path=_STATIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
