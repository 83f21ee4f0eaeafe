"""Dialogue portraits. Each painter takes a mood: smile, flat or off."""

from PIL.Image import Image

from tools.village.masks import union
from tools.village.people.canvas import Canvas, blob, even, oval, polygon
from tools.village.pixels import grid


def _afu(mood: str) -> Image:
    c = Canvas()
    c.part(even("24,33 11,36 4,42 2,52 24,54"), "knuU", 3)
    c.part(polygon("10,37 14,37 15,45 24,45 24,48 10,48").paired(), "Kbcd", 1)
    c.part(even("24,36 15,39 18,43 24,45"), "mrrp", 1)
    c.part(oval(4, 11, 11, 11).paired(), "k234")
    c.pair(".111. 1eee1 1effe 1efff .efff", 7, 14)
    head = even("24,12 15,14 9,21 6,30 8,36 15,40 24,41")
    c.part(union(head, polygon("8,27 4,32 7,32 5,36 12,37").paired()), "k234", 3)
    band = even("24,8 16,9 15,12 15,16 24,15")
    c.shadow(band, head, "2")
    c.part(band, "Kbcd")
    c.part(union(oval(10, 3, 12, 9), oval(17, 1, 14, 10), oval(26, 3, 12, 9)), "Kcdw")
    c.put("c........c.. c.........c. .c........c. .b...c....b. .b...b...bb.", 18, 5)
    c.pair("bbb.... ..bbbbb", 17, 10)
    c.part(even("24,26 19,27.5 16,33 18,38 24,39.5"), ".bcd")
    c.put(".kkkkkk. kKjjKKkk kkKKKkkk .kkkkkk. ...kk...", 20, 27)
    c.put("..dd. dddcd .cd.. ....d", 34, 32)
    c.put(".mm..mm. mppmmrrm mprmmrrm .mm..mm.", 20, 43)
    if mood == "flat":
        c.pair("....11 ..1111 1111..", 13, 19)
        c.pair(".2222 kkkkk .kkk. .jkk. 2.... .222.", 14, 23)
        c.pair("....1 ....1 ..111 .1... 1....", 19, 32)
    else:
        c.pair(".1111. 111111", 13, 19)
        c.twice(".kk. kwkk kkkk kkKk .kk.", 15, 23)
        c.pair(".eee. eppee .eee.", 10, 29)
        c.pair("1....1 11...1 .11111 ..1mmm ...1pp ....11", 18, 32)
    if mood == "off":
        c.pair("1", 17, 31)
    return c.image


def _yuanyuan(mood: str) -> Image:
    c = Canvas()
    c.part(even("24,34 10,37 3,44 3,53 24,54"), "5678", 3)
    c.part(oval(5, 6, 10, 11).paired(), "1efF")
    c.pair(".rr. rppp rpPP rpPP .pPP", 8, 9)
    head = even("24,9 15,11 10,18 8,24 3,31 5,39 14,43 24,44")
    c.part(head, "1efF", 3)
    bib = even("24,19 22,22 19,28 11,28 4,31 5,39 14,43 24,44")
    c.part(bib & head, ".cdd", 3)
    scarf = even("24,6 16,8 11,13 9,21 15,17 24,15")
    c.shadow(scarf, head, "e")
    for x, y in ((14, 15), (28, 15), (18, 14), (24, 14)):
        c.put(".1111. 134321 132121 .1221. ..11..", x, y)
    c.part(scarf - oval(10, 15, 28, 12), "kvVl")
    c.part(blob("23,7 20,2 15,1.5 16,6").paired(), "kvVl", 1)
    c.part(oval(22, 4, 4, 4), "kVlL", 1)
    for x, y in ((13, 13), (17, 10), (21, 12), (26, 10), (30, 12), (34, 14)):
        c.put("LL Ll", x, y)
    c.pair("aaa... ...aa. ...... .aaaa. a.....", 1, 32)
    c.put("prrp .rr.", 22, 29)
    c.part(blob("5,48 7,44 13,42 16,45 15,50").paired(), "nuUi", 1)
    c.pair(".111. 1FFF1 1FFf1 1fff1 .111.", 15, 42)
    if mood == "flat":
        c.pair("...22 .22.. 2....", 13, 21)
        c.twice(".kkkk. kkkkkk kwkkkk .kkkk. .iUii.", 13, 24)
        c.pair("..ee", 12, 29)
        c.pair("....1 ....1 ..111 .1.aw 1...a", 19, 31)
        c.put(".i iU UU", 33, 30)
    else:
        c.twice(".kkk. kwwkk kwwkk kkkkk kkjKk .kkk.", 14, 22)
        c.pair("k. .k", 12, 22)
        c.pair(".PPPP. PpPpPP .PPPP.", 8, 30)
        c.pair("1....1 .11111 .1m1ww .1mmww ..1mmm ..1rpp ...111", 18, 31)
    if mood == "off":
        c.pair("1", 17, 30)
    return c.image


