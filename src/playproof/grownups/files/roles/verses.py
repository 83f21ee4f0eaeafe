"""The role of each line of poems that are set out as in a book.

Each line has a score for each role that it could have, from its label, its metre, its rhyme, its
words and the bank. Each order of two roles has one too. The best reading of all the lines together
is taken, and a line is in doubt if a reading that gives it another role is nearly as good.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from playproof.grownups.files.roles import bylines
from playproof.grownups.files.roles.labels import role_named
from playproof.grownups.files.roles.shapes import DYNASTY, UNIT, is_pinyin, unnumbered
from playproof.grownups.files.values import HAN, RUN, Knowledge, Line, Piece

_Scores = dict[str, float]
ASIDE = re.compile(
    rf"[(（][^()（）]*[{HAN}A-Za-z\d][^()（）]*[)）]|[①-⑳⑴-⒇]|[\[〔【]\d{{1,2}}[\]〕】]"
)
FIELD = re.compile(
    r"(?:[\d一二三四五][.、] ?)?"
    r"(?:[【\[〔(（](.{1,8}?)[】\]〕)）][:：]?|([^:： ]{1,8}) ?(?:[:：]|$| )) ?(.*)",
    re.DOTALL,
)
_LABEL = f"【[^】]{{1,6}}】|[{HAN}]{{2,4}}[:：](?![^(（]*[)）])"
LABEL_WITHIN = re.compile(f"(?<![{HAN}【])(?={_LABEL})")
_MODERN = re.compile(
    "[的们这吗呢]|没有|已经|什么|好像|一[个样起]|只有一|因为|可以|诗人|表达|描写|[：:]$|[A-Za-z\\d]"
)
_COLLOQUIAL = re.compile("[了着在是把被很也都就要到像那里]")
_OPENINGS = {"title": 0, "byline": 0, "part": 0, "poem": 0}
_ABOVE_VERSE = {"text": 1, "part": 0, "title": -2, "preface": -1}
_FOLLOWS: Mapping[str, Mapping[str, float]] = {
    "start": {"title": 0, "byline": 0, "poem": 0, "author": -2, "text": -1, "preface": -1},
    "title": {**_ABOVE_VERSE, "author": 1, "dynasty": 1, "text": 0, "byline": -2},
    "byline": {**_ABOVE_VERSE, "byline": -1},
    "dynasty": {"author": 2, "text": 0, "title": -1, "byline": -1},
    "author": {**_ABOVE_VERSE, "part": 1, "dynasty": 1},
    "part": {**_ABOVE_VERSE, "author": 0},
    "preface": {**_OPENINGS, "preface": 0, "text": -0.5, "author": -1},
    "text": {**_OPENINGS, "text": 1, "aside": -1, "author": -3},
    "poem": {"poem": 1, "title": 0, "byline": 0, "aside": -1, "text": -1},
    "aside": {**_OPENINGS, "aside": 0.5, "text": -3, "author": -1},
    "label": {"commentary": 2, "title": -4, "byline": -4},
    "commentary": {**dict.fromkeys(_OPENINGS, -1), "commentary": 0, "author": -3},
}
_STOPS = "，。！？；,.!?;"
_UNLIKELY, _CERTAIN, _NEARLY = -7, 30, 1.2
_ROLES = {"byline": "title"} | dict.fromkeys(("preface", "aside", "label", "commentary"), "note")


def field_of(text: str) -> tuple[str, str] | None:
    """The role that a label such as `作者：` or `【译文】` names, and what follows the label."""
    if not ((found := FIELD.fullmatch(text)) and (role := role_named(found[1] or found[2]))):
        return None
    role = {"meaning": "rendering", "category": "note"}.get(role, role)
    return None if role in ("word", "picture", "speech", "phonetics") else (role, found[3])


def _metre(text: str) -> list[int]:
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
    metre, has_stop = _metre(text), bool(re.search(f"[{_STOPS}]", text))
    if not metre or (max(metre) > 14 and has_stop):
        return _UNLIKELY
    runs, modern = RUN.findall(text), len(_MODERN.findall(text))
    if any(len(run) > 3 and run in known.verses for run in runs) and not re.search("[：的]", text):
        return 8 if has_stop or metre[1:] else 4
    neighbours = [set(_metre(each)) for each in around]
    is_even = len(set(metre)) == 1 and 3 <= metre[0] <= 7
    is_in_step = is_even and set(metre) in neighbours and metre[0] > 3
    if not has_stop:
        return _bare_score(metre, is_even=is_even, is_in_step=is_in_step) - 3 * modern
    score = 6 if is_even and (metre[1:] or is_in_step) else 4 if text[-1] in f"{_STOPS}”」" else 2
    if is_even:
        return score - 25 * modern / max(sum(metre), 8)
    ends = [each[-1] for each in re.findall(f"[{HAN}]+(?=[。！？])", "".join([text, *around]))[:3]]
    rhymes = len(set(ends)) > len(set(map(known.rhyme, ends)))
    breaks_step = bool(neighbours[1:]) and all(each in ({5}, {7}) for each in neighbours)
    prose = (12 * len(_COLLOQUIAL.findall(text)) + 50 * modern) / max(sum(metre), 8)
    flaws = sum(length > 9 for length in metre) + breaks_step + ("：" in text[:8])
    return score + rhymes - prose - 2 * flaws


def _retells(text: str, above: Sequence[str]) -> bool:
    """Whether it says a line above again at greater length, as a rendering does."""
    metre, said = _metre(text), set(text)
    if max(metre, default=0) < 8 and not (_COLLOQUIAL.search(text) or _MODERN.search(text)):
        return False
    share = 0.33 if max(metre, default=0) > 7 else 0.55
    verses = ("".join(RUN.findall(each)) for each in above)
    return any(
        6 < len(each) < 0.8 * sum(metre) and len(said.intersection(each)) >= share * len(each)
        for each in verses
    )


def _as_heading(line: Line, text: str, known: Knowledge) -> _Scores:
    """The scores of a line as a title, a poet, or both."""
    name, is_heading = bylines.bare(unnumbered(text)), line.look == "heading"
    by, title, _ = bylines.byline(name, known)
    plain = re.sub("[《》]", "", ASIDE.sub("", title)).strip()
    marks = 5 * title.startswith("《") + 4 * is_heading + 3 * (unnumbered(text) != text)
    if len(name) > 100 or (re.search("[。；？！]|[，,、]$", plain) and not (by > 3 and marks)):
        return {}
    marks += (line.look == "apart") + 3 * (plain in known.titles) + 2 * ("·" in plain)
    score = 2 + marks - len(plain) // 12 - 2 * len(_MODERN.findall(plain[:12]))
    score -= 3 * (text[-1] in ":：" and not by and not title.startswith("《"))
    if (poet := bylines.poet_score(name, known)) > 3:
        return {"author": poet + 3 * is_heading, "title": score - 3}
    return {"byline": score + by - 1.5} if by else {"title": score, "author": poet or _UNLIKELY}


def _scores(line: Line, texts: Sequence[str], at: int, known: Knowledge) -> _Scores:
    role, rest = field_of(text := texts[at]) or ("", "")
    if role in ("note", "rendering", "pinyin"):
        return {"commentary": _CERTAIN, "aside": _CERTAIN - 1} if rest else {"label": _CERTAIN}
    if role in ("title", "author", "dynasty", "text"):
        return {role: _CERTAIN}
    plain = LABEL_WITHIN.split(ASIDE.sub("", name := unnumbered(text)).strip(), 1)[0] or name
    if not RUN.search(name) or (UNIT.match(name) and len(name) < 30):
        return {"aside": 0, "commentary": 0}
    if bylines.PART.fullmatch(name):
        return {"part": 5, "commentary": 0}
    around = [*texts[max(at - 1, 0) : at], *texts[at + 1 : at + 2]]
    is_odd = plain[-1:] not in _STOPS and all(each[-1:] in "。！？" for each in around)
    verse = verse_score(plain, known, around) - 5 * _retells(plain, texts[max(at - 12, 0) : at])
    marks = 2 * (line.look == "heading") + (name != text) + plain.startswith("《")
    scores: _Scores = {
        "commentary": 0.5,
        "aside": 0 if re.search("[，。：]", text) else -2,
        "text": verse - 3 * marks - 3 * (is_odd and not _metre(plain)[1:]),
    }
    if re.fullmatch(f"[{bylines.BRACKETS}]?{DYNASTY}[{bylines.BRACKETS}]?", name):
        scores["dynasty"] = 6
    if not (heading := _as_heading(line, text, known)) and (at := bylines.whole_poem(name, known)):
        scores["poem"] = 4 + verse_score(name[at : name.find("。", at) + 1], known)
    return scores | heading


def _reach(scores: Sequence[_Scores], *, backwards: bool) -> list[_Scores]:
    """For each line and role, the best total of all the lines on one side of it."""
    totals: list[_Scores] = []
    before: _Scores = {} if backwards else {"start": 0}
    for own in reversed(scores) if backwards else scores:
        here = {
            role: max(
                (
                    total + (_step(role, other) if backwards else _step(other, role))
                    for other, total in before.items()
                ),
                default=0,
            )
            for role in own
        }
        totals.append(here)
        before = {role: total + own[role] for role, total in here.items()}
    return totals[::-1] if backwards else totals


def _step(role: str, following: str) -> float:
    """Only a label opens a commentary."""
    unusual = {"label": 0, "commentary": -_CERTAIN / 2}.get(following, _UNLIKELY)
    return _FOLLOWS[role].get(following, unusual)


def _weigh_opening(texts: Sequence[str], scores: Sequence[_Scores]) -> None:
    """A paragraph's first line is of a kind with its second, or is the odd one above couplets."""
    if not (texts[1:] and "text" in scores[0]):
        return
    is_prose = texts[1][-1] in _STOPS and scores[1].get("text", 0) < -2 and scores[0]["text"] < 6
    is_odd = len(texts) % 2 and len(set(map(len, texts))) == 1 and texts[0][-1] not in _STOPS
    scores[0]["text"] -= 3 * is_prose + 5 * is_odd


