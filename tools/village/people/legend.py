"""One letter a colour, shared by all the text pictures. Each ramp runs from dark to light."""

from collections.abc import Mapping

from PIL.Image import Image

from tools.village import palette
from tools.village.palette import Colour
from tools.village.pixels import lettered, sprite

Legend = Mapping[str, Colour]


def _legend(**ramps: str) -> Legend:
    return lettered({letters: getattr(palette, name) for name, letters in ramps.items()})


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
    return sprite(picture, legend)
