"""A long table, shown a page of rows at a time."""

from collections.abc import Iterable

from htpy import Node, nav, option, select

from playproof.grownups.ui.parts import button


class Pager:
    def __init__(self, command: str, rows_a_page: int, rows: Iterable[int]) -> None:
        """Its buttons send `command` as a `Tap`, and its menu as an `Edit`."""
        self._command, self._rows_a_page = command, rows_a_page
        self.rows = list(rows)
        self.page = 0

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.rows) // self._rows_a_page))

    @property
    def shown(self) -> list[int]:
        return self.rows[self.page * self._rows_a_page :][: self._rows_a_page]

    def turn_to(self, page: int) -> None:
        self.page = max(0, min(page, self._pages - 1))

    def append(self, row: int) -> None:
        """And turn to it."""
        self.rows.append(row)
        self.page = self._pages - 1

    def position(self) -> Node:
        return self._pages > 1 and f"这是第 {self.page + 1} 页，共 {self._pages} 页。"

    def draw(self) -> Node:
        command, pages = self._command, range(self._pages)
        if len(pages) == 1:
            return None
        return nav(".row.end.list-pager", aria_label="翻页")[
            button(f"{command} back", disabled=self.page == 0)["上一页"],
            select(id=command, data_edit=command, aria_label=f"页码，共 {len(pages)} 页")[
                (option(value=n, selected=n == self.page)[f"第 {n + 1} 页"] for n in pages)
            ],
            button(f"{command} on", disabled=self.page == pages[-1])["下一页"],
        ]