def _dabao(mood: str) -> Image:
    c = Canvas()
    c.part(even("24,39 15,41 10,45 9,53 24,54"), "mrpP")
    c.part(polygon("14,41 18,40 18,46 24,46 24,48 14,48").paired(), "nuuU", 1)
    c.pair("Yy yh", 15, 45)
    c.part(oval(19, 35, 10, 9), "1abb")
    head = even("24,9 16,11 13,18 13,27 14,34 18,39 24,40")
    c.part(head, "1bcd")
    c.part(oval(26, 17, 10, 12) & head, ".344", 1)
    c.part(even("24,20 22,24 17,29 16,34 19,38 24,39"), ".cdd", 1)
    droop = "14,14 9,17 7,28 7,39 11,40 13,32 14,22"
    swing = "14,13 8,16 4,25 3,33 7,36 11,30 13,22"
    c.part(blob(droop if mood == "flat" else swing).paired(), "k123")
    brim = blob("2,16 9,11 24,9 38,8 46,11 40,15 24,16 10,18")
    c.shadow(brim, head, "a")
    c.part(brim, "1hyY", 1)
    crown = blob("14,12 15,5 23,2 31,3 34,11 24,12.5")
    c.part(crown, "1hyY")
    c.part(crown & polygon("12,9 36,7 36,14 12,14"), ".mrr", 1)
    for x, y in ((18, 6), (22, 4), (26, 6), (7, 15), (11, 14), (18, 14), (28, 14), (37, 11)):
        c.put("hh", x, y)
    c.put("..88.77 .877576 ...56.. ...5...", 30, 2)
    c.put(".kkkkkk. kKwjKKkk kkKKKkkk .kkkkkk. ..kkkk..", 20, 26)
    c.pair("a.. ..a", 16, 29)
    if mood == "flat":
        c.pair("...22 222..", 15, 18)
        c.pair("..kkk .kkkk kkkkk .kkk. ..aa.", 16, 21)
        c.twice("w", 18, 22)
        c.put("....11.... ....11.... ...1111... .11....1.. 1.......1.", 19, 31)
    else:
        c.twice(".kk. kwkk kkkk kkKk .kk.", 17, 20)
        c.pair("1......1 .1.....1 .1111111 ..1mmmmm ...1mmmm ....1111", 16, 31)
        c.put(".rrrr. mpprpm mPprpm mPpppm mppppm .mmmm.", 23, 35)
    if mood == "off":
        c.pair("1", 15, 30)
    return c.image


