"""One letter a colour, shared by all the text pictures. Each ramp runs from dark to light."""

from collections.abc import Mapping

from PIL.Image import Image

from tools.village import palette
from tools.village.palette import Colour
from tools.village.pixels import sprite

Legend = Mapping[str, Colour]


def _legend(**ramps: str) -> Legend:
    return {
        letter: colour
        for name, letters in ramps.items()
        for letter, colour in zip(letters, getattr(palette, name), strict=True)
    }


CANDY = _legend(
    INK="kKj",
    CREAM="abcdw",
    WOOD="1234",
    HONEY="ohyY",
    LEAF="56789",
    WATER="nuUi",
    BERRY="mrpP",
    PLUM="vVlL",
    STONE="sSt",
    PEACH="efF",
)
WARD = _legend(GREY="01234567", FADED_BLUE="nuU", FADED_GREEN="ghi", FADED_BROWN="xyz", SKIN="efF")


def drawn(picture: str, legend: Legend = CANDY) -> Image:
    """A text picture whose rows are parted by any white space."""
    return sprite("\n".join(picture.split()), legend)
