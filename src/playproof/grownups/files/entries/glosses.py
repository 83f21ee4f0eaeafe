"""A word and its meaning, out of `1. apple /ˈæpl/ n. 苹果` or `苹果 apple`."""

import re

from playproof.grownups.files.roles.shapes import (
    EMOJI,
    IPA,
    LATIN,
    PHONETICS,
    SPEECH,
    shape_of,
    unnumbered,
)
from playproof.grownups.files.values import HAN

_FOREIGN = re.compile(
    f"(?:(?<= )(?:[A-Z]{{1,3}}|\\d+)|…+|[(（\\[【][^()（）{HAN}]{{0,20}})?[{HAN}{EMOJI}]"
)
_PHONETICS, _SPEECH = (
    re.compile(PHONETICS),
    re.compile(rf"[(（]?{SPEECH}(?: ?[&/] ?)?(?:(?<=\.)[)）])?"),
)
_EDGES = ' \t-–—－:：=,，;；、|/&*_‘“”"'
_NEXT_ENTRY = re.compile(
    rf"(?<=[{HAN}…)）。！？])[\s,，;；、|—]*(?:\d{{1,4}}[.、] ?)?"
    rf"(?=\*?[{LATIN}]{{2}}[^{HAN}]*[{HAN}](?<!的))"
)
_LONGEST = 2_000


def meaning_in(text: str) -> str:
    """Without its parts of speech, and without an example that follows it."""
    text = re.sub(
        r"[\ue000-\uf8ff]|[\s,][A-Z][a-z']* (?:\S+ )*?\S+[.!?].*|\s*[(（]?\b[Pp]\.? ?\d+[)）]?$",
        "",
        text[:_LONGEST],
        flags=re.DOTALL,
    )
    senses = (
        each.strip(_EDGES)
        for each in re.split(r"\n|\\n", _SPEECH.sub("\n", _PHONETICS.sub(" ", text)))
    )
    text = "；".join(dict.fromkeys("；".join(filter(None, senses)).replace("\t", " ").split("；")))
    return text[1:-1] if re.fullmatch(r"[(（\[【][^()（）\[\]【】]+[)）\]】]", text) else text


def _word_in(text: str) -> str:
    text = re.sub(r"^[(（](.*?)[)）]", r"\1", text.strip(_EDGES))
    text = re.sub(rf"[(（][^)）]*[)）]?|\S*[{IPA}].*|[=＝\]\ue000-\uf8ff].*", " ", text)
    speech = next((each for each in _SPEECH.finditer(text) if each.start()), None)
    text = " ".join(text[: speech.start() if speech else None].replace("…", "...").split())
    return re.sub("(?<!s)’$", "", text.strip(_EDGES))


def split(text: str) -> tuple[str, str]:
    """`ice cream` is one word, and so is `Yes, please.`"""
    if len(text) > _LONGEST or not re.search(f"[{LATIN}]", text := unnumbered(text)):
        return text, ""
    # What stands between the phonetics and the meaning is a part of speech, however it is spelt.
    text = (
        re.sub(rf"(?:{PHONETICS})(?: ?[a-z]{{1,6}}\b\.?(?= ?[{HAN}]| [nv]\.))?", " ", text).strip()
        or text
    )
    if not (foreign := _FOREIGN.search(text)):
        return _word_in(text) or text, ""
    if not re.search(f"[{LATIN}]", head := text[: foreign.start()]) or (
        shape_of(head.strip()) == "speech" and " " not in head.strip() and head.strip()[-1] == "."
    ):
        found = re.search(f"[{LATIN}][^{HAN}]*$", text)
        return (
            (_word_in(found[0].rstrip(")）")), meaning_in(text[: found.start()].rstrip("(（")))
            if found
            else (text, "")
        )
    # A bracket that has Chinese may be a note on the word, with the meaning after it.
    aside = re.match(rf"[(（][^)）]*[{LATIN}][^)）]*[)）](?=.*[{HAN}])", text[foreign.start() :])
    return _word_in(head), meaning_in(text[foreign.start() + (aside.end() if aside else 0) :])


def entries_in(text: str) -> list[str]:
    """The several entries that a line may hold. A mark inside a meaning divides nothing."""
    if shape_of(text) == "chinese":
        return re.split(
            f"(?<=[{LATIN}])[ ,，;；、]+(?:\\d+[.、] ?)?(?=[{HAN}]+[ :：]?[{LATIN}])", text
        )
    if not _FOREIGN.search(text):
        is_sentence = text[0].isupper() and text[-1] in ".!?"
        parts = (
            [text] if is_sentence else re.split("[,，;；、|\t](?![^(（/\\[]{0,80}[)）\\]])", text)
        )
        return [
            part
            for each in parts
            if (part := each.strip()) and shape_of(part) not in ("speech", "phonetics", "number")
        ] or [text]
    masked = re.sub(
        rf"[(（][^()（）]*[)）]|{PHONETICS}|{SPEECH}", lambda found: "…" * len(found[0]), text
    )
    starts = [
        found.end()
        for found in _NEXT_ENTRY.finditer(masked)
        if found[0] and re.search(f"[{HAN}]", masked[: found.start()][-60:])
    ]
    parts = [text[a:b] for a, b in zip([0, *starts], [*starts, len(text)], strict=True)]
    return [re.sub(r"[\s,，;；、|—]+(?:\d+[.、] ?)?$", "", each) for each in parts]
