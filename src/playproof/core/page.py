"""A game's screens as plain Python: inputs in, HTML out, and a device for sound and storage.

`browser/` runs a `Page` on the real device; tests run the same one on a fake.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from playproof.core.theatre import Theatre
from playproof.core.theatre import Tone as Tone

if TYPE_CHECKING:
    from playproof.core.drawing import Drawing


class Tap(NamedTuple):
    """A click or tap on an element with `data-tap="command argument"`."""

    command: str
    argument: str = ""


class Drag(NamedTuple):
    """An element that also has `data-drag` was pulled one step along one axis."""

    command: str
    argument: str
    dx: int
    dy: int


class Key(NamedTuple):
    """`KeyboardEvent.key`, in lower case."""

    key: str


class KeyUp(NamedTuple):
    key: str | None
    """`None` for every key at once, when the window loses the keyboard."""


class Visit(NamedTuple):
    """The part of the address after `#`, at start-up and whenever it changes."""

    route: str


class Visibility(NamedTuple):
    hidden: bool


class Stored(NamedTuple):
    """Another tab has saved something, while this one is in view."""


class SpeechFailed(NamedTuple):
    word: str


class Fetched(NamedTuple):
    path: str
    text: str | None
    """`None` if the download failed."""


class Edit(NamedTuple):
    """A field with `data-edit="command argument"` was left with a new value.

    One that also has `data-live` reports each keystroke.
    """

    command: str
    argument: str
    value: str


class Picked(NamedTuple):
    """A file was chosen in an `input` with `data-file="command"` and `data-limit="BYTES"`."""

    command: str
    name: str
    size: int
    data: bytes | None
    """`None` if it is over the limit, or cannot be read."""


class Scanned(NamedTuple):
    """A picture was chosen, dropped or pasted while an `input` with `data-scan` showed."""

    name: str
    texts: Sequence[str] | None
    """Of its QR codes; `None` if the decoder could not be downloaded."""
    left: int
    """How many more pictures are on their way."""


_FromForms = Edit | Picked | Scanned
Input = Tap | Drag | Key | KeyUp | Visit | Visibility | Stored | SpeechFailed | Fetched | _FromForms


class Group(NamedTuple):
    """An element with many small children, of which only those that changed are replaced."""

    empty: str
    """The element's HTML with nothing inside."""
    children: Sequence[str]

    def __str__(self) -> str:
        opening, _, name = self.empty.rpartition("</")
        return f"{opening}{''.join(self.children)}</{name}"


Layers = Mapping[str, str | Group]
"""The page's top-level elements in order, as HTML by id. Only those that changed are redrawn."""


class Storage(Protocol):
    """Reading and writing raise `OSError` where storage is blocked or full."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear it when space runs short."""

    @property
    def persists(self) -> bool:
        """Whether the browser has agreed."""


class Voice(Protocol):
    def preload(self, clips: Sequence[str]) -> None: ...

    def say(self, word: str, clip: str, *, restart: bool, fallback: str = "") -> None:
        """Play `clip`, or else `fallback`, or else the device's voice, or send `SpeechFailed`.

        It cuts off any other word. Without `restart`, the same word is left to finish, once.
        """

    def unsaid(self) -> str | None:
        """The word last asked for, if no sound of it has come yet."""

    def hush(self) -> None: ...


class Boxes(Protocol):
    """libsodium's sealed boxes. Any 32 random bytes are a secret key."""

    def public_key(self, secret: bytes) -> bytes: ...

    def seal(self, public: bytes, message: bytes) -> bytes: ...

    def open(self, secret: bytes, sealed: bytes) -> bytes | None:
        """It is `None` if the box was sealed to another key, or has been changed."""


class Device(Protocol):
    @property
    def games(self) -> Sequence[str]:
        """Those that this site was built with."""

    @property
    def storage(self) -> Storage: ...

    @property
    def voice(self) -> Voice: ...

    @property
    def theatre(self) -> Theatre: ...

    @property
    def boxes(self) -> Boxes:
        """Only the homework page and the grown-ups' page have them."""

    def play(self, tones: Sequence[Tone]) -> None: ...

    def focus(self, element_id: str) -> None: ...

    def go(self, route: str, *, replace: bool = False) -> None:
        """Change the address, which comes back as a `Visit`."""

    def fetch(self, path: str) -> None:
        """Ask for a text file beside the page, which comes back as `Fetched`."""

    def prefetch(self, paths: Sequence[str]) -> None:
        """Add these files to the offline copy, if the browser can keep one."""

    def soon(self, work: Callable[[], object]) -> None:
        """Do slow work a moment later, so that it does not hold up what is about to be drawn."""

    def download(self, name: str, content: str | bytes) -> None: ...

    def copy(self, field_id: str) -> None:
        """Put the text of a field on the clipboard."""

    def paint(self, name: str, drawing: "Drawing") -> None:
        """Its `data:` address as a PNG comes back as `Fetched`. Only the homework page can."""

    def print(self) -> None: ...

    def address_of(self, path: str) -> str:
        """The whole address of a path beside the page."""

    def today(self) -> int:
        """Days since 1 January 1970, by the device's own calendar."""

    def new_seed(self) -> int: ...


class Page(Protocol):
    """A game's `ui.page.make_page(device, replay)` returns one of these."""

    def handle(self, event: Input) -> bool:
        """React, and say whether the input meant anything here."""

    def elapse(self, ms: int) -> None: ...

    def due_in(self) -> int | None:
        """Milliseconds until the page next changes by itself; `NEXT_FRAME`; or `None`."""

    def render(self) -> Layers: ...

    def replay(self) -> str | None:
        """The run under way as a replay file, for a bug report."""
