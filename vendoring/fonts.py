"""Cutting each font down to the characters of the pages that use it."""

import ast
import re
import shutil
import string
from collections.abc import Mapping
from importlib import import_module
from io import BytesIO
from typing import NamedTuple

from fontTools import subset as subsetter
from fontTools.ttLib import TTFont

from playproof.catalog import HOMEWORK, LEARNING, package_of_page
from playproof.core.listing import Listing
from playproof.site.bundle import drawn_modules_of
from playproof.site.vendored import VENDOR
from vendoring import MODULES, ROOT

_SOURCES = {
    # In LXGW WenKai, the file named "latin" holds the Chinese too.
    "text": "lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff",
    "verse": "lxgw-wenkai/files/lxgw-wenkai-latin-500-normal.woff",
    "labels": "lxgw-wenkai/files/lxgw-wenkai-latin-500-normal.woff",
    "title": "zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff",
    "digits": "fredoka/files/fredoka-latin-600-normal.woff",
}
_PIXEL = "fusion-pixel-12px-proportional-sc"
_DRAWN = ("rules", "static", "ui")
_LABELLED = (
    *(f"grownups/{each}/*.py" for each in ("ui", "report", "lists", "classes/ui", "children")),
    *("grownups/backup/section.py", "games/*/authoring/forms.py", "games/*/subject.py"),
    "learning/record/profiles.py",
)
_LONGEST_LABEL = 12
_DIGITS = string.digits + "%+-/ "
_PACKAGE = ROOT / "src" / "playproof"


def _characters_in(*patterns: str) -> str:
    used = set(string.ascii_letters + string.punctuation + _DIGITS)
    for path in (path for pattern in patterns for path in _PACKAGE.glob(pattern)):
        if path.suffix in (".py", ".toml", ".js", ".css") and VENDOR not in path.parents:
            used.update(path.read_text(encoding="utf-8", errors="ignore"))
    return "".join(sorted(used))


def _labels_in(*patterns: str) -> str:
    """The characters of the code's short strings that are no sentences: headings and buttons."""
    paths = (path for pattern in patterns for path in _PACKAGE.glob(pattern))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = (e.value for e in nodes if isinstance(e, ast.Constant) and isinstance(e.value, str))
    labels = (each for each in texts if len(each) <= _LONGEST_LABEL and "。" not in each)
    return "".join(sorted(set(_characters_in()).union(*labels, "，。、《》（）")))


class Cut(NamedTuple):
    characters: str
    packs: Mapping[str, str] = {}
    """What each pack needs besides, by `GAME/NAME`."""


def cuts() -> dict[str, Cut]:
    """By font. Content counts only as it is shipped: in a listing's own text, or in a pack."""

    def shown_with(*own: str) -> str:
        return _characters_in("core/*", "learning/**/*", "site/**/*", "**/listing.py", *own)

    listings: dict[str, Listing] = {
        page: import_module(f"{package_of_page(page)}.listing").listing()
        for page in (*LEARNING, HOMEWORK)
    }

    def with_packs(font: str, characters: str) -> Cut:
        packs = {
            f"{game}/{name}": "".join(sorted({*pack.text} - {*characters}))
            for game, listing in listings.items()
            for name, pack in listing.packs.items()
            if listing.font == font
        }
        return Cut("".join(sorted({*characters})), packs)

    # Of the match-3's categories only the names are drawn. The meanings are for screen readers.
    match3 = shown_with("games/match3/static/*", "games/*/ui/parts.py")
    match3 += b"".join(drawn_modules_of("match3").values()).decode() + listings["match3"].text
    screens = ("games/match3/ui/*", "games/match3/static/*", "games/*/ui/parts.py", "learning/ui/*")
    headings = _characters_in("site/**/*", "**/listing.py", *screens)
    verse = shown_with("games/poetry/*", *(f"games/poetry/{each}/**/*" for each in _DRAWN))
    verse += listings["poetry"].text
    return {
        "text": with_packs("text", match3),
        "title": Cut(headings),
        "verse": with_packs("verse", verse),
        "labels": Cut(_labels_in(*_LABELLED)),
        "digits": Cut(_DIGITS),
    }


def _cut_down(font: TTFont, characters: str) -> TTFont:
    options = subsetter.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
    options.drop_tables += ["FFTM", "feat", "morx", "meta"]
    cutter = subsetter.Subsetter(options)
    cutter.populate(text=characters)
    cutter.subset(font)
    font.flavor = None
    return font


def _list_glyphs(font: TTFont, name: str) -> None:
    (VENDOR / "glyphs").mkdir(exist_ok=True)
    glyphs = "".join(map(chr, sorted(font.getBestCmap())))
    (VENDOR / "glyphs" / f"{name}.txt").write_text(glyphs, encoding="utf-8")


def subset(name: str, cut: Cut) -> None:
    """Reading the whole font is slow, so that is done once for the font and all of its packs."""
    font = TTFont(MODULES / "@fontsource" / _SOURCES[name], recalcTimestamp=False)
    _list_glyphs(font, f"{name}-source")
    _cut_down(font, cut.characters + "".join(cut.packs.values())).save(whole := BytesIO())
    _list_glyphs(font, name)
    # A browser refuses a font with no characters, so each pack has the space.
    parts = {f"packs/{pack}": f" {characters}" for pack, characters in cut.packs.items()}
    for path, characters in {f"fonts/{name}": cut.characters, **parts}.items():
        part = _cut_down(TTFont(BytesIO(whole.getvalue()), recalcTimestamp=False), characters)
        part.flavor = "woff2"
        (VENDOR / path).parent.mkdir(parents=True, exist_ok=True)
        part.save(VENDOR / f"{path}.woff2")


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
