"""The four rooms and the white layer: their tiles, props and maps."""

from PIL.Image import Image

from tools.village.indoors import bakery, clinic, corridor, furnishings, grocery, home, ward
from tools.village.indoors.maps import layouts
from tools.village.indoors.surfaces import tiles

__all__ = ["layouts", "props", "tiles"]


def props() -> dict[str, Image]:
    rooms = (furnishings, home, bakery, grocery, clinic, corridor, ward)
    return {name: image for room in rooms for name, image in room.props().items()}
