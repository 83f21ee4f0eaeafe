"""The wrong pictures that lists were given before format 3, when they were guessed from keywords.

A stored list does not say whether its teacher chose a picture, so only these are taken back.
"""

import re

_GUESSES = {
    ("aren't", "cross-mark"): "是",
    ("be", "check-mark-button"): "是",
    ("bottle", "bottle-with-popping-cork"): "瓶",
    ("by", "multiply"): "乘(?!以)",
    ("cook", "man-cook"): "^[^厨]*[做烹煮]",
    ("cool", "cool-button"): "[酷凉]",
    ("diamond", "large-orange-diamond"): "钻石",
    ("floor", "rolling-on-the-floor-laughing"): "[地楼层]",
    ("fly", "fly"): "^[^蝇]*[飞放]",
    ("free", "free-button"): "[免自空]",
    ("fruit", "kiwi-fruit"): "水果",
    ("glass", "cocktail-glass"): "玻璃",
    ("hair", "hair-pick"): "[发毛]",
    ("have a cold", "face-with-medical-mask"): "感冒",
    ("helmet", "military-helmet"): "^头盔",
    ("here", "japanese-here-button"): "这",
    ("lamp", "light-bulb"): "台灯",
    ("last", "last-track-button"): "[上最]",
    ("milk", "glass-of-milk"): "^挤",
    ("money", "money-mouth-face"): "钱",
    ("new", "new-button"): "新",
    ("next", "next-track-button"): "下",
    ("open", "open-book"): "开",
    ("pick", "pick"): "[采摘挑选捡]",
    ("pine", "pine-decoration"): "松树",
    ("plant", "potted-plant"): "^[种栽]",
    ("puzzle", "puzzle-piece"): "^谜",
    ("railway", "railway-car"): "铁[路道]",
    ("water", "droplet"): "^[^水]*浇",
}
"""By word and picture, what the meaning has if the picture is wrong for it."""


def is_wrong_guess(word: str, picture: str, meaning: str) -> bool:
    wrong_for = _GUESSES.get((word.lower(), picture))
    return bool(wrong_for and re.search(wrong_for, meaning))
