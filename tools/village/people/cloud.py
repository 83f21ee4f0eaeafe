"""A small rain cloud, which is sorry about the rain."""

from PIL.Image import Image

from tools.village.people.figure import altered, shadowed
from tools.village.pixels import grid

_CLOUD = """
    .....KKKK.......
    ....KLLttK.KK...
    ..KKLLttttKttK..
    .KLLtttttttttSK.
    .KLtttsttstttSK.
    KLttssttttsstSsK
    KLttttttttttSSsK
    KttttkttttktSSsK
    KStttkttttkSSSsK
    KSStitsKKsSSSssK
    .KSSSSSSSSSsssK.
    ..KKsssKKsssKK..
    ....KKK..KKK....
"""
_DRIPS = (((3, 15), (8, 18), (12, 14)), ((3, 19), (7, 15), (12, 18)))


def sheet() -> Image:
    cells = []
    for bob, drips in enumerate(_DRIPS):
        cell = altered(shadowed(4), _CLOUD, 0, 1 + bob)
        for x, y in drips:
            cell = altered(cell, ".u iu un", x - 1, y)
        cells.append(cell)
    return grid(cells, 2)
