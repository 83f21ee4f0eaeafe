"""Collects a family's pictures when each is drawn by a function of its own."""

from collections.abc import Callable

Drawing = Callable[[], str]


class Family:
    """Stands in a family's module as `pictures`. The function `pencil_box` draws `pencil-box`."""

    def __init__(self) -> None:
        self._drawings: list[Drawing] = []

    def add(self, drawing: Drawing) -> Drawing:
        self._drawings.append(drawing)
        return drawing

    def __call__(self) -> dict[str, str]:
        return {each.__name__.strip("_").replace("_", "-"): each() for each in self._drawings}
