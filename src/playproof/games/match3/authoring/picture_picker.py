"""Choosing one row's picture from the whole set."""

from htpy import Element, button, div, img, p, span

from playproof.games.match3.authoring.pictures import Picture, Pictures
from playproof.games.match3.authoring.words import Item
from playproof.games.match3.meaning_tiles import tile_for
from playproof.games.match3.own import picture_address
from playproof.grownups.ui import parts

SEARCH_FIELD = "edit-search"
_A_PAGE = 24
_EVERY = 10_000


def option(key: str, row: int, shown: Picture, *, is_chosen: bool = False) -> Element:
    return button(
        ".picture-option",
        id=f"{key}-{shown.name}",
        type="button",
        data_tap=f"choose {row} {shown.name}",
        title=shown.name.replace("-", " "),
        aria_current=is_chosen and "true",
    )[img(src=picture_address(shown.name), alt=""), span[shown.meaning]]


class PicturePicker:
    def __init__(self, pictures: Pictures, item: Item) -> None:
        self._pictures = pictures
        self.row = item.row
        self._written = [Picture(name, "只写中文")] if (name := tile_for(item.meaning)) else []
        for text in (item.word, item.meaning, ""):
            self.search(text)
            if self._found:
                break

    def search(self, text: str) -> None:
        self._text, self._page = text, 0
        self._found = self._pictures.search(text, _EVERY)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._found) // _A_PAGE))

    def turn(self, by: int) -> None:
        self._page = (self._page + by) % self._pages

    def draw(self, chosen: str) -> Element:
        shown = self._found[self._page * _A_PAGE :][:_A_PAGE]
        offered = [*shown, *self._written]
        count = f"共 {len(self._found)} 张"
        nothing = "没有找到。换个说法试试，或者清空搜索框，一页一页地看。"
        label = f"给第 {self.row} 行选图片"
        return div(".picture-picker", id=f"picker-{self.row}", role="group", aria_label=label)[
            div(".picture-search")[
                parts.field(
                    "search",
                    self._text,
                    "搜索图片",
                    type="search",
                    data_live=True,
                    placeholder="中文、英文或表情",
                ),
                parts.button("close-picker")["收起"],
            ],
            div(".picture-options", id=f"options-{self.row}", data_reveal=True)[
                (
                    option("option", self.row, each, is_chosen=each.name == chosen)
                    for each in offered
                )
            ],
            div(".row")[
                p(".hint", role="status")[
                    count if shown else nothing,
                    self._pages > 1 and f"，第 {self._page + 1} / {self._pages} 页",
                ],
                self._pages > 1
                and span(".row.end")[
                    parts.button("pictures back")["上一页"], parts.button("pictures on")["下一页"]
                ],
            ],
        ]
