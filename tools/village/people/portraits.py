"""The player's two faces: the one that is kept up, and the one in bed 7."""

from PIL.Image import Image

from tools.village.masks import union
from tools.village.people.canvas import Canvas, even, oval, polygon
from tools.village.people.legend import WARD
from tools.village.pixels import grid

_CROWN = "24,6 15,8 10,15 9,23 12,30 24,31"
_STRANDS = "......#.......#....... .....#........#....#.. #....#...............#"
_FACE = "24,12 15,15 12,23 13,31 17,36 24,38.5"


def _smiling() -> Image:
    c = Canvas()
    c.part(even("24,37 13,39 6,45 5,53 24,54"), "1hyY", 3)
    c.part(even("24,30 13,32 10,37 15,42 24,44"), "1hyY")
    c.fill(even("24,32 15,34 17,39 24,42"), "o")
    c.part(oval(20, 34, 8, 7), "1eef", 1)
    c.pair("d.... d.... d...o w...o o...o", 19, 43)
    c.part(even(_CROWN), "kkKK")
    c.part(oval(10, 25, 4, 5).paired(), "1efF", 1)
    face = even(_FACE)
    c.part(face, "1fFF")
    gaps = polygon("12,31 14,19 16,22 19,16 21,21 23,22 27,15 30,21 32,18 35,23 36,31 24,48")
    hair = even("24,6 15,8 9,15 8,22 12,27 24,28") - gaps
    c.shadow(hair, face, "f", 2)
    tufts = union(polygon("11,13 5,19 10,19"), polygon("37,13 43,20 38,19"))
    c.part(union(hair, tufts), "kkKj")
    c.put("...kkkk.. ..kjjKKk. .kjKkkkKk .kjKk..k. kjKKk.... KKKKK....", 22, 1)
    c.put(_STRANDS.replace("#", "k"), 13, 14)
    c.put("....jjj.jj....... ..jjjsj.jsj.jjj.. .jjsj.j..j..j.jj. jjj.............j j.j", 12, 10)
    c.pair("..kk. .kkkk kk..k", 15, 25)
    c.pair("PpPp PPP.", 14, 29)
    c.pair("m.... .mmmm .mwww ..mmm", 19, 31)
    return c.image


def _tired() -> Image:
    c = Canvas(WARD)
    c.part(even("24,39 14,41 8,46 7,53 24,54"), "1uU6", 3)
    c.pair(".u...u u...u. u...u. u...u.", 10, 44)
    c.part(even("24,32 20,34 20,41 24,45"), "xeff")
    c.pair(".n7... n776.. n6776n .n66n. ..nn..", 17, 39)
    c.part(even(_CROWN), "0011")
    c.part(oval(10, 25, 4, 5).paired(), "xeff", 1)
    face = even("24,12 15,15 12,23 13.5,31 18,36.5 24,39")
    c.part(face, "xfFF")
    gaps = polygon("13,33 14,20 16,23 19,17 22,23 24,26 26,17 30,23 32,19 34,24 35,33 24,48")
    hair = even("24,6 15,8 9,15 8,24 11,31 24,30") - gaps
    c.shadow(hair, face, "f", 2)
    stray = union(polygon("11,13 5,17 10,18"), polygon("38,18 43,24 38,24"))
    c.part(union(hair, stray), "0012")
    c.put("..00000... .0221110.. 021000010. 0110...010 1111....0.", 22, 2)
    c.put(_STRANDS.replace("#", "0"), 13, 15)
    c.put("....22..2..... ..222..22..22. .22.2..2....22 22............ 2.............", 12, 10)
    c.pair(".0000. 06x06. .6xx6. .feef. ..ff..", 15, 25)
    c.put(".f fe", 23, 30)
    c.put(".yyyy. e.ff.e", 21, 34)
    return c.image


def sheet() -> Image:
    return grid([_smiling(), _tired()], 2)
