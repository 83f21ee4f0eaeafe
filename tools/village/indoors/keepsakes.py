"""The three things that are the same in the village and in the ward."""

from PIL.Image import Image

from tools.village.indoors.pen import STEEL, WARD_WOOD, Pen, art
from tools.village.palette import FADED_BROWN, GREY, SKIN


def flask() -> Image:
    return art("""
    ...BBBBB... ..B.....B.. .BBBBBBBBB. .BDEDCCCBB. .BCDCCCBBB. .BBBBBBBBB. .BDGEDDCCB. .BDGEDDCCB.
    .BHHHHHHFB. .BHHAAAHFB. .BHHHHAHFB. .BHHHAHHFB. .BHHHAHHFB. .BHHHHHHFB. .BDGEDDCCB. .BDGEDDCCB.
    .BDFEDDCCB. ..BBBBBBB..
    """)


def clock() -> Image:
    """At a quarter past three."""
    pen = Pen(15, 15)
    pen.ball(0, 0, 15, 15, STEEL)
    pen.oval(GREY[7], 2, 2, 11, 11)
    pen.dot(GREY[2], 7, 3, 3, 7, 7, 11)
    pen.line(GREY[1], 7, 7, 12, 7)
    pen.dot(GREY[0], 7, 7, 8, 7, 9, 8, 10, 8)
    return pen.image


def carton(width: int, height: int) -> Image:
    """A taped box."""
    pen = Pen(width, height)
    pen.block(0, 0, width, height, WARD_WOOD, 0)
    pen.rect(1, 1, width - 2, 4, SKIN[1])
    pen.rect(1, 5, width - 2, 1, FADED_BROWN[1])
    pen.rect(width // 2 - 1, 1, 3, 7, SKIN[2])
    pen.text(3, height - 5, "GGGG GCCG")
    return pen.image


def open_box() -> Image:
    """A photograph, a jar and a sleeve of her cardigan."""
    return art("""
    ......OOOOOOOOOOOO...... .....OSSSSSSSSSSSQO..... OO...OQQQQQQQQQQQQO...OO
    OSOOOOOOOOOOOOOOOOOOOOQO OSSSOOHHHHGOOOOOOOOOQQQO OSSSOOHKKKGOMMOOJJOOQQQO
    .OSSOOHKPKGOTSOKKJJOQQO. ..OSOOHPPPGOTSOKJKJOQO.. ...OOTTTTTTTTTIKJIQOO...
    ....OSQQQQQQQQIJKIPO.... ....OSQQQQQQQQIKJIPO.... ....OSQGGGGQQQIKKIPO....
    ....OSQGCCGQQQIIIIPO.... ....OSQQQQQQQQQPPPPO.... ....OPPPPPPPPPPPPPPO....
    ....OOOOOOOOOOOOOOOO....
    """)
