"""The small things that stand on shelves and tables."""

from PIL.Image import Image

from tools.village.indoors.pen import MINT, Pen, Ramp, art, dyed
from tools.village.palette import BERRY, HONEY, PLUM, WATER

BRIGHTS = (BERRY, WATER, HONEY, MINT, PLUM)

CUP = ".oooo.. odffdoo oeedco. oedcco. .oooo.."
TEAPOT = """
    .....oo..... ...ooreoo... o.oeeeddcoo. oooeeqddco.o .oeeqpqdco.o ..oddqdccoo. ...oooooo...
"""
LOAF = "..222222.. .2hihhihg2 2hihgihgf2 2ggggggff2 .22222222."
BUN = "..222.. .2iih2. 2ihhgg2 2hgggf2 .22222."
BEAR_BUN = "22...22 2h222g2 2ihhhg2 2h1h1g2 2ggdgf2 .22222."
CROISSANT = "...222... .22ihg22. 2hfihgfg2 2gf222ff2 .22...22."
BAGUETTE = ".22. 2ih2 2hg2 2dg2 2hd2 2hg2 2dg2 2hd2 2hg2 2dg2 2hg2 2gf2"
POSY = """
    .u...h. udu.hdh .u.k.h. ..lkl.. ...k... ..ooo.. .orqpo. .oqqpo. ..ooo..
"""
IVY = """
    ...jj.jj.. .jjmmjmlj. jmmlljllkj jllkmmlkj. .jkjllkj1. jmj1jj881. jlj19988j. .jl1988jmj
    jmj.111jlj jlj.....j. .j........
"""
BEE = ".ee.e. .erre. 1h1h1# 1g1g1# .1111."


def jar(ramp: Ramp) -> Image:
    return dyed(".1111. .3442. WZYYXW WeYYXW WYddXW WYdcXW .WWWW.", ramp)


def tin(ramp: Ramp, *, tall: bool = False) -> Image:
    """Gift-wrapped, with a bow."""
    body = "WZYdYXW " * (3 if tall else 1)
    return dyed(f".dd.dd. .WWiWW. WZZdZYW WdddccW {body} WYYcXXW .WWWWW.", ramp)


def bottle(ramp: Ramp) -> Image:
    return dyed(".33. .WW. .ZX. WZYW WZXW WddW WYXW WWWW", ramp)


def books(count: int, first: int = 0) -> Image:
    pen = Pen(count * 3, 8)
    for number in range(count):
        ramp = BRIGHTS[(first + number * 2) % 5]
        rows = "YXW ZZW YXW YXW " + "YXW " * ((first + number * 2) % 3) + "ZYW YXW"
        pen.stand(number * 3, 8, dyed(rows, ramp))
    return pen.image


def things(*pictures: str) -> list[Image]:
    return [art(picture) for picture in pictures]
