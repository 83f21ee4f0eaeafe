"""The screen. It notes what is drawn on it, and skips the drawing unless somebody will look."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from playproof.hosts.pygame.clock import Clock
from playproof.hosts.pygame.controls import Controls
from playproof.hosts.pygame.covering import Lid, inside_of, is_hidden_by, solid_part_of
from playproof.hosts.serving import Refusal
from playproof.hosts.unmodified.eye import Sprite

_HAIRLINES = ("aaline", "aalines")
"""They hide nothing, and classic pygame crashes if it draws them on an 8-bit surface."""
_SHAPES = ("rect", "circle", "ellipse", "polygon", "arc", "line", "lines", *_HAIRLINES)
_SMALLEST_STAGE = 150 * 100
"""A surface so large is taken for a screen of the game's own, which it scales to the real one."""
_DEFAULT_FONT_SCALE = 0.6875
_fonts: dict[object, list[Any]] = {}
_words: WeakKeyDictionary[Surface, str] = WeakKeyDictionary()
_upright: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()


def _hue(colour: Any) -> str:
    return colour if isinstance(colour, str) else str(colour if type(colour) is int else colour[:3])


def _look_of(source: Surface, part: Rect) -> str:
    """Three of its pixels, which is enough to tell most pictures apart."""
    x, y, width, height = part
    spots = (2, 2), (1, 1), (3, 2)
    return "".join(
        f"{source.get_at_mapped((x + width * a // 4, y + height * b // 4)):x}" for a, b in spots
    )


class Display:
    def __init__(self, clock: Clock, controls: Controls) -> None:
        self._clock, self._controls = clock, controls
        self.is_noting = False
        self.begin(is_drawing=False, is_filmed=False)
        self._kind_of_screen, self._own_set_mode = _screen_class(self), pygame.display.set_mode
        vars(pygame.display).update(set_mode=self._set_mode, get_surface=lambda: self._screen)
        vars(pygame.display).update(flip=self._show, update=self._show, toggle_fullscreen=int)
        vars(pygame.draw).update({n: self._noting(n, getattr(pygame.draw, n)) for n in _SHAPES})
        for name in ("rotate", "rotozoom"):
            vars(pygame.transform)[name] = _remembering(getattr(pygame.transform, name))
        _cache_images()
        _replace_fonts()

    def begin(self, *, is_drawing: bool, is_filmed: bool) -> None:
        self.is_drawing, self._is_filmed = is_drawing, is_filmed
        self._screen: Any = None
        _fonts.clear()
        self.shown, self._bounds = Surface((1, 1)), Rect(0, 0, 0, 0)
        self.sprites: list[Sprite] = []
        self.texts: list[str] = []
        """These two tell of the last frame that was shown."""
        self._sprites, self._texts = list[Sprite](), list[str]()
        self._boxes, self._surfaces = list[Rect](), list[Surface | None]()
        self.count, self._counted, self._count_shown = 0, 0, 0

    def take_count(self) -> int:
        """How many things were drawn since this was last asked."""
        count, self._counted = self.count - self._counted, self.count
        return count

    def _set_mode(self, size: Any = (0, 0), flags: int = 0, *_: Any, **__: Any) -> Surface:
        if flags & pygame.OPENGL:
            raise Refusal("it asks for OpenGL, which the dummy video driver does not have")
        size = self._own_set_mode(size, 0, 32).get_size()
        if not (self._screen and self._screen.get_size() == size):
            self._screen = self._kind_of_screen(size)
        self._controls.size, self._bounds = size, Rect((0, 0), size)
        return self._screen  # type: ignore[no-any-return]

    def _show(self, *_: Any) -> None:
        is_new, self._count_shown = self.count != self._count_shown, self.count
        if is_new:
            self.sprites, self.texts = self._sprites, self._texts
            self._sprites, self._texts, self._boxes, self._surfaces = [], [], [], []
        if self._is_filmed and self._screen:
            self.shown = pygame.transform.flip(self._screen, False, False)
        self._clock.note_a_frame(is_new)

    def note(
        self, shape: str, look: str, box: Rect, size: Iterable[int] = (), on: Surface | None = None
    ) -> None:
        if box.colliderect(self._bounds):
            self._sprites.append((shape, look, *(size or box.size), *box.center))
            place = box.copy()
            place.normalize()  # Classic pygame's `clip` keeps a negative size.
            self._boxes.append(place.clip(self._bounds))
            self._surfaces.append(on)

    def cover(self, box: Rect, lid: Callable[[], Lid], but: Surface | None = None) -> None:
        """Forget what lies wholly under a lid, but for the shapes of a layer that is put up."""
        box = box.clip(self._screen.get_clip())
        under = [
            n
            for n in box.collidelistall(self._boxes)
            if box.contains(self._boxes[n]) and not (but and self._surfaces[n] is but)
        ]
        if under:
            hides = lid()
            for n in reversed(under):
                if is_hidden_by(hides, self._boxes[n]):
                    del self._sprites[n], self._boxes[n], self._surfaces[n]

    def note_an_image(self, source: Surface, part: Rect, box: Rect, *, is_blended: bool) -> None:
        if (words := _words.get(source)) is not None:
            self._texts += [words] if box.colliderect(self._bounds) else []
            self.note("text", re.sub(r"\d", "", words), Rect(box.topleft, (1, 1)))
        elif box.w and box.h and source.get_alpha() != 0:
            if not is_blended:
                layer = source if source.get_masks()[3] or source.get_colorkey() else None
                self.cover(box, partial(solid_part_of, source, part, box), layer)
            if upright := _upright.get(source):
                source, part = upright, upright.get_rect()
            self.note("image", _look_of(source, part), box, part.size)

    def _noting(self, shape: str, draw: Callable[..., Rect]) -> Callable[..., Rect]:
        def noted(surface: Surface, color: Any, *args: Any, **more: Any) -> Rect:
            box = draw(surface, color, *args, **more)
            width, height = surface.get_size()
            if width * height >= _SMALLEST_STAGE or surface is self._screen:
                self.count += 1
                if self.is_noting and box:
                    if surface is self._screen and shape not in _HAIRLINES:
                        self.cover(box, partial(inside_of, draw, box, args, more))
                    # What it returns is cut off at the screen's edge.
                    whole = Rect(args[0]) if args and shape in ("rect", "ellipse") else box
                    self.note(shape, _hue(color), whole, on=surface)
            return box

        return noted


