"""What the site builder needs to know of a game. Each game's `listing.py` has a `listing()`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playproof.core.packs import Pack


@dataclass(frozen=True)
class Listing:
    title: str
    blurb: str
    tags: Sequence[str]
    cover: Sequence[str]
    """The images on the home page's card, by their path beside the page."""
    emblem: str
    """A drawing among `files`, for the card and the loading screen."""
    stylesheets: Sequence[str]
    colour: str
    """Of the browser's own bar."""
    files: Mapping[str, Path | bytes]
    """Files to copy or write, by their path beside the page."""
    scripts: Sequence[str] = ()
    """Among `files`. They run before Python does."""
    early_taps: Collection[str] = ()
    """The commands that work while Python loads. Each only says a word.

    If there are any, the screens that the first one leads to are drawn at build time too.
    """
    pictures: Collection[str] = ()
    """Names in Fluent Emoji Flat. Each is written to `pictures/NAME.svg` beside the page."""
    offers_every_picture: bool = False
    """The rest of the set is written there too, for a teacher's own words."""
    packs: Mapping[str, Pack] = field(default_factory=dict)
    font: str = "text"
    """The one of the site's fonts that its packs' own add to."""
    text: str = ""
    """What it shows of its `files` without a pack. That font is cut from this and the code."""
    on_demand: Mapping[str, Path] = field(default_factory=dict)
    """More files that are in no first visit. Each is kept offline once it has been used."""
    vendored: Collection[str] = ()
    """Third-party files to copy beside the page, by their name in `site/vendor/`."""
    vendored_on_demand: Collection[str] = ()
    """The same, but in no first visit."""
    borrows: Collection[str] = ()
    """Files or folders of other pages that it fetches, by their path from the site's root."""
    min_age: int | None = None
    """A game that has one is set apart from the children's on the home page."""


def files_in(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.*"))}
