"""The six residents, and the twin birds."""

from PIL.Image import Image

from tools.village.people.figure import altered, side_by_side, standing
from tools.village.pixels import grid

_AFU, _DABAO, _DOCTOR = side_by_side("""
    ....KKK.KKK..... ......1111...... ...1.1....1.1...
    ...KwwdKwddKK... .....1YYyh1..... ...1c1....1b1...
    ...KwdddddccK... .....1rrrm1..... ....1c1..1b1....
    .kk.KdcdcdcK.kk. .1111YYyyyh1111. 11...111111...11
    k43kKbbbbbbKk32k 1YYyYyyhyyhyhhh1 1P11144d44311f1.
    k3e3444333333e2k .1111aaaaaa1111. .1P41444443341..
    .k441133331132k. .k31dcccc4412k.. ..1mmm4444mmm1..
    .k433k3333k332k. k331ckcc4k4122k. ...mdkmmmmkdm...
    k4333kcddck3322k k321ckcd4k4122k. ...mmm4dd4mmm...
    k3ee3cdkkdc3ee2k k321cddkkdb121k. ....14dkkd31....
    k3333c1dd1b3d22k k22k1d1dd1c1k1k. ....1d1dd1c1....
    .k233bc11cb322k. .kk..1d1pc1..k.. .....1d11c1.....
    .kkk2222222kkkk. ......1bp1...... ......1431......
    kUUudrrrrrmcunnk ....mmu11umm.... ....kkd43dkk....
    kUundddrrdccnunk ...mPpuppuprm... ...kLlvddvlVk...
    k43kdwddddcck32k ...mpnyuuynrm... ...kLllvvllVk...
    k43kddddddcck32k ...1cnUuuunb1... ...klvlyVlvVk...
    k33kddbbbbcck22k ...1cnUnnunb1... ...k1433ddd1k...
    .kkKddbccbccKkk. ...1dnUuuunc1... ...kVVVVbbbVk...
    ..kKcdddcccbKk.. ....1nunnun1.... ....kvvvvvvk....
    ..k3KKKKKKKK2k.. .....nUnnUn..... .....131131.....
    ..k4332kk3322k.. ...11dc11cb11... .....131121.....
    ...kkkk..kkkk... ...1111..1111... .....kk..kk.....
""")
_YUANYUAN, _MIMI, _TURTLE = side_by_side("""
    .....kk..kk..... ................ ................
    ....klVkkVvk.... ................ ................
    ..11.kkllkk.11.. ................ ......kkkkk.....
    .1PfklLVVVVkfP1. ................ ....kk34332kk...
    .1pklVVVLVVvkp1. ...K........K... ...k35555552kk..
    ..1VL232232Lv1.. ..KtK.kkkk.KtK.. ..k3599988752k..
    ..1Fffffffffe1.. ..KPtkpprrktPK.. .kswww988wwws2k.
    .1Fffkfddfkffe1. ..kppprrrrrrmk.. kswws888888swwsk
    1FFffkddddkffee1 .kprmttSSttmrmk. kws58k8888k75swk
    1dPPdddrrdddPPc1 .kpmtkttttktmmk. ks358f8888f752sk
    1ddddd1ww1ddddc1 .krmdkddddkdmmk. k32588588577521k
    1cddddd11ddddcc1 .krmPddppddPmmk. k4215885577511kk
    .11ccccddcccc11. ..kmddKddKdcmk.. k3211555w5511k4k
    1iUn87777776nUu1 ...kmmdKKcmmk... k3571bYcwcb1553k
    1UunF177771Fnun1 ...kprmyymrmk.K. .k5871ccccb58875
    1fnn11777711nne1 ..kpprrrrrrrmkKt .k155baaaaa1555.
    .1f6776666766e1. .kprmprryrrmrmkt ..k11cccbcb1kk3k
    ..1e67777766e1.. .kmmkprrrrrkmmK. ...5511111155k3k
    ...11P1111P11... ..kkmmmmmmmmkk.. ...58875.5775k2k
    ....111..111.... ....1yh11yh1.... ...55555.5555kkk
""")

Patch = tuple[str, int, int]
"""A text picture, and where in the cell it goes."""

_MOODS: dict[str, tuple[str, int, Patch, Patch]] = {
    "afu": (
        _AFU,
        0,
        ("31333313 13333331 kkcddckk 33....33 ..d11d.. ..1cc1..", 4, 6),
        ("3 . k", 10, 7),
    ),
    "yuanyuan": (
        _YUANYUAN,
        1,
        ("...f....f... ..kk....kk.. dd.......idd .....11..... ....1dd1....", 2, 10),
        ("1....1", 5, 12),
    ),
    "dabao": (_DABAO, 3, ("c...4. k...kk ...... .d11d. .1dd1. ..bb..", 5, 7), ("4 . k", 9, 7)),
    "mimi": (_MIMI, 2, (".t....t. kk....kk di....id ..dKKd.. ...dd...", 4, 12), ("t . k", 10, 12)),
    "doctor": (_DOCTOR, 3, ("dddd .22.", 6, 10), ("1", 10, 9)),
    "turtle": (_TURTLE, 1, ("kk..kk 7....7 .8558. .5885.", 5, 11), ("8 k", 10, 11)),
}
"""Each resident's smiling picture, shadow margin, flat face and wrong pixels."""

_BIRDS = """
    ...1.......m.m..
    ..1Y11....mmlm..
    .1YYyy1..mdPPPm.
    1YYyyyh1mdPPPPpm
    1Ykyykh1mPkPPkpm
    1pyooyp1mrPooPrm
    1yyyyyh1mPPPPPpm
    1hyddyo1mpPddPrm
    1hyddho1mpPddprm
    .1hhhh1..mppppm.
    11e11e1111e11e11
    1444434443333321
    .11111122111111.
    ......1431......
    .....71431......
    ....786431......
    ......1671......
    ......14261.....
    ......1421......
    .....143221.....
    .....111111.....
"""


def sheets() -> dict[str, Image]:
    result = {}
    for name, (picture, margin, flat, off) in _MOODS.items():
        smile = standing(picture, margin)
        result[f"npc_{name}"] = grid([smile, altered(smile, *flat), altered(smile, *off)], 3)
    shut = standing(_BIRDS, 4)
    singing = altered(shut, "oo......oo mm......mm oo......oo", 3, 7)
    return {**result, "birds": grid([shut, singing], 2)}
