"""Turning the browser's events into a page's inputs."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy

from playproof.browser.dom import js_object
from playproof.core.page import (
    Drag,
    Edit,
    Input,
    Key,
    KeyUp,
    Picked,
    Scanned,
    Stored,
    Tap,
    Visibility,
    Visit,
)

Dispatch = Callable[[Input | None], bool]
"""`None` only redraws."""

# How far a finger travels before it drags, as a share of the element's width.
_DRAG_FROM = 0.35
_COMPOSING = 229
_PRESS_MS = 300


def _tap_of(element: Any) -> Tap:
    command, _, argument = element.getAttribute("data-tap").partition(" ")
    return Tap(command, argument)


class _Grip(NamedTuple):
    pointer: int
    tap: Tap
    x: float
    y: float
    reach: float


class _Pointer:
    """Draggable elements take their taps from pointer events.

    A browser withholds `click` once a finger has wobbled a few pixels, as small fingers do.
    """

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._grip: _Grip | None = None
        self._click_is_spent = False
        self._on_move = create_proxy(self._move)

    def down(self, event: Any) -> None:
        element = event.target.closest("[data-drag]")
        self._click_is_spent = bool(element)
        if element and event.button == 0:
            reach = element.offsetWidth * _DRAG_FROM
            self._grip = _Grip(
                event.pointerId, _tap_of(element), event.clientX, event.clientY, reach
            )
            js.document.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        grip = self._grip
        if grip and grip.pointer == event.pointerId:
            dx, dy = event.clientX - grip.x, event.clientY - grip.y
            if max(abs(dx), abs(dy)) >= grip.reach:
                self.cancel(event)
                step = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)
                self._dispatch(Drag(*grip.tap, *step))

    def up(self, event: Any) -> None:
        self._move(event)
        grip = self._grip
        if grip and grip.pointer == event.pointerId:
            self.cancel(event)
            self._dispatch(grip.tap)

    def cancel(self, event: Any) -> None:
        if self._grip and self._grip.pointer == event.pointerId:
            self._grip = None
            js.document.removeEventListener("pointermove", self._on_move)

    def click(self, event: Any) -> None:
        # The click that ends a tap on a tile could otherwise land on a pop-up that the tap opened.
        # One from a keyboard or a screen reader has a `detail` of 0.
        if self._click_is_spent and event.detail:
            return
        if element := event.target.closest("[data-tap]"):
            self._dispatch(_tap_of(element))


def _acknowledge(event: Any) -> None:
    """Dim what is pressed, at once. It fades back by itself, however busy Python then is."""
    if element := event.target.closest("a, [data-tap]:not([aria-disabled=true], :disabled)"):
        element.animate(js_object(opacity=[0.6], offset=[0]), _PRESS_MS)


def _spare_the_focus(event: Any) -> None:
    """In a game played by keys, a clicked button that kept the focus would take the next Space."""
    if event.target.closest("[data-spares-focus]"):
        event.preventDefault()


class _Typing:
    """What was typed reaches the page before anything that could take its field away."""

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._untold: Any = None

    def typed(self, event: Any) -> None:
        if event.target.hasAttribute("data-edit"):
            self._untold = event.target
            if event.target.hasAttribute("data-live"):
                self.tell()

    def tell(self) -> None:
        if field := self._untold:
            self._untold = None
            command, _, argument = field.getAttribute("data-edit").partition(" ")
            # Half of an emoji, as some keyboards leave behind, cannot be encoded.
            self._dispatch(Edit(command, argument, field.value.encode(errors="replace").decode()))

    def before(self, event: Input | None) -> bool:
        if event == Key("escape") or not isinstance(event, Key):
            self.tell()
        return self._dispatch(event)


def _pick(event: Any, dispatch: Dispatch) -> None:
    field = event.target
    if not field.hasAttribute("data-file") or not field.files.length:
        return
    file = field.files.item(0)
    command, limit = field.getAttribute("data-file"), int(field.getAttribute("data-limit"))

    def deliver(data: bytes | None) -> None:
        field.value = ""  # Or the same file, once mended, could not be picked again.
        dispatch(Picked(command, file.name, file.size, data))

    if file.size > limit:
        deliver(None)
    else:
        file.arrayBuffer().then(lambda read: deliver(read.to_bytes()), lambda _: deliver(None))


def _key_down(event: Any, dispatch: Dispatch) -> None:
    if event.ctrlKey or event.metaKey or event.altKey or not event.key:
        return
    # Safari ends a composition before it reports the Enter that ended it, under this code.
    if event.isComposing or event.keyCode == _COMPOSING:
        return
    key = event.key.lower()
    presses_a_control = key in (" ", "enter") and event.target.closest("button, a, summary")
    if event.repeat and not key.startswith(("arrow", "tab")):
        if presses_a_control:
            event.preventDefault()
    elif not presses_a_control and dispatch(Key(key)):
        event.preventDefault()


def _key_up(event: Any, dispatch: Dispatch) -> None:
    # A Mac reports no release of the keys that came up while its command key was down.
    if key := getattr(event, "key", None):
        dispatch(KeyUp(None if key == "Meta" else key.lower()))


def listen(dispatch: Dispatch, on_gesture: Callable[[], None]) -> None:
    """Send every input to `dispatch`, and call `on_gesture` wherever sound may be started."""
    pointer, typing = _Pointer(dispatch), _Typing(dispatch)
    handlers: list[tuple[str, Callable[[Any], object]]] = [
        ("click", lambda _: on_gesture()),
        ("touchend", lambda _: on_gesture()),
        ("keydown", lambda _: on_gesture()),
        ("pointerdown", _acknowledge),
        ("pointerdown", pointer.down),
        ("mousedown", _spare_the_focus),
        ("pointerup", pointer.up),
        ("pointercancel", pointer.cancel),
        ("click", pointer.click),
        ("input", typing.typed),
        ("change", lambda _: typing.tell()),
        ("change", lambda event: _pick(event, dispatch)),
        ("keydown", lambda event: _key_down(event, typing.before)),
        ("keyup", lambda event: _key_up(event, dispatch)),
        ("visibilitychange", lambda _: typing.before(Visibility(js.document.hidden))),
    ]
    for name, handler in handlers:
        js.document.addEventListener(name, create_proxy(handler))
    visit = create_proxy(lambda _: typing.before(Visit(js.location.hash.removeprefix("#"))))
    js.addEventListener("hashchange", visit)
    js.addEventListener("storage", create_proxy(lambda _: js.document.hidden or dispatch(Stored())))
    scanned = create_proxy(lambda event: typing.before(Scanned(*json.loads(event.detail))))
    js.addEventListener("scanned", scanned)
    js.addEventListener("blur", create_proxy(lambda _: dispatch(KeyUp(None))))