def _mimi(mood: str) -> Image:
    c = Canvas()
    c.part(even("24,36 15,40 10,46 10,54 24,54"), "kmrp")
    c.put("m.Yy m.yh m...", 23, 45)
    ear = "5,13 18,15 10,25" if mood == "flat" else "9,5 11,5 21,14 9,22"
    hood = even("24,10 14,13 8,21 6,31 10,39 24,42")
    c.part(hood, "kmrp", 3)
    c.part(polygon(ear).paired(), "KStd", 1)
    if mood == "flat":
        c.pair("pp.... .pPPP. ..pPP. ...pP. ....p.", 8, 15)
    else:
        c.pair("p..... pp.... pPp... pPPp.. pPPPp. pPPP.. pP....", 11, 8)
    head = even("24,17 16,19 11,25 9.5,32 14,38 24,40")
    c.part(head, "mcdd")
    c.part(head & blob("24,15 24,21 20,25 10,29 8,18").paired(), ".ttt")
    c.fill(head - oval(8, 19, 32, 26), "S")
    c.put("s..ss..s s..ss..s ...ss...", 20, 19)
    c.put("pppp .rr.", 22, 31)
    c.pair("sss. .... .sss", 8, 32)
    c.put(".oo..oo. oYyooyho oyhooyho .oo..oo.", 20, 40)
    if mood == "flat":
        c.pair("...ss .ss..", 15, 23)
        c.twice(".kkkkk. kkwwkkk kkwwkkk kkkkkwk knuUunk .kkkkk.", 13, 26)
        c.put(".KKKK. K.PP.K", 21, 35)
        c.pair("PPP", 13, 33)
    else:
        c.twice(".kkkk. kwwkkk kwwkkk kkkkkk knnnwk knUUnk .kkkk.", 14, 25)
        c.pair("PPPP .PP.", 13, 33)
        c.pair("K..K .KKm ..mp ...m", 20, 34)
    if mood == "off":
        c.pair("K", 19, 34)
    return c.image


def _doctor(mood: str) -> Image:
    c = Canvas()
    c.part(even("24,38 15,40 9,45 8,53 24,54"), "kVlL")
    c.part(polygon("18,39 30,39 26,48 22,48"), "vcdd", 1)
    c.part(even("24,30 20,32 20,40 24,44"), "1344", 1)
    c.put("333333 .3dd3. ..dd..", 21, 39)
    c.pair("vddd.. vdwdda .vdda. .vda.. ..v...", 17, 39)
    c.pair("V.V V.V V.V", 12, 45)
    c.put(".h vyv vhv", 32, 44)
    c.pair(
        """
        ..11..... .1dc1.... .1db1.11. 11cb11dc1 1c1cb1cb1 1ccccbb1.
        .11bccb1. ...1cb1.. ...1cb1.. ...1cb1.. ...1cb1..
        """,
        13,
        1,
    )
    c.part(blob("15,19 12,13 6,10 2,11 4,17 9,21").paired(), "1234", 1)
    c.pair("ff..... fPPf... .fPPPf. .dfPPPf ..ddffe ....dd.", 5, 13)
    head = even("24,10 17,11.5 13,17 12,25 15,31 19,36 24,38")
    c.part(head, "134b")
    c.part(even("24,26 21,28 17,31 19,36 24,38") & head, ".cdd", 1)
    c.put("...11... .11341.. 133341.. .3.33...", 20, 8)
    c.put("...dd....... ...dd...dd.. dd......dc.. .....d.....c", 18, 13)
    lens = "..mmmmm.. .mwdddcm. mwddddddm mdddddddm mdddddddm mdddddddm mcdddddcm .mcccccm."
    c.twice(lens + " ..mmmmm..", 13, 20)
    c.put(".mm. m..m", 22, 22)
    c.put("kjKk kkkk .kk.", 22, 29)
    if mood == "flat":
        c.pair("...22 222..", 15, 17)
        c.twice(".kk. kwkk kkkk k22k .kk.", 16, 22)
        c.pair("ff", 16, 29)
        c.put("..aa.. b....b .2222.", 21, 32)
    else:
        c.pair(".222. 2...2", 15, 17)
        c.pair("..kk. .kkkk kk..k", 15, 23)
        c.pair("fpf", 15, 29)
        c.pair("1... .1.. ..11", 20, 32)
    if mood == "off":
        c.pair("1", 19, 31)
    return c.image


