"""Everyone in the village, their portraits, and the small pictures of the HUD."""

from PIL.Image import Image

from tools.village.people import (
    cloud,
    extras,
    faces,
    marks,
    player,
    portraits,
    residents,
    sparrow,
    sunflower,
)


def sheets() -> dict[str, Image]:
    return {
        "player": player.sheet(),
        "portraits": portraits.sheet(),
        **residents.sheets(),
        "faces": faces.sheet(),
        "extras": extras.sheet(),
        "sparrow": sparrow.sheet(),
        "cloud": cloud.sheet(),
        "sunflower": sunflower.sheet(),
        "marks": marks.sheet(),
    }
