"""What too much happiness brings: faces on things, honey down the screen, and the spoon."""

from itertools import product
from random import Random

from PIL.Image import Image
from PIL.ImageFilter import MaxFilter

from tools.village.masks import union
from tools.village.palette import CREAM, HONEY, INK, STONE
from tools.village.people.legend import drawn
from tools.village.pictures.canvas import Canvas
from tools.village.pictures.shapes import blob, box, limb, line, oval
from tools.village.pixels import blank, grid, stamp

_GAZES = [(x, y) for y, x in product((-1, 0, 1), repeat=2)]
_CELL = (32, 24)

_SHUT = "..kkkkk.. .kkdddkk. kkd...dkk kd.....dk d.......d"
_OPEN = """
    ...kkkkk... ..kwwwwwk.. .kwwwwwwwk. kwwwwwwwwwk kwwwwwwwwwk kwwwwwwwwwk
    kwwwwwwwwwk kwwwwwwwwwk .kLwwwwwLk. ..kLLLLLk.. ...kkkkk...
"""
_CHEEK = ".PPP. PpppP .PPP."
_MOUTHS = (
    "k........k kk......kk dkkkkkkkkd .dddddddd.",
    "kk............kk kkkkkkkkkkkkkkkk dkmmmmmmmmmmmmkd .dkmmmppppmmmkd. ..dkkppppppkkd.."
    " ...ddkkkkkkdd...",
    """
    kk........................kk kwkk....................kkwk kwwwkkkkkkkkkkkkkkkkkkkkwwwk
    .kwwkwwkwwkwwwkwwwkwwkwwkwk. .kkwkwwkwwkwwwkwwwkwwkwwkkk. ..kkkkkkkkkkkkkkkkkkkkkkkk..
    ...kkwwkwwkwwwkwwwkwwkwkk... .....kkkwwkwwwkwwwkwkkk..... ........kkkkkkkkkkkk........
    """,
)
_GUEST_EYE = "..kkk.. .kwwwk. kwwwwwk kwwwwwk kwwwwwk .kwwwk. ..kkk.."


def _face(mouth: str, gaze: tuple[int, int] | None) -> Image:
    cell, lips = blank(*_CELL), drawn(mouth)
    for x in (0, 27):
        stamp(cell, drawn(_CHEEK), x, 10)
    for x in (4, 17):
        if gaze is None:
            stamp(cell, drawn(_SHUT), x + 1, 5)
        else:
            stamp(cell, drawn(_OPEN), x, 0)
            stamp(cell, drawn(".k. kkk .k."), x + 4 + 2 * gaze[0], 4 + 2 * gaze[1])
    stamp(cell, lips, (cell.width - lips.width) // 2, 13)
    if gaze:
        return cell
    # Thin lines would be lost on thatch and leaves, so a sleeping face has a pale edge.
    edged = blank(*_CELL)
    edged.paste(CREAM[3], mask=cell.getchannel("A").filter(MaxFilter(3)))
    stamp(edged, cell, 0, 0)
    return edged


def _guest_eyes(gaze: tuple[int, int] | None) -> Image:
    cell = blank(*_CELL)
    if gaze:
        for x in (9, 16):
            stamp(cell, drawn(_GUEST_EYE), x, 0)
            stamp(cell, drawn("k"), x + 3 + gaze[0], 3 + gaze[1])
    return cell


def _watchers() -> Image:
    """A row for each mouth, and one of eyes alone. The eyes are shut, then look nine ways."""
    gazes = (None, *_GAZES)
    faces = [_face(mouth, gaze) for mouth in _MOUTHS for gaze in gazes]
    return grid([*faces, *map(_guest_eyes, gazes)], len(gazes))


def _drips(stage: int) -> Image:
    """The same runs in every stage, each longer than in the last."""
    c, rng, parts = Canvas(), Random(9), [box(-4, -4, 324, stage)]
    for left in range(2, 320, 17):
        x, reach, width = left + rng.randrange(9), rng.randint(1, 6), rng.choice((2, 2, 3))
        # They stay short in the middle, where the player is looking.
        bottom = 3 + stage + reach * (stage + 1) * (60 + abs(x - 160)) // 200
        parts += [oval(x, stage - 1, width + 5, 3), box(x - width, -4, x + width, bottom, width)]
        if reach > 4:
            parts.append(oval(x, bottom + 6, 1, 2))
    c.form(union(*parts), HONEY, 1)
    return c.image.crop((0, 0, 320, 48))


def _spoon() -> Image:
    """Its handle is long enough to leave the screen from anywhere."""
    c = Canvas()
    metal = (INK[0], STONE[1], STONE[2], CREAM[4])
    c.form(
        limb("40,21 58,15 90,13 330,13", 4, 5, 6) | blob("2,18! 44,18! 36,27 22,30 8,27"), metal, 1
    )
    c.form(blob("4,18! 10,11 22,7 34,11 41,18! 22,21") | limb("12,19 12,35", 4, 3, 5), HONEY, 1)
    c.fill(line("13,12 18,10 22,10"), CREAM[4])
    return c.image.crop((0, 0, 320, 40))


def sheets() -> dict[str, Image]:
    drips = grid([_drips(stage) for stage in range(1, 5)], 1)
    return {"watchers": _watchers(), "drips": drips, "spoon": _spoon()}
