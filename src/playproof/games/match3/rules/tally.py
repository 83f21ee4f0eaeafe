"""The one source of the figures in the HUD badge, on the result page and in `sim`."""

from typing import NamedTuple


def _percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole) if whole else 0


class Tally(NamedTuple):
    total_ms: int = 0
    order_ms: int = 0
    popup_ms: int = 0
    paused_ms: int = 0
    questions: int = 0
    graded: int = 0
    """The questions that the child could hear."""
    right: int = 0
    moves: int = 0

    def after(self, ms: int, order_ms: int = 0, popup_ms: int = 0, paused_ms: int = 0) -> "Tally":
        return Tally(
            self.total_ms + ms,
            self.order_ms + order_ms,
            self.popup_ms + popup_ms,
            self.paused_ms + paused_ms,
            *self[4:],
        )

    def with_answer(self, right: bool, heard: bool) -> "Tally":
        return self._replace(
            questions=self.questions + 1,
            graded=self.graded + heard,
            right=self.right + (heard and right),
        )

    @property
    def accuracy(self) -> int | None:
        return _percent(self.right, self.graded) if self.graded else None

    @property
    def quiz_share(self) -> int:
        return _percent(self.order_ms + self.popup_ms, self.total_ms)

    @property
    def popup_share(self) -> int:
        return _percent(self.popup_ms, self.total_ms)

    @property
    def order_share(self) -> int:
        """The remainder, so that the two rounded shares always add up to the rounded whole."""
        return self.quiz_share - self.popup_share
