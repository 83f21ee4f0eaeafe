"""The road through a textbook's units or through the categories, with a stop for each level."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from htpy import Element, Node, a, b, button, div, h1, h2, header, nav, p, section, span
from markupsafe import Markup

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Input, Key, Layers, SpeechFailed, Tap, Visibility
from playproof.games.match3.ladder import ideas_of
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.stars import MOST_STARS
from playproof.games.match3.ui import effects
from playproof.games.match3.ui.lands import Land, following, is_done, next_level
from playproof.games.match3.ui.parts import (
    Prop,
    back_button,
    level_stars,
    mute_button,
    picture,
    sticker_button,
    traveller,
)
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.scenery import (
    FAR_BANK,
    MIDDLE,
    NEAR_BANK,
    Point,
    across_from,
    ground,
    height_of,
    stops_at,
)
from playproof.games.match3.ui.screen import NO_SOUND, Screen
from playproof.games.match3.words import Level, Word
from playproof.learning.record.profiles import Profile

_CATEGORIES_AT_ONCE = 4
"""A row of the picker. Signposts lead on to the other rows. A book's road is shown whole."""
_LANDMARKS = 2
ONWARD_MS = 2_400
"""For the stars to land and the avatar to hop, before the next level opens."""


def _at(point: Point) -> str:
    return f"--x:{point[0]};--y:{point[1]}"


def _side(place: int) -> int:
    return 1 if place % 2 else -1


def _landmarks(land: Land) -> Iterator[list[str]]:
    """Some pictures of each level: true ones, and as far as can be those not yet on the road."""
    shown = [land.picture]
    for level in land.levels:
        pictures = (land.words[key].picture for key in level.words)
        chosen = sorted((e for e in pictures if not meaning_on(e)), key=shown.count)[:_LANDMARKS]
        shown += chosen
        yield chosen


def _signpost(land: Land, way: str) -> Element:
    return a(f"#{way}.signpost.plate", href=f"#{land.id}", draggable="false")[
        picture(land.picture), b[land.name], icon("arrow")
    ]