def _screen_class(display: Display) -> type[Surface]:
    class Screen(Surface):
        def blit(
            self, source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
        ) -> Rect:
            part = source.get_rect() if area is None else source.get_rect().clip(area)
            box = Rect(
                Rect(dest).topleft if hasattr(dest[0], "__len__") else (dest[0], dest[1]), part.size
            )
            display.count += 1
            # Part of a whole screen's picture is the backdrop, put back where a sprite was.
            if display.is_noting and not (area and source.get_size() == self.get_size()):
                display.note_an_image(source, part, box, is_blended=bool(special_flags))
            if display.is_drawing:
                super().blit(source, dest, area, special_flags)
            return box.clip(self.get_clip())

        def blits(self, blit_sequence: Any, doreturn: Any = True) -> Any:
            boxes = [self.blit(*each) for each in blit_sequence]
            return boxes if doreturn else None

        def fblits(self, blit_sequence: Any, special_flags: int = 0, /) -> None:
            for source, dest in blit_sequence:
                self.blit(source, dest, None, special_flags)

        def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
            box = self.get_rect() if rect is None else Rect(rect)
            display.count += 1
            if display.is_noting:
                if not special_flags:
                    display.cover(box, lambda: box.collidepoint)
                display.note("rect", _hue(color), box)
            if display.is_drawing:
                super().fill(color, rect, special_flags)
            else:
                super().fill(color, (0, 0, 1, 1))  # A wrong colour must still raise.
            return box.clip(self.get_clip())

        def get_at(self, x_y: Any, /) -> pygame.Color:
            if not display.is_drawing:
                raise Refusal(
                    "it reads the pixels of its screen, so check it with --set exact=true"
                )
            return super().get_at(x_y)

        def copy(self) -> Any:
            """A copy would otherwise be a screen too."""
            plain = Surface(self.get_size())
            plain.blit(self, (0, 0))
            return plain

        def convert(self, *args: Any) -> Any:
            return self.copy().convert(*args)

        def convert_alpha(self, *args: Any) -> Any:
            return self.copy().convert_alpha(*args)

    return Screen


def _remembering(turn: Callable[..., Surface]) -> Callable[..., Surface]:
    """A picture that is turned changes its size, and should still be known as the same thing."""

    def turned(surface: Surface, *args: Any, **more: Any) -> Surface:
        result = turn(surface, *args, **more)
        _upright[result] = _upright.get(surface, surface)
        return result

    return turned


def _cache_images() -> None:
    own_load = pygame.image.load
    decoded = lru_cache(2_000)(lambda path, _: own_load(path))

    def load(file: Any, namehint: str = "") -> Surface:
        is_path = isinstance(file, str | os.PathLike)
        return decoded(file, Path.cwd()).copy() if is_path else own_load(file, namehint)

    vars(pygame.image).update(load=load)


def _replace_fonts() -> None:
    """They are read from memory, since forks would share the position in an open file."""
    default = Path(pygame.__file__).with_name(pygame.font.get_default_font())
    content = cache(lambda path, _: Path(path).read_bytes())

    class Reusing(type):
        def __call__(cls, *args: Any, **more: Any) -> Any:
            """Many games load their font again in every frame, which costs more than the frame."""
            made = _fonts.setdefault(repr((cls, args, more)), [])
            for n in range(len(made)):
                if sys.getrefcount(made[n]) <= 2:  # Only this list has it.
                    made[n].bold = made[n].italic = made[n].underline = False
                    return made[n]
            made[:] = [*made[-2:], super().__call__(*args, **more)]
            return made[-1]

    class Font(pygame.font.Font, metaclass=Reusing):
        def __init__(self, filename: Any = None, size: int = 20) -> None:
            if filename is None:
                filename, size = default, max(int(size * _DEFAULT_FONT_SCALE), 1)
            if filename == default.name and not Path(filename).exists():
                filename = default
            is_path = isinstance(filename, str | os.PathLike)
            super().__init__(BytesIO(content(filename, Path.cwd())) if is_path else filename, size)

        def render(self, text: Any, *args: Any, **more: Any) -> Surface:
            surface = super().render(text, *args, **more)
            _words[surface] = str(text)
            return surface

    for module in (pygame.font, pygame.sysfont, *([pygame] if hasattr(pygame, "Font") else [])):
        vars(module).update(Font=Font)