def pieces_of(lines: Sequence[Line], known: Knowledge) -> Iterator[Piece]:
    read = [line for line in lines if not is_pinyin(line.text)]
    texts = [known.simplified(line.text) for line in read]
    scores = [_scores(line, texts, n, known) for n, line in enumerate(read)]
    for own in (each for each in scores if "aside" in each):
        own["preface"] = own["aside"]
    starts = [n for n, line in enumerate(read) if n == 0 or line.look]
    for start, end in pairwise([*starts, len(read)]):
        _weigh_opening(texts[start:end], scores[start:end])
    sides = zip(
        scores, _reach(scores, backwards=False), _reach(scores, backwards=True), texts, strict=True
    )
    for line in lines:
        if is_pinyin(line.text):
            yield Piece(line.number, line.text, "pinyin", "pinyin")
            continue
        own, before, after, text = next(sides)
        ranked = sorted(((own[e] + before[e] + after[e], e) for e in own), reverse=True)
        (best, state), role = ranked[0], _ROLES.get(ranked[0][1], ranked[0][1])
        rivals = (_ROLES.get(each, each) for total, each in ranked if best - total < _NEARLY)
        rival = next((each for each in rivals if each != role), "")
        field = field_of(text) if own[state] >= _CERTAIN - 1 else None
        role = "rendering" if field and field[0] == "rendering" else role
        shown = (
            line.text[len(text) - len(field[1]) :]
            if field and role not in ("note", "rendering")
            else line.text
        )
        yield Piece(line.number, shown, role, f"{state} {rival}{' labelled' * bool(field)}", rival)