class Road(Screen):
    def __init__(
        self,
        device: Device,
        progress: Progress,
        child: Profile,
        lands: Sequence[Land],
        land: Land,
        heading: str,
        way_back: str,
    ) -> None:
        """It opens on `land`, which is one of the `lands`."""
        super().__init__(device, progress)
        self._child, self._heading, self._way_back = child, heading, way_back
        size = len(lands) if land.number else _CATEGORIES_AT_ONCE
        first = [each.id for each in lands].index(land.id) // size * size
        self._before, self._beyond = lands[:first][-1:], lands[first + size :][:1]
        self._all, self._lands, self._land = lands, lands[first : first + size], land
        self._next = next_level(land, progress).id
        self._just_won = ""
        self._opens_in: int | None = None
        self._unplayed = [word for each in self._lands for word in each.unplayed]
        self._silent = False
        self._drawn: Markup | None = None

    def hop_on(self, won: str, *, opens_next: bool) -> None:
        """From a level that has just been won. The end of a land is a place to rest."""
        onward = following(self._all, won)
        if (goal := onward.id if onward else won) in (each.id for each in self._land.levels):
            self._just_won, self._next = won, goal
            self._sound(effects.HOPS)
            if opens_next and onward and won.startswith(f"{onward.category}-"):
                self._opens_in = ONWARD_MS

    def due_in(self) -> int | None:
        return self._opens_in

    def elapse(self, ms: int) -> None:
        if self._opens_in is not None:
            self._opens_in -= ms
            if self._opens_in <= 0:
                self._opens_in = None
                self._device.go(self._next)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Tap | Key) or event == Visibility(True):
            self._opens_in = None
        match event:
            case Tap("say", place) if int(place) < len(self._unplayed):
                # No review could ask such a word, so hearing it is not written to the record.
                word, self._silent = self._unplayed[int(place)], False
                self._device.voice.say(word.word, word.clip, restart=False)
            case SpeechFailed():
                self._silent = True
            case Key("escape"):
                self._device.go(self._way_back)
            case _:
                return False
        return True

    def _places(self) -> dict[str, Point]:
        """Of each stop, from the top of the whole road."""
        tops = accumulate((height_of(len(each.levels)) for each in self._lands), initial=0)
        return {
            level.id: (x, top + y)
            for n, (land, top) in enumerate(zip(self._lands, tops, strict=False))
            for level, (x, y) in zip(land.levels, stops_at(len(land.levels), _side(n)), strict=True)
        }

    def _traveller(self) -> Element:
        places = self._places()
        x, y = places[self._next]
        from_x, from_y = places.get(self._just_won, (MIDDLE, 0))
        return traveller(self._child, (from_x - x, from_y - y) if self._just_won else None)

    def _stop(self, land: Land, number: int, level: Level, point: Point) -> Element:
        stars, ideas = self._progress.stars(level.id), ideas_of(level.id)
        is_next = level.id == self._next
        state = [f"第 {number} 关", *(each.label for each in ideas)]
        state += [f"{stars} 颗星"] * bool(stars) + ["下一关"] * is_next
        meanings = "、".join(land.words[key].meaning for key in level.words)
        return a(
            id=f"level-{level.id}",
            class_=[
                "stop",
                {"won": bool(stars), "next": is_next, "just-won": level.id == self._just_won},
            ],
            style=_at(point),
            href=f"#{level.id}",
            aria_label=f"{'，'.join(state)}：{meanings}",
            data_reveal=is_next,
            data_autofocus=is_next,
            draggable="false",
        )[
            span(".disc")[icon("play") if is_next else number],
            bool(ideas) and span(".ideas")[(picture(each.picture) for each in ideas)],
            level_stars(stars),
            is_next and [self._traveller(), picture(Prop.FINGER, "finger")],
        ]

    def _listening_post(self, word: Word) -> Element:
        place = self._unplayed.index(word)
        return button(
            ".plate",
            id=f"say-{place}",
            data_tap=f"say {place}",
            aria_label=f"听一听：{word.meaning}",
        )[span(".hear")[icon("speaker")], word.meaning]

    def _drawn_land(self, place: int, land: Land) -> Element:
        stars = [self._progress.stars(each.id) for each in land.levels]
        points = stops_at(len(stars), _side(place))
        stops = zip(land.levels, points, strict=True)
        return div(class_=f"land {land.scene}")[
            div(".lane")[
                ground(land.scene, _side(place), tuple(map(bool, stars))),
                h2(".gate")[
                    picture(land.picture),
                    span[bool(land.number) and b[f"Unit {land.number} "], land.name],
                    span(".score")[picture(Prop.STAR), f"{sum(stars)}/{len(stars) * MOST_STARS}"],
                    is_done(land, self._progress) and picture(Prop.CROWN, "crown"),
                ],
                (
                    span(".landmark", style=_at(across_from(point)))[map(picture, pictures)]
                    for point, pictures in zip(points, _landmarks(land), strict=True)
                ),
                (self._stop(land, n, *each) for n, each in enumerate(stops, 1)),
                bool(land.unplayed) and div(".unplayed")[map(self._listening_post, land.unplayed)],
            ]
        ]

    def _end(self) -> Node:
        if self._beyond:
            return _signpost(self._beyond[0], "beyond")
        is_reached = all(is_done(each, self._progress) for each in self._all)
        return span(class_=["goal", {"reached": is_reached}])[picture(Prop.TROPHY)]

    def render(self) -> Layers:
        self._drawn = self._drawn or Markup(
            nav(aria_label="关卡")[
                div(class_=f"land first {self._lands[0].scene}")[
                    div(".lane")[NEAR_BANK, (_signpost(each, "before") for each in self._before)]
                ],
                (self._drawn_land(*each) for each in enumerate(self._lands)),
                div(".land.last.beach")[div(".lane")[FAR_BANK, self._end()]],
            ]
        )
        trouble = NO_SOUND if self._silent else self._progress.notice
        road = section("#road")[
            header[
                back_button(self._way_back, "返回"),
                h1(".plate")[self._heading],
                sticker_button(self._progress.new_stickers, is_round=True),
                mute_button(self._progress.muted),
            ],
            self._drawn,
            trouble and p(".notice", role="status")[trouble],
        ]
        return layers({"road": road})