def _turtle(mood: str) -> Image:
    c = Canvas()
    c.part(even("24,17 11,21 3,32 1,46 3,54 24,54"), "k123", 3)
    for plate in ("8,25 12,22 12,29 7,32 5,30", "4,34 8,35 7,41 3,41", "3,43 7,43 7,48 3,48"):
        c.part(polygon(plate).paired(), "1234", 1)
    c.part(even("24,29 13,32 8,41 8,52 24,54"), "134b", 1)
    c.part(even("24,36 15,39 12,45 13,53 24,54"), "1bcY")
    c.put("aaaaaaaaaaaaaaaaaaaa .........aa......... .........aa.........", 14, 45)
    c.part(oval(17, 32, 14, 11), "5667")
    head = even("24,9 17,10.5 12.5,16 11,23 10.5,30 15,36 24,38")
    c.part(head, "5789", 3)
    c.put("..dd .d.. d...", 16, 12)
    c.put("77... ...77 ...77", 28, 11)
    c.put(".7777. ...... 777777", 21, 13)
    c.put("6..6", 22, 27)
    c.part(blob("24,36 21,37 22,42 25,46 26,41 27,37"), "stww", 1)
    c.put("..kkkk.. .kYYyyk. kYykkyhk kYyk.kk. kYyk.... kYhk....", 38, 33)
    c.put(".5555. 599885 577775 598875 .5555. .kYhk. .kYhk. .kyhk. .kyhk.", 37, 39)
    if mood == "flat":
        c.pair("..555 55kkk ..kk. 7.... .777.", 15, 23)
        c.pair("...5555 .55.... 5....77", 17, 31)
        brow = "21,16 17,17 11,21 8,28 9,32 12,25 17,21 21,19"
        c.put("i U", 31, 27)
    else:
        c.pair(".kkk. kk.kk ..... .777.", 15, 23)
        c.pair("fff. .fff", 12, 27)
        c.pair("5...... .55.... ...5555 .....77", 17, 30)
        brow = "21,18 17,16 11,17 7,23 7,28 11,22 16,20 20,20.5"
    c.part(blob(brow).paired(), "stww", 1)
    if mood == "off":
        c.pair("5", 16, 29)
    return c.image


def _birds(mood: str) -> Image:
    c = Canvas()
    c.part(polygon("1,40 47,39 47,42 1,43"), "1234", 1)
    c.put("15.... .5555. .59875 ..5765 ...55.", 21, 43)
    for x, letters in ((0, "1hyY"), (22, "mpPd")):
        c.part(polygon("10,38 16,38 17,47 13,45 9,47").moved(x, 0), letters, 1)
        body = union(oval(3, 12, 20, 19), oval(3, 22, 20, 18)).moved(x, 0)
        c.part(body, letters)
        c.part(oval(x + 8, 29, 10, 10), ".cdd", 1)
        c.put("c...c .c.c.", x + 11, 35)
        c.put("ee.....ee e1e...e1e", x + 9, 40)
    wing = "5,27 7,32 5,39 2,35" if mood == "flat" else "7,31 4,34 1,29 1,23 4,27"
    c.part(blob(wing), "1hyY", 1)
    c.part(blob(wing).flipped(), "mrpP", 1)
    c.put("..11.... .1YY1.11 .1Yy11Y1 ..1yyyh1 ...yyy..", 9, 8)
    c.put(".vv...vv. vLlv.vlVv vllVvVVVv vlVvvvVVv .vv...vv.", 32, 9)
    c.put(".nn..nn. nUunnUun nuunnuun .nn..nn.", 9, 29)
    c.put("w.......w lw.....wl .lw.w.wl. ..l.l.l..", 31, 28)
    for x in (0, 22):
        if mood == "flat":
            c.put("..jj....jj.. jj........jj", x + 7, 18)
            c.put(".kk......kk. kkk......kkk .k........k.", x + 7, 21)
            c.put(".oooo. oYhheo .oeeo. ..oo..", x + 10, 24)
        else:
            for eye in (x + 6, x + 16):
                c.put(".kk. kwkk kkkk .kk.", eye, 19)
            c.put("ppp........ppp", x + 6, 24)
            c.put("..oo.. .oYho. ohhheo .1mm1. ..ee..", x + 10, 22)
    if mood == "off":
        c.put("k w", 39, 20)
    return c.image


def sheet() -> Image:
    painters = (_afu, _yuanyuan, _dabao, _mimi, _doctor, _turtle, _birds)
    return grid([paint(mood) for paint in painters for mood in ("smile", "flat", "off")], 3)
