"""Spellings that are said in two ways. A clip has only one, so the meaning must agree with it."""

import re

_OTHER_WAY = {
    "bow": "鞠躬|船头",
    "close": "近|亲密",
    "desert": "[抛遗放]弃",
    "dove": "潜|跳水",
    "excuse": "借口|理由",
    "live": "现场|直播|实况|活的",
    "lives": "生命|性命",
    "minute": "微|细|极小",
    "polish": "波兰",
    "present": "赠|呈|展[示现]|颁|提出|介绍",
    "read": "[读看][了过]|的过去",
    "row": "吵",
    "use": "用[途处法]",
    "wind": "发条|缠|绕|蜿蜒",
}
"""What the meaning has when the word is not said as its clip says it."""
_SAID_LIKE = {"read": "red"}


def spoken_as(word: str, meaning: str) -> str:
    """The spelling whose clip says this sense of the word, or nothing if none does."""
    other_way = _OTHER_WAY.get(word.lower())
    if other_way and re.search(other_way, re.split("[；;，,、/]", meaning)[0]):
        return _SAID_LIKE.get(word.lower(), "")
    return word
