"""Assembling the static site in memory."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module, metadata
from pathlib import Path

from playproof.catalog import (
    CHILDRENS_HOME,
    GAMES,
    GROWNUPS,
    HOMEWORK,
    LEARNING,
    ROOM,
    package_of,
    package_of_page,
)
from playproof.core.errors import InputError
from playproof.core.listing import Listing, files_in
from playproof.core.packs import font_of
from playproof.learning.record.profiles import AVATARS
from playproof.site import pages
from playproof.site.bundle import LIBRARIES, bundle, squeezed
from playproof.site.offline import with_offline
from playproof.site.preview import Preview, preview
from playproof.site.vendored import VENDOR, picture_names, picture_svg, vendored

Files = dict[str, bytes]

_STATIC = Path(__file__).parent / "static"


def read_folder(folder: Path) -> Files:
    return {name: path.read_bytes() for name, path in files_in(folder).items()}


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def fingerprint(contents: Iterable[bytes]) -> str:
    """Goes into a file's name, so that browsers may keep the file for good."""
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def license_texts() -> dict[str, str]:
    texts = {
        Path(name).stem: data.decode() for name, data in read_folder(vendored("licenses")).items()
    }
    for library in LIBRARIES:
        for file in metadata.files({"markdown_it": "markdown-it-py"}.get(library, library)) or ():
            if file.name.startswith(("LICENSE", "LICENCE")):
                texts[library] = texts.get(library, "") + file.read_text()
    return {"playproof": texts.pop("playproof"), "notices": texts.pop("notices"), **texts}


def _picture_files(names: Iterable[str]) -> dict[str, str]:
    return {f"pictures/{name}.svg": name for name in sorted(names)}


def _pack_fonts(game: str, listing: Listing) -> dict[str, Path]:
    """A pack that is newer than the installation has none, and shows in the fallback font."""
    fonts = {font_of(name): VENDOR / "packs" / game / f"{name}.woff2" for name in listing.packs}
    return {name: path for name, path in fonts.items() if path.exists()}


def _game_files(game: str, listing: Listing) -> tuple[Files, set[str]]:
    """All of them, and the names of those that only a pack or a teacher's own list calls for."""
    packs = listing.packs.values()
    pictures = {*listing.pictures, *(picture_names() if listing.offers_every_picture else ())}
    pictures.update(*(pack.pictures for pack in packs))
    files = {path: picture_svg(name) for path, name in _picture_files(pictures).items()}
    third_party = (*listing.vendored, *listing.vendored_on_demand)
    files |= {name: vendored(name).read_bytes() for name in third_party}
    sources: dict[str, Path | bytes] = {**listing.on_demand, **_pack_fonts(game, listing)}
    for each in (*(pack.files for pack in packs), listing.files):
        sources |= each
    for name, source in sources.items():
        if isinstance(source, Path) and not source.is_file():
            raise InputError(f"{listing.title} lacks its file {source}")
        files[name] = source.read_bytes() if isinstance(source, Path) else source
    return files, files.keys() - {
        *listing.files,
        *listing.vendored,
        *_picture_files(listing.pictures),
    }


def _without_unused_fonts(site: Files) -> Files:
    styles = b"".join(data for name, data in site.items() if name.endswith(".css"))
    return {
        name: data
        for name, data in site.items()
        if not (name.startswith("fonts/") and name.endswith(".woff2"))
        or name.removeprefix("fonts/").encode() in styles
    }


def assemble(
    games: Sequence[str] = GAMES, replay: str | None = None, *, offline: bool = True
) -> Files:
    """Every file of the site by its path. A game's page offers `replay` at `#replay`."""
    listings = {game: import_module(f"{package_of(game)}.listing").listing() for game in games}
    for_children = {game: each for game, each in listings.items() if not each.min_age}
    runtime = read_folder(vendored("runtime"))
    runtime_folder = f"runtime-{fingerprint(runtime.values())}"
    site = {
        "index.html": pages.home_page(listings),
        f"{CHILDRENS_HOME}/index.html": pages.home_page(for_children, "../"),
        "licenses/index.html": pages.licenses_page(license_texts()),
        **read_folder(_STATIC),
        **under("fonts", read_folder(vendored("fonts"))),
        **under(runtime_folder, runtime),
    }
    loader = f"loader-{fingerprint([site['loader.js']])}.js"
    site[loader] = site.pop("loader.js")
    if any(game in LEARNING for game in games):
        for name in (GROWNUPS, HOMEWORK, ROOM):
            listings[name] = import_module(f"{package_of_page(name)}.listing").listing()
        site |= {f"avatars/{name}.svg": picture_svg(name) for name in AVATARS}
    extras = {name for name in site if name.startswith("fonts/wenkai/")}
    for game, listing in listings.items():
        app = squeezed(bundle(game, has_replay=bool(replay)))
        app_name = f"app-{fingerprint([app])}.bin"
        sizes = [len(app), len(runtime["pyodide.asm.wasm"]), len(runtime["python_stdlib.zip"])]
        files, optional = _game_files(game, listing)
        extras |= {f"{game}/{name}" for name in optional}
        first = preview(game, listing, files) if game in games and not replay else Preview()
        stills = f"stills-{fingerprint([first.stills])}.json" if first.stills else ""
        files |= {stills: first.stills} if stills else {}
        boot = pages.Boot(
            game, games, f"../{runtime_folder}/", app_name, sum(sizes), first.fetches, stills
        )
        page = pages.game_page(listing, boot, loader, first.html, replay)
        site |= under(game, {"index.html": page, app_name: app, **files})
        if game in games:  # Copies, so that keeping the home page fetches nothing of a game's.
            shown = (f"{game}/{name}" for name in (*listing.cover, listing.emblem))
            site |= under("covers", {name: site[name] for name in shown})
    site = _without_unused_fonts(site)
    # A replay is shown once, at an address where the real site may be installed.
    if replay or not offline:
        return site
    fetched = {
        f"{game}/": (f"{game}/", runtime_folder, *listing.borrows)
        + (("avatars/",) if game in (*LEARNING, GROWNUPS, HOMEWORK) else ())
        for game, listing in listings.items()
    }
    return with_offline(site, fetched, extras)
