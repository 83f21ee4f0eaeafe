"""What a text looks like, whatever stands around it."""

import re

from playproof.grownups.files.values import HAN, RUN

LATIN = "A-Za-z\u00c0-\u00d6\u00d8-\u00e5\u00e7-\u00ef\u00f1-\u00fcＡ-Ｚａ-ｚ"
EMOJI = "\u2300-\u23ff\u2600-\u2604\u2607-\u2bff\U0001f000-\U0001faff"
IPA = "æðøŋœθɐ-ʯˈˌːәεα"
SPEECH = (
    r"(?<![A-Za-z.'’-])(?:(?:n|v|vt|vi|adj|adv|ad|prep|pron|conj|num|art|int|interj|aux|"
    r"modal(?: v)?|(?<![(（])pl|na|un|vn|ord|neg|"
    rf"abbr|phr|det|excl)(?:[.．]|(?= *(?:[{HAN}&]|$))(?<!art)(?<!ad)(?<!int))|a\.(?!m))"
)
PHONETICS = (
    rf"(?:(?<![{HAN}])[英美][:：]? ?)?(?:(?:(?<![{LATIN}{HAN}])/|/(?=[^/ ]*[{IPA}]))"
    rf"[^/{HAN}]{{1,60}}/(?![{LATIN}])"
    rf"|[\[【][^\]】{HAN}]{{1,60}}[\]】])"
)
DYNASTY = (
    "(?:先秦|春秋|战国|[东西两]?[汉晋]|三国|魏晋|南北朝|[南北]朝|五代|南唐|[南北]?宋|[初盛中晚]唐"
    "|[秦魏隋唐辽金元明清]|[近现当]{1,2}代)[代朝]?"
)
UNIT = re.compile(
    r"(?:starter )?(?:unit|lesson|module|week|chapter|part|day|group|list|book|grade) ?"
    r"(?:\d+|(?<= )(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)"
    r"|第.{1,3}(?:单元|[课周组天章])|[^A-Za-z]{0,8}年级",
    re.IGNORECASE,
)
NUMBERING = re.compile(
    r"(?:[(（]?\d{1,5} ?[.．、,)）:：](?!\d)|\d{1,5}(?:\s|(?:(?<=\d{3})|(?![年月日]))(?=[《"
    + HAN
    + r"]))|[一二三四五六七八九十]{1,3}、|第[〇零一二三四五六七八九十百\d]+[篇首] "
    r"|[①-⑳•●○▪◆◇■□△▲★☆*※∷§>~]+|[-+·] )\s*(?=\S)"
)
_SHAPES = {
    "number": r"[\W\d_]*\d[\W\d_]*|[①-⑳]",
    "speech": rf"(?:[(（]?{SPEECH}[)）]?[ &/,，;]*)+",
    "phonetics": rf"(?:{PHONETICS}[ ,;]*)+|[^{HAN} ]*[{IPA}][^{HAN}]*",
    "emoji": f"[{EMOJI}][^{HAN}{LATIN}]*",
    "link": r"\S*(?:https?://|\.(?:mp3|png|jpg|html)\b).*",
    "chinese": rf"(?:{SPEECH}|{PHONETICS}|[^{LATIN}{HAN}]|[A-Z]{{1,3}}(?=[{HAN}]))*+[{HAN}].*",
    "glossed": f"[^{HAN}]*[{LATIN}].*[{HAN}{EMOJI}].*",
    "sentence": r"[A-Z“\"]\S*(?: \S+){3,}[.!?”\"]",
    "english": f".*[{LATIN}].*",
}
_SHAPE = re.compile("|".join(f"(?P<{name}>{each})" for name, each in _SHAPES.items()), re.DOTALL)
_TONED = re.compile("[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]")
_LONGEST = 300


def unnumbered(text: str) -> str:
    while found := NUMBERING.match(text):
        text = text[found.end() :]
    return text


def shape_of(text: str) -> str:
    """A key of `_SHAPES`, or nothing. A glossed text is English and then Chinese."""
    found = _SHAPE.fullmatch(text[:_LONGEST])
    return (found and found.lastgroup) or ""


def is_pinyin(text: str) -> bool:
    return not RUN.search(text) and 2 * len(_TONED.findall(text)) > max(len(text.split()), 2)
