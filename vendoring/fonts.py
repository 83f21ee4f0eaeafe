"""Cutting each font down to the characters of the pages that use it."""

import re
import shutil
import string
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset as subsetter
from fontTools.ttLib import TTFont

from playproof.site.vendored import VENDOR
from vendoring import MODULES, ROOT

_SOURCES = {
    # In LXGW WenKai, the file named "latin" holds the Chinese too.
    "text": "lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff",
    "verse": "lxgw-wenkai/files/lxgw-wenkai-latin-500-normal.woff",
    "title": "zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff",
    "digits": "fredoka/files/fredoka-latin-600-normal.woff",
}
_PIXEL = "fusion-pixel-12px-proportional-sc"
_DRAWN = ("content", "rules", "static", "ui")
_DIGITS = string.digits + "%+-/ "
_PACKAGE = ROOT / "src" / "playproof"


def _characters(paths: Iterable[Path]) -> str:
    used = set(string.ascii_letters + string.punctuation + _DIGITS)
    for path in paths:
        if path.suffix in (".py", ".toml", ".js", ".css") and VENDOR not in path.parents:
            used.update(path.read_text(encoding="utf-8", errors="ignore"))
    return "".join(sorted(used))


def characters_in_use() -> dict[str, str]:
    """By font."""

    def shown_with(*own: str) -> str:
        patterns = ("core/*", "learning/**/*", "site/**/*", "**/listing.py", *own)
        return _characters(path for pattern in patterns for path in _PACKAGE.glob(pattern))

    # The match-3's content is never drawn: its Chinese is for screen readers.
    match3 = shown_with(
        "games/match3/*.py", "games/match3/ui/*", "games/match3/static/*", "games/*/ui/parts.py"
    )
    verse = shown_with("games/poetry/*", *(f"games/poetry/{each}/**/*" for each in _DRAWN))
    return {"text": match3, "title": match3, "verse": verse, "digits": _DIGITS}


def subset(name: str, characters: str) -> None:
    font = TTFont(MODULES / "@fontsource" / _SOURCES[name], recalcTimestamp=False)
    whole = "".join(map(chr, sorted(font.getBestCmap())))
    options = subsetter.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
    options.drop_tables += ["FFTM", "feat", "morx", "meta"]
    cutter = subsetter.Subsetter(options)
    cutter.populate(text=characters)
    cutter.subset(font)
    font.flavor = "woff2"
    for folder in ("fonts", "glyphs"):
        (VENDOR / folder).mkdir(exist_ok=True)
    font.save(VENDOR / "fonts" / f"{name}.woff2")
    glyphs = "".join(map(chr, sorted(font.getBestCmap())))
    (VENDOR / "glyphs" / f"{name}.txt").write_text(glyphs, encoding="utf-8")
    (VENDOR / "glyphs" / f"{name}-source.txt").write_text(whole, encoding="utf-8")


def copy_pixel_font() -> None:
    """Whole: a player's name may use any character, and a cut font could not keep its name."""
    (VENDOR / "fonts").mkdir(exist_ok=True)
    source = MODULES / "@fontsource" / _PIXEL / "files" / f"{_PIXEL}-latin-400-normal.woff2"
    shutil.copyfile(source, VENDOR / "fonts" / "pixel.woff2")


def copy_slices() -> None:
    """All of WenKai, for text that users write. A page fetches only the slices that it shows."""
    package, folder = MODULES / "lxgw-wenkai-webfont", VENDOR / "fonts" / "wenkai"
    folder.mkdir(exist_ok=True)
    sheet = (package / "lxgwwenkai-regular.css").read_text(encoding="utf-8")
    rules = []
    for name, number, ranges in re.findall(
        r"/([\w-]+-(\d+)\.woff2).*\s+unicode-range: (.*)", sheet
    ):
        shutil.copyfile(package / "files" / name, folder / f"{number}.woff2")
        rules.append(
            f"@font-face{{font-family:WenKai;font-display:swap;src:url(wenkai/{number}.woff2);"
            f"unicode-range:{ranges.replace(' ', '')}}}"
        )
    (VENDOR / "fonts" / "wenkai.css").write_text("\n".join(rules), encoding="utf-8")
