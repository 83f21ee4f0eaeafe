"""Poets' names, and the lines that have both a title and a poet."""

import re

from playproof.grownups.files.roles.shapes import DYNASTY
from playproof.grownups.files.values import HAN, RUN, Knowledge

_SURNAMES = (
    "李王张刘陈杨白杜孟苏陆辛柳韩贺骆岑曹陶范袁郑贾韦卢朱欧晏龚崔高元温周秦黄姜吴马沈宋赵孙徐胡林"
    "罗叶钱许冯蒋谢虞于唐文戴司常祖裴綦丘邱皎僧释权顾章金薛皇纳毛程史吕晁魏曾汪翁雷卓屈项萧何郭严"
    "夏侯关乔傅方梅秋谭吕丁邓董潘蔡江钟施孔姚邵汤"
)
BRACKETS = r"\[\]【】〔〕()（）"
_POET = (
    r"(?:作者[:：] ?|[—-]+ ?)?"
    rf"(?:(?P<dated>[{BRACKETS}]? ?{DYNASTY}(?: ?[{BRACKETS}·•・.:：—-]| )) ?)?"
    rf"(?(dated)《?)(?P<name>[{HAN}]{{2,5}}?)(?(dated)》?)"
    rf"(?P<after> ?[{BRACKETS}·•]? ?{DYNASTY}[{BRACKETS}]|[ ·•]{DYNASTY})?"
)
_AUTHOR = re.compile(_POET)
_ORDERS = (
    re.compile(
        r"(?P<title>《.+?》|.+?(?=[ \t—:：/|\[【〔(（-]))[ \t:：/|]*[(（]??"
        rf"(?P<by>{_POET})[)）]?"
    ),
    re.compile(rf"(?P<by>{_POET})(?:[ \t:：·]+|(?=《))(?P<title>[^，。]+)"),
)
_GLOSS = re.compile(rf"[(（][A-Za-zÀ-ǜ ]+[)）]|[①-⑳]|[(（](?!{DYNASTY}).*[，：,:].*[)）]$|[:：]$")
_COUNT = "[一二三四五六七八九十]"
PART = re.compile(rf"[(（]?(?:[其之]{_COUNT}+|第{_COUNT}+首|{_COUNT}{{1,2}})[)）]?[、:：]?")
_LONGEST = 160


def poet_score(text: str, known: Knowledge) -> float:
    if re.fullmatch("《?(?:诗经|楚辞)(?:[·•].{2,8}?)?》?", text):
        return 7
    if not (found := _AUTHOR.fullmatch(text)) or PART.fullmatch(text) or "的" in text:
        return 0
    name = found["name"]
    is_known = name in known.authors or name.endswith(("无名氏", "乐府", "民歌"))
    if found["dated"] or found["after"] or is_known:
        return 7
    if text.startswith(("作者", "--", "—")) or re.sub(f"^{DYNASTY}", "", name) in known.authors:
        return 6
    return 0 if len(name) > 4 else 3 if name[0] in _SURNAMES else 0.5


def is_poet(text: str, known: Knowledge) -> bool:
    return poet_score(text, known) >= 3


def poet_in(text: str, known: Knowledge) -> str:
    """The name alone, in the script that it was written in."""
    found = _AUTHOR.fullmatch(known.simplified(text := bare(text)))
    return text[slice(*found.span("name"))] if found else text.strip("《》")


def bare(text: str) -> str:
    """Without the readings and remarks that stand in brackets."""
    return _GLOSS.sub("", text).strip() if len(text) < _LONGEST else text


def byline(text: str, known: Knowledge) -> tuple[float, str, str]:
    """How surely the line names a poet, its title, and the poet. It may have only a title."""
    best = (0.0, text := bare(text), "")
    plain = known.simplified(text) if len(text) < _LONGEST else ""
    for found in filter(None, (order.fullmatch(plain) for order in _ORDERS)):
        score = poet_score(found["by"], known) + 2 * found["title"].startswith("《")
        if (
            score >= 2.5 + ("：" in plain[: found.start("by")])
            and score > best[0]
            and not re.match("[—-]", found["title"][-1])
        ):
            best = (score, text[slice(*found.span("title"))], text[slice(*found.span("name"))])
    return best


def whole_poem(text: str, known: Knowledge) -> int:
    """Where the verse begins in a line that has the title and the poet first, or else 0."""
    for gap in re.finditer("[ \t,，;；:：]+", text[:80]):
        score, title, poet = byline(re.sub("[\t,，;；]", " ", text[: gap.start()]), known)
        is_named = score > 3 or (
            score and len(title) != len(poet) and "，" not in text[: gap.end()]
        )
        if is_named and "。" not in title and RUN.findall(text[gap.end() :])[1:]:
            return gap.end()
    return 0
