"""How much a line is like verse, and how much like prose."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from playproof.grownups.files.values import HAN, RUN, Knowledge

ASIDE = re.compile(
    r"[(（][^()（）]{0,200}[^\W_][^()（）]{0,9}[)）]|[①-⑳⑴-⒇]|[\[〔【]\d{1,2}[\]〕】]"
)
STOPS, UNLIKELY = "，。！？；,.!?;", -7
_SCHOOL = re.compile("家长|老师|同学|背诵|默写|作业")
MODERN = re.compile(
    "[的们这吗呢]|没有|已经|什么|好像|一[个样起]|只有一|因为|可以|诗人|表达|描写|"
    f"{_SCHOOL.pattern}|[：:]$|[A-Za-z\\d]"
)
_COLLOQUIAL = re.compile("[了着在是把被很也都就要到像那里]")
_PREFACE = re.compile(
    "[甲乙丙丁戊己庚辛壬癸][子丑寅卯辰巳午未申酉戌亥]|[正腊一二三四五六七八九十]月.{1,3}日|[予余][^，。]"
    "|因[作赋度寄]|[作赋]此|兼怀|而.之"
)


def metre_of(text: str) -> list[int]:
    return [len(run) for run in RUN.findall(re.sub("[/“”‘’]", "", text))]


def _bare_score(metre: Sequence[int], *, is_even: bool, is_in_step: bool) -> float:
    """Of a line with no punctuation."""
    if is_even and metre[1:]:
        return 4 + is_in_step
    if is_in_step or metre[2:]:
        return 3 if is_in_step else 2.5
    return 0.5 if max(metre) < 10 else 1 if metre[0] in (20, 28, 40, 56) else -2


def verse_score(text: str, known: Knowledge, around: Sequence[str] = ()) -> float:
    """Above 0 it is likelier verse than prose. `around` are the lines next to it."""
    metre, has_stop = metre_of(text), bool(re.search(f"[{STOPS}]", text))
    if not metre or (max(metre) > 14 and has_stop):
        return UNLIKELY
    runs, modern = RUN.findall(text), len(MODERN.findall(text))
    if any(len(run) > 3 and run in known.verses for run in runs) and not re.search("[：的]", text):
        return 8 if has_stop or metre[1:] else 4
    neighbours = [set(metre_of(each)) for each in around]
    is_even = len(set(metre)) == 1 and 3 <= metre[0] <= 7
    is_in_step = is_even and set(metre) in neighbours and metre[0] > 3
    if not has_stop:
        return _bare_score(metre, is_even=is_even, is_in_step=is_in_step) - 3 * modern
    score = 6 if is_even and (metre[1:] or is_in_step) else 4 if text[-1] in f"{STOPS}”」" else 2
    if is_even:
        return score - 25 * modern / max(sum(metre), 8)
    ends = [each[-1] for each in re.findall(f"[{HAN}]+(?=[。！？])", "".join([text, *around]))[:3]]
    rhymes = len(set(ends)) > len(set(map(known.rhyme, ends)))
    breaks_step = bool(neighbours[1:]) and all(each in ({5}, {7}) for each in neighbours)
    prose = (12 * len(_COLLOQUIAL.findall(text)) + 50 * modern) / max(sum(metre), 8)
    flaws = (
        sum(length > 9 for length in metre)
        + breaks_step
        + 2 * bool(re.match("[^，。]{2,6}：(?![“‘])", text))
    )
    return score + rhymes - prose - 2 * flaws


def retells(text: str, above: Sequence[str]) -> bool:
    """Whether it says a line above again at greater length, as a rendering does."""
    metre = metre_of(text)
    if max(metre, default=0) < 8 and not (_COLLOQUIAL.search(text) or MODERN.search(text)):
        return False
    share = 0.33 if max(metre, default=0) > 7 else 0.55
    return any(_shares(text, each, share) for each in above)


def _shares(text: str, verse: str, share: float) -> bool:
    """Whether the text is longer than the verse, and has this share of its characters."""
    own, said = ("".join(RUN.findall(each)) for each in (verse, text))
    return 6 < len(own) < 0.8 * len(said) and len({*own} & {*said}) >= share * len(own)


def preface_signs(text: str, above: Sequence[str]) -> int:
    """A preface tells when and why the poem was written, in clauses of no one length."""
    if len(lengths := set(metre_of(text))) < 2 or max(lengths) < 6 or "兮" in text:
        return 0
    is_announced = any("序" in each[-9:] and each[-1] not in STOPS for each in above)
    return len(_PREFACE.findall(text)) + 2 * is_announced


def misfits(lines: Sequence[str], known: Knowledge) -> Iterator[int]:
    """The places of the lines that may be prose, in a poem whose other lines keep one metre."""
    metres = [metre_of(ASIDE.sub("", each)) for each in lines]
    even = Counter(n for each in metres if len(set(each)) == 1 for n in each)
    length, count = max(even.items(), key=lambda each: each[1], default=(0, 0))
    odd = [
        at
        for at, each in enumerate(metres)
        if set(each) - {3, 5, 7}
        or _SCHOOL.search(lines[at])
        or (
            length not in each
            and any(_shares(lines[at], e, 0.4) for e in lines[max(at - 4, 0) : at])
        )
    ]
    if length not in (5, 7) or count < 4 or 2 * len(odd) > len(lines):
        return
    for at in odd:
        is_known = any(run in known.verses for run in RUN.findall(lines[at]))
        is_outside = odd == list(range(len(odd))) or odd[0] == len(lines) - len(odd)
        is_plain = _COLLOQUIAL.search(lines[at]) or MODERN.search(ASIDE.sub("", lines[at]))
        if not is_known and (is_plain or (is_outside and length not in metres[at][-1:])):
            yield at
