"""The six residents, and the twin birds."""

from PIL.Image import Image

from tools.village.people.figure import altered, side_by_side, standing
from tools.village.pixels import grid

_AFU, _DABAO, _DOCTOR = side_by_side("""
    ....KKK.KKK..... ......1111...... ...k.k....k.k...
    ...KwwdKwddKK... .....1YYyh1..... ...kck....kbk...
    ...KwdddddccK... .....1rrrm1..... ....kckkkkbk....
    .kk.KdcdcdcK.kk. .1111YYyyyh1111. kkk.k4d4443k.kkk
    k43kKbbbbbbKk32k 1YYyYyyhyyhyhhh1 kPPk44444d43kffk
    k3e3444433333e2k .11111bbbb11111. .kP4wii44wii3fk.
    .k444k3333k332k. .k31ddddd44412k. ..kmikimmikimk..
    .k433k3333k332k. k331dkddd4k4122k ..k4iki44iki3k..
    k43333ckkc33322k k321dkddd4k4122k ...k444kk443k...
    k3ee3cddddc3ee2k k321dddkkddb121k ...k44dddd43k...
    k3333d2dd2c3d22k k22k1d2dd2c1k11k ....kd2dd2ck....
    .k233cd22dc322k. .kk.1dd2rdc1.kk. .....kd22ck.....
    .kkk22cccb22kkk. .....111p11..... ......k43k......
    kUUudrrrrrmcunnk ....mucbbum..... ....kkd43dkk....
    kUundddrrdccnunk ...mPupppurm.... ...kLlvddvlVk...
    k43kdwddddcck32k ...mpyUuuyrm.... ...kLllvvllVk...
    k43kddddddcck32k ..1d1Uuuun1c1... ...klvlyVlvVk...
    k33kddbbbbcck22k ..1d1Unnnn1c1... ...k1433ddd1k...
    .kkKddbccbccKkk. ..1c1Uuuun1b1... ...kVVVVbbbVk...
    ..kKcdddcccbKk.. ...1nUunuun1.... ....kvvvvvvk....
    ..k3KKKKKKKK2k.. ....nUn.nun..... .....141131.....
    ..k4332kk3322k.. ..11dc1.1cb11... .....131121.....
    ...kkkk..kkkk... ..11111.11111... .....kk..kk.....
""")
_YUANYUAN, _MIMI, _TURTLE = side_by_side("""
    .....kk..kk..... ................ ................
    ....klVkkVvk.... ................ ................
    ..11.kkllkk.11.. ................ .....kkkkkk.....
    .1PfklLVVVVkfP1. ..KK........KK.. ...kk443232kk...
    .1pklVVVLVVvkp1. ..KdtK....KttK.. ..k4355555522k..
    ..1VL232232Lv1.. ..KPPtkkkktPPK.. .k435999988521k.
    ..1Fffffffffe1.. ..KPttpprrttPK.. .k3www9888www1k.
    .1Fffkfddfkffe1. ..kppprrrrrrmk.. k3ww98888888ww1k
    1FFffkddddkffee1 .kprmttSSttmrmk. kww58k8888k75wwk
    1dPPdddppdddPPc1 .kpmdkddddkdmmk. kw25f888888f51wk
    1ddddd2ww2ddddc1 .krmdkdppdkdmmk. k32588588587511k
    1cddddd22ddddcc1 .krmPdeddedPmmk. k4215885577511kk
    .11ccddddddcc11. ..kmdddeeddcmk.. k321158ww7511k4k
    1iUn87777776nUu1 ...kmmcdddmmk... k3571bYwwcb1553k
    1UunF177771Fnun1 ...kprmyymrmk.K. .k5871cwccb58875
    1fnn11777711nne1 ..kpprrrrrrrmkKt .k155baaaaa1555.
    .1f6776666766e1. .kprmprryrrmrmkt ..k11cccbcb1kk4k
    ..1e67777766e1.. .kmmkprrrrrkmmK. ...5511111155k4k
    ...11P1111P11... ..kkmmmmmmmmkk.. ...58875.5775k3k
    ....111..111.... ....1yh11yh1.... ...55555.5555.k.
""")

Patch = tuple[str, int, int]
"""A text picture, and where in the cell it goes."""

_MOODS: dict[str, tuple[str, int, Patch, Patch]] = {
    "afu": (
        _AFU,
        0,
        (".3....3. kk....kk 22....22 ........ ..d22d.. ..2dd2..", 4, 6),
        ("3 . k", 10, 6),
    ),
    "yuanyuan": (
        _YUANYUAN,
        1,
        ("...f....f... ...k....k... dd.......idd ....d22d.... ....2dd2....", 2, 10),
        ("2....2", 5, 12),
    ),
    "dabao": (_DABAO, 3, ("b....3 k....k ...... .d22d. .2dd2. ...1..", 5, 7), ("4 . k", 10, 7)),
    "mimi": (_MIMI, 2, (".t....t. kk....kk dddeeddd ..edde..", 4, 12), ("d . k", 10, 12)),
    "doctor": (_DOCTOR, 3, ("d22d .dd.", 6, 10), ("2", 10, 10)),
    "turtle": (_TURTLE, 1, ("kk....kk 77....77 ..8558.. ..5885..", 4, 11), ("8 k", 10, 11)),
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
