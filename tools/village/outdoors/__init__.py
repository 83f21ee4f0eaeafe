"""The village out of doors: its tiles, its props and five maps."""

from PIL.Image import Image

from tools.village.outdoors import borders, garden, ground, houses, outskirts, plants, square
from tools.village.outdoors.maps import layouts

__all__ = ["layouts", "props", "tiles"]


def tiles() -> dict[str, Image]:
    return {name: pen.image for name, pen in (ground.tiles() | borders.tiles()).items()}


def props() -> dict[str, Image]:
    return houses.props() | square.props() | plants.props() | garden.props() | outskirts.props()
