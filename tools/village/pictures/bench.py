"""Ending 4: three backs, and the fog."""

from random import Random

from PIL.Image import Image

from tools.village.palette import CREAM, FADED_BROWN, FADED_GREEN, GREY, HONEY, SKIN
from tools.village.pictures.canvas import Canvas, down, glow
from tools.village.pictures.shapes import ALL, blob, box, limb, line, oval, poly, puffs
from tools.village.pictures.ward import HAIR

TIMBER = (GREY[0], GREY[1], GREY[2], GREY[3])


def _fog(c: Canvas) -> None:
    rng = Random(7)
    c.wash(ALL, (GREY[4], GREY[5], GREY[6]), down(-14, 40))
    for level, edge, body in (
        (26, GREY[5], GREY[6]),
        (48, GREY[7], GREY[6]),
        (84, GREY[6], GREY[7]),
    ):
        bank = puffs(
            " ".join(
                f"{x},{level + rng.randint(4, 16)},{rng.randint(14, 24)}" for x in range(0, 340, 24)
            )
        )
        c.fill(bank | box(0, level + 14, 319, 179), body)
        c.mist(bank.rim(0, -3) & box(0, 0, 319, level + 8), edge, lambda *_: 0.75)
    for x in range(10, 320, 20):
        c.fill(oval(x, 5, 2, 3) - oval(x, 5, 1, 2) | line(f"{x},8 {x},12"), GREY[4])
    c.mist(box(0, 52, 319, 72), CREAM[3], glow(160, 62, 420, 9, 2))
    c.mist(box(0, 60, 319, 64), HONEY[3], glow(160, 62, 200, 2, 2))
    ground = blob("-9,108! 80,104 160,102 240,104 330,108! 330,190! -9,190!")
    c.wash(ground, (GREY[7], GREY[6], GREY[5], GREY[4], GREY[3]), down(98, 176))
    for _ in range(110):
        x, y = rng.randrange(320), rng.randrange(110, 180)
        c.shade(line(f"{x - 2},{y - 2} {x},{y}! {x},{y - 4}; {x + 1},{y} {x + 3},{y - 3}"))
    for x, top in ((26, 74), (48, 88), (286, 80)):
        c.fill(limb(f"{x},118 {x + 1},{top + 8} {x + 5},{top} {x + 10},{top + 4}", 2), GREY[4])
        c.fill(
            blob(f"{x},{top + 20}! {x - 7},{top + 20} {x - 9},{top + 28}! {x - 3},{top + 25}"),
            GREY[4],
        )
        c.fill(
            limb(
                " ;".join(
                    f"{x + 11},{top + 6} {x + i},{top + j}"
                    for i, j in ((4, 11), (7, 14), (11, 14), (15, 12), (18, 8), (18, 4))
                ),
                4,
                1,
            ),
            GREY[5],
        )
        c.fill(oval(x + 11, top + 6, 4, 3), GREY[3])


def _player(c: Canvas) -> None:
    body = blob("160,66 146,69 140,80 139,104! 179,104! 178,80 173,69")
    c.form(body, (FADED_BROWN[0], FADED_BROWN[1], FADED_BROWN[2]), 4)
    c.fill(line("146,80 145,98; 172,80 173,98"), FADED_BROWN[1])
    c.flat(
        oval(146, 57, 2, 3) | oval(172, 57, 2, 3) | box(154, 60, 164, 68), FADED_BROWN[1], SKIN[1]
    )
    hood = blob("147,68! 159,68 171,68! 170,77 159,84 148,77")
    c.fill(hood.moved(1, 3), FADED_BROWN[1])
    c.form(hood, (FADED_BROWN[0], FADED_BROWN[1], FADED_BROWN[2], CREAM[1]))
    c.fill(line("150,71 159,75 168,71"), FADED_BROWN[1])
    head = blob(
        "159,38 149,41 145,50 146,58! 148,56! 150,64! 153,62! 156,66! 159,63! "
        "163,66! 165,62! 168,64! 170,56! 172,58! 173,50 169,41"
    )
    c.form(head | limb("159,39 160,33 165,31", 3, 1), HAIR, 3)
    c.fill(line("152,45 150,51; 156,44 155,50; 161,44 162,49"), GREY[2])
    c.fill(body.rim(0, -1) - hood.grown(), CREAM[2])


def _kitten(c: Canvas) -> None:
    """In her hood, leaning on the player."""
    cloak = (FADED_BROWN[0], SKIN[0], SKIN[1], SKIN[2])
    c.form(blob("130,82 121,88 114,104! 141,104! 141,86"), cloak, 3)
    ears = poly("122,73 122,59 132,67") | poly("134,67 144,61 143,76")
    c.form(ears, (GREY[2], GREY[4], GREY[5], GREY[7]))
    hood = blob("133,67 123,71 120,79 125,85 130,89! 136,86 143,81 142,72")
    c.shade(hood.moved(0, 3) & box(120, 84, 140, 94))
    c.form(hood, cloak, 3)
    c.fill(line("133,68 132,78 130,87"), SKIN[0])
    c.fill(line("118,77 114,75; 118,80 114,80"), GREY[3])


def _tortoise(c: Canvas) -> None:
    hide = (GREY[1], *FADED_GREEN)
    head = oval(198, 61, 8, 7) | limb("199,64 200,74", 9)
    c.form(head, hide)
    c.fill(line("196,68 202,68"), FADED_GREEN[0])
    c.form(limb("189,80 181,75 175,73", 8, 6), hide)
    shell = blob("202,70 188,76 182,92 185,105! 220,105! 222,92 216,76")
    c.form(shell, (GREY[0], *FADED_BROWN), 4)
    plates = line("197,77 207,77! 211,85! 207,93! 197,93! 193,85! 197,77; 197,77 194,73")
    plates |= line("207,77 210,73; 193,85 184,85; 211,85 220,85; 197,93 193,104; 207,93 211,104")
    c.fill(plates, FADED_BROWN[0])
    c.fill(line("198,79 195,85; 199,79 204,79; 190,79 187,83"), FADED_BROWN[2])
    c.flat(limb("189,61 188,64 188,68; 207,61 208,64 208,67", 2, 1), GREY[3], GREY[7])


def bench() -> Image:
    c = Canvas()
    _fog(c)
    c.shade(poly("104,118 236,118 256,140 88,140"), down(150, 122))
    c.form(
        limb("152,106 152,114; 166,106 166,114", 6) | oval(151, 117, 4, 2) | oval(167, 117, 4, 2),
        TIMBER,
        1,
    )
    c.form(limb("194,106 194,112; 210,106 210,112", 7), (GREY[1], *FADED_GREEN), 1)
    _player(c)
    kitten = Canvas()
    _kitten(kitten)
    c.put(kitten.image, -3, 0)
    _tortoise(c)
    c.form(box(98, 104, 242, 107, 1), TIMBER, 1)
    for x in (106, 226):
        c.form(box(x, 90, x + 4, 122), TIMBER, 1)
    c.form(box(100, 94, 236, 99, 1), TIMBER, 1)
    c.fill(line("116,96 138,96; 160,97 176,97; 198,96 220,96"), GREY[1])
    c.form(limb("128,102 127,112 132,118 139,116 140,112", 4), (GREY[2], GREY[5], GREY[6]), 1)
    c.form(limb("248,121 238,90 239,84 244,85", 2.5), (GREY[0], *FADED_BROWN[:2]), 1)
    return c.image
