"""The HUD dial: twelve petals, lit clockwise from the top."""

from PIL.Image import Image, Transpose

from tools.village.people.legend import drawn
from tools.village.pixels import blank, grid, stamp

_UPRIGHT = "..kk.. .kYyk. kYYyyk kYyyhk kYyyhk kyyyhk .kyhk. .khhk. ..kk.."
_UPRIGHT_PALE = "...... ...... ..kk.. .kttk. .kttk. .ktSk. .ktSk. .kSSk. ..kk.."
_LEANING = "....kkk ..kkYyk .kYYyyk .kYyyhk kYyyyhk kyyyhk. khhhk.. .kkk..."
_LEANING_PALE = "....... ....... ...kkk. ..kttk. .kttSk. kttSk.. kSSk... .kk...."
_HEART = """
    .....kkkkkk.....
    ...kk333322kk...
    ..k3344332222k..
    .k334333232221k.
    .k343323222221k.
    k33332222222211k
    k3332k2222k2211k
    k3322k2222k2211k
    k32ee222222ee11k
    k3222k2222k2111k
    k22222kkkk22111k
    .k222222222111k.
    .k222222211111k.
    ..k1121111111k..
    ...kk111111kk...
    .....kkkkkk.....
"""
_SEEDS = """
    ......kk.kk.......
    ....kkjkkjkkk.....
    ..kkjkkk1kkkjkk...
    ..kjkk1jkkjk1kkk..
    .kkkkjkkk1kkkjkkk.
    .kjk1kkksk1jkkk1k.
    kkkkjk1kkkkkk1jkkk
    kjk1kkskk1sk1kkkjk
    .kkjk1kkjkkkkjk1kk
    kk1kkjk1kk1jk1kkk.
    kjkk1kkkskkkkkjkkk
    kkkjkk1kkkjk1kkkjk
    .kkkkjkk1kkkjk1kk.
    .kjk1kkjkk1kkkkkk.
    ..kkkkkkkjkk1jkk..
    ...kkjk1kkkkkkk...
    .....kkkkjkkk.....
    .......kk.kk......
"""


def _petal(hour: int, lit: bool) -> Image:
    quarter, step = divmod(hour, 3)
    layer = blank(32, 32)
    if step == 0:
        stamp(layer, drawn(_UPRIGHT if lit else _UPRIGHT_PALE), 13, 0)
    else:
        stamp(layer, drawn(_LEANING if lit else _LEANING_PALE), 18, 2)
    if step == 2:
        layer = layer.transpose(Transpose.TRANSVERSE)
    return layer.rotate(-90 * quarter)


def _dial(lit: int) -> Image:
    cell = blank(32, 32)
    for hour in range(12):
        stamp(cell, _petal(hour, hour < lit), 0, 0)
    stamp(cell, drawn(_HEART), 8, 8)
    return cell


def sheet() -> Image:
    overripe = _dial(12)
    stamp(overripe, drawn(_SEEDS), 7, 7)
    return grid([*map(_dial, range(13)), overripe], 14)
