import hashlib
import io
import json
import re

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from playproof.core.packs import font_of
from playproof.games.match3.book_pack import file_of
from playproof.games.match3.packing import packs, textbook
from playproof.games.match3.textbooks.books import books
from playproof.games.match3.ui.parts import files_for
from playproof.games.match3.words import vocabulary
from playproof.site.build import assemble
from playproof.site.offline import with_offline


@pytest.fixture(scope="module")
def files():
    return assemble()


def table(files):
    (name,) = (name for name in files if name.startswith("build-"))
    return json.loads(files[name])


def test_each_page_keeps_its_own_fonts_and_nothing_of_another_game(files):
    pages = table(files)["pages"]
    fonts = {"match3/": set(), "poetry/": {"fonts/verse.woff2"}, "village/": {"fonts/pixel.woff2"}}
    for game, own in fonts.items():
        kept = {*pages[game], *pages[""]}
        assert kept & {"fonts/verse.woff2", "fonts/pixel.woff2"} == own
        assert not [name for name in kept if name.startswith((*fonts.keys() - {game}, "grownups/"))]
    assert not [name for name in pages[""] if name.startswith("runtime-")]


def test_every_word_is_kept_but_not_every_picture_or_font_slice(files):
    pages = table(files)["pages"]
    words = vocabulary().words.values()
    needed = {f"match3/{path}" for w in words for path in (w.clip, f"pictures/{w.picture}.svg")}
    needed |= {name for name in files if name.startswith("avatars/")}
    assert needed <= set(pages["match3/"])
    assert needed | {"poetry/bank.json"} <= set(pages["grownups/"])
    for kept in pages.values():
        assert len(kept) < 1000 and not [name for name in kept if "wenkai/" in name]


def test_the_table_has_the_hash_of_every_file(files):
    hashes = table(files)["hashes"]
    assert {name[:6] for name in files.keys() - hashes.keys()} == {"build-", "sw.js"}
    for name, start in hashes.items():
        assert name.endswith(".html") or hashlib.sha256(files[name]).hexdigest().startswith(start)


def test_any_change_makes_a_new_build_and_leaves_the_worker_alone():
    def built(page=b"</head>", sheet=b""):
        site = with_offline({"index.html": page, "a.css": sheet}, {}, ())
        return re.search(rb'data-build="(\w+)"', site["index.html"])[1], site["sw.js"]

    builds, workers = zip(built(), built(), built(sheet=b"."), built(b"</head>."), strict=True)
    assert builds[0] == builds[1] and len(set(builds)) == 3 and len(set(workers)) == 1


def test_the_apps_icons_are_the_size_that_the_manifest_says(files):
    icons = json.loads(files["manifest.json"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        assert "{}x{}".format(*Image.open(io.BytesIO(files[icon["src"]])).size) == icon["sizes"]


def test_a_replays_site_installs_nothing():
    site = assemble(["poetry"], "{}")
    assert "sw.js" not in site and b"offline.js" not in site["poetry/index.html"]


def test_each_books_files_are_on_the_site_and_none_of_its_own_is_kept_unasked(files):
    kept = {name for page in table(files)["pages"].values() for name in page}
    of_categories = {f"match3/{path}" for path in files_for(vocabulary().words.values())}
    for book in map(textbook, books().values()):
        words = [*book.words.values(), *(each for unit in book.units for each in unit.unplayed)]
        own = (file_of(book.title.id), font_of(book.title.id), *files_for(words))
        paths = {f"match3/{path}" for path in own}
        assert paths <= files.keys()
        assert not [name for name in paths & kept - of_categories if "/pictures/" not in name]
    assert not [name for name in kept if "/drawn-" in name and name not in of_categories]


def test_a_books_font_has_what_the_games_lacks_and_nothing_more(files):
    def glyphs(path):
        return set(map(chr, TTFont(io.BytesIO(files[path])).getBestCmap()))

    base = glyphs("fonts/text.woff2")
    for name, pack in packs().items():
        own = glyphs(f"match3/{font_of(name)}") - {" "}
        assert own and own == {*pack.text} - base
