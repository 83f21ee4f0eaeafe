"""Comparing Chinese meanings, however a teacher or a book has written them."""

import re
import unicodedata

_BRACKETS = r"[(\[【<〈][^()\[\]【】<>〈〉]*[)\]】>〉]"
_PART_OF_SPEECH = re.compile(r"(?<![A-Za-z])(?:[a-z]+\.|[a-z]{2,}|[nv])(?![A-Z])")
_SENSE = re.compile(rf"(?:{_BRACKETS}|[^;,、/|。!?:\s&])+")
_SPACE_BY_BRACKET = re.compile(r"\s+(?=[(\[【<〈])|(?<=[)\]】>〉])\s+")
_NUMBERING = re.compile(r"[①-⑳]|(?<![\d:])\d[.、](?!\d)")
_MEASURE = "一[个只条块把本支张双件辆头匹杯片朵棵根位名台顶架艘座瓶碗副颗串封间所面]"
_NOTE = re.compile(
    f"{_MEASURE}|[的地得子儿们小大]|正?在|[名动形副介数代英美口复单]|(?:名|动|形容|副|介|数|代)词"
    "|[复单]数|口语|儿语|[英美]式|缩写|总称|不?可数|水果|蔬菜|[动植食]物|颜色|天气|职业|"
)
_LONGEST_QUALIFIER = 2


def _key(text: str) -> str:
    kept = re.sub(r"[\W_]", "", text).upper()
    return re.sub("(?<=.)[的儿们了]$", "", kept)


def _unless_it_narrows(bracket: re.Match[str]) -> str:
    """`（一块）橡皮` is an eraser, but `（桌）腿` is nobody's leg, and `鸡（肉）` is no bird."""
    inside = bracket[0][1:-1]
    is_explanation = bracket.start() > 0 and len(inside) > _LONGEST_QUALIFIER
    is_grammar = re.search("[A-Za-z]|[复单]数|过去|比较级|序数", inside)
    return "" if is_explanation or is_grammar or _NOTE.fullmatch(inside) else inside


def senses_in(meaning: str) -> list[tuple[str, ...]]:
    """For each sense in order, the keys that it may be known by, the most exact first."""
    text = unicodedata.normalize("NFKC", _NUMBERING.sub(";", meaning))
    text = _SPACE_BY_BRACKET.sub("", _PART_OF_SPEECH.sub(" ", text).replace("( )", " "))
    found = []
    for sense in _SENSE.findall(re.sub(r"(?<=[A-Z])\s+|\s+(?=\.)|(?<=\.)\s+", "", text)):
        bare = _key(re.sub(_BRACKETS, _unless_it_narrows, sense))
        shortest = re.sub(f"^(?:{_MEASURE}|正在|小)(?=.)", "", bare)
        if bare and not re.fullmatch("[A-Z]+", bare):
            found.append(tuple(dict.fromkeys((_key(sense), bare, shortest))))
    return found
