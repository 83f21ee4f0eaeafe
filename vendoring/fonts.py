"""Cutting each font down to the characters that the site uses."""

import string

from fontTools import subset as subsetter
from fontTools.ttLib import TTFont

from playproof.site.vendored import VENDOR
from vendoring import MODULES, ROOT

_SOURCES = {
    "text": "lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff",  # "latin" holds the Chinese too
    "title": "zcool-kuaile/files/zcool-kuaile-chinese-simplified-400-normal.woff",
    "digits": "fredoka/files/fredoka-latin-600-normal.woff",
}
_DIGITS = string.digits + "%+-/ "


def characters_in_use() -> str:
    used = set(string.ascii_letters + string.punctuation + _DIGITS)
    for path in (ROOT / "src").rglob("*"):
        if path.suffix in (".py", ".toml", ".js", ".css") and VENDOR not in path.parents:
            used.update(path.read_text(encoding="utf-8"))
    return "".join(sorted(used))


def subset(characters: str) -> None:
    (VENDOR / "fonts").mkdir(exist_ok=True)
    for name, source in _SOURCES.items():
        font = TTFont(MODULES / "@fontsource" / source, recalcTimestamp=False)
        options = subsetter.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
        options.drop_tables += ["FFTM", "feat", "morx", "meta"]
        cutter = subsetter.Subsetter(options)
        cutter.populate(text=_DIGITS if name == "digits" else characters)
        cutter.subset(font)
        font.flavor = "woff2"
        font.save(VENDOR / "fonts" / f"{name}.woff2")
