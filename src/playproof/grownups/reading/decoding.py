"""Bytes into text, in the encodings that Excel, WPS and Notepad save on a Chinese computer."""

import codecs
import re

from playproof.core.errors import InputError

SAVE_AS = "请另存为 .xlsx 或 .csv，或者把内容复制后粘贴进来。"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 20_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_STRANGE = re.compile("[\x00-\x08\x0e-\x1f\ufffd\ue000-\uf8ff]")
_ORDINARY = re.compile("[\t\n\r -~\u2010-\u2027\u3000-\u303f\u4e00-\u9fff\uff00-\uff5e]")
_LONE_CELL = re.compile(r"(?<![^\s,;])[\xa1-\u07ff]+(?=[,;\t\r\n]|$)")


def _strict(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:_SAMPLE]
    if b"\0" not in sample.rstrip(b"\0") and not sample.endswith(b"\n\0"):
        return None
    if len(sample) > 50 and sample.count(0) < 3 and _strict(data, "utf-8"):
        return None

    def likeness(encoding: str) -> int:
        # Read the wrong way round, English looks like Chinese, but the separators vanish.
        text = sample.decode(encoding, "replace")
        separators = sum(map(text.count, "\r\n\t,; ，。"))
        return len(_ORDINARY.findall(text)) + sum(map(str.isascii, text)) + 5 * separators

    best = max("utf-16-le", "utf-16-be", key=likeness)
    text = sample.decode(best, "replace")
    is_text = len(_ORDINARY.findall(text)) >= 0.6 * len(text) and any(map(str.isascii, text))
    return data.decode(best, "replace") if is_text else None


def _eight_bit(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF8):
        return data.decode("utf-8", "replace")
    if (text := _strict(data, "utf-8")) is not None:
        # A little GBK can be valid UTF-8 too: 猫 reads as è.
        if len(data) < _SAMPLE and _LONE_CELL.sub("", text).isascii():
            return _strict(data, "gb2312") or text
        return text
    text = data.decode("utf-8", "replace")
    sample = text[:_SAMPLE]
    if sum(character >= "\u2000" for character in sample) > 4 * sample.count("\ufffd") > 0:
        return text  # Damaged, or cut off in the middle of a character.
    if not re.search(rb"[\x80-\xff]\d?[\x80-\xff]", data):
        return data.decode("cp1252", "replace")  # café, from an English Windows.
    return min(data.decode("gb18030", "replace"), text, key=lambda each: each.count("\ufffd"))


def decode(data: bytes) -> str:
    """What cannot be decoded becomes U+FFFD, so that its row can be named."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    text = data.decode(marked, "replace") if marked else _unmarked_utf16(data) or _eight_bit(data)
    sample = text[:_SAMPLE].rstrip("\0\x1a")
    controls, strange = len(_CONTROL.findall(sample)), len(_STRANGE.findall(sample))
    if controls > 2 + len(sample) / 30 or strange > 2 + len(sample) / 5:
        raise InputError(f"这个文件里不是文字，或者已经损坏。{SAVE_AS}")
    return text
