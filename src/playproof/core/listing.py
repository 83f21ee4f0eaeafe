"""What the site builder needs to know of a game. Each game's `listing.py` has a `listing()`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Listing:
    title: str
    blurb: str
    tags: Sequence[str]
    cover: Sequence[str]
    """The pictures on the home page's card."""
    emblem: str
    """A drawing among `files`, for the card and the loading screen."""
    stylesheets: Sequence[str]
    pictures: Collection[str]
    """Names in Fluent Emoji Flat. Each is written to `pictures/NAME.svg` beside the page."""
    files: Mapping[str, Path]
    """Files to copy, by their path beside the page."""
