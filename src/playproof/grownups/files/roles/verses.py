"""The role of each line of poems that are set out as in a book.

Each line has a score for each role that it could have, from its label, its metre, its rhyme, its
words and the bank. Each order of two roles has one too. The best reading of all the lines together
is taken, and a line is in doubt if a reading that gives it another role is nearly as good.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from playproof.grownups.files.roles import bylines
from playproof.grownups.files.roles.labels import role_named
from playproof.grownups.files.roles.metre import (
    ASIDE,
    MODERN,
    STOPS,
    UNLIKELY,
    metre_of,
    misfits,
    preface_signs,
    retells,
    verse_score,
)
from playproof.grownups.files.roles.shapes import DYNASTY, UNIT, is_pinyin, unnumbered
from playproof.grownups.files.values import HAN, RUN, Knowledge, Line, Piece

_Scores = dict[str, float]
FIELD = re.compile(
    r"(?:[\d一二三四五][.、] ?)?"
    r"(?:[【\[〔(（](.{1,8}?)[】\]〕)）][:：]?|([^:： ]{1,8}) ?(?:[:：]|$| )) ?(.*)",
    re.DOTALL,
)
_LABEL = f"【[^】]{{1,6}}】|[{HAN}]{{2,4}}[:：](?![^(（]*[)）])"
LABEL_WITHIN = re.compile(f"(?<![{HAN}【])(?={_LABEL})")
_OPENINGS = {"title": 0, "byline": 0, "part": 0, "poem": 0}
_ABOVE_VERSE = {"text": 1, "part": 0, "title": -2, "preface": -1}
_FOLLOWS: Mapping[str, Mapping[str, float]] = {
    "start": {"title": 0, "byline": 0, "poem": 0, "author": -2, "text": -1, "preface": -1},
    "title": {**_ABOVE_VERSE, "author": 1, "dynasty": 1, "text": 0, "byline": -2},
    "byline": {**_ABOVE_VERSE, "byline": -1},
    "dynasty": {"author": 2, "text": 0, "title": -1, "byline": -1},
    "author": {**_ABOVE_VERSE, "part": 1, "dynasty": 1, "title": -1},
    "part": {**_ABOVE_VERSE, "author": 0},
    "preface": {**dict.fromkeys(_OPENINGS, -2), "preface": 0, "text": -0.5, "author": -1},
    "text": {**_OPENINGS, "text": 1, "aside": -1, "author": -2, "source": 0},
    "source": {**_OPENINGS, "text": 0, "aside": -1},
    "poem": {"poem": 1, "title": 0, "byline": 0, "aside": -1, "text": -1},
    "aside": {**_OPENINGS, "aside": 0.5, "text": -3, "author": -1},
    "label": {"commentary": 2, "title": -4, "byline": -4},
    "commentary": {**dict.fromkeys(_OPENINGS, -1), "commentary": 0, "author": -3},
}
_CERTAIN, _NEARLY = 30, 1.2
_ROLES = {"byline": "title", "source": "title"} | dict.fromkeys(
    ("preface", "aside", "label", "commentary"), "note"
)


def field_of(text: str) -> tuple[str, str] | None:
    """The role that a label such as `作者：` or `【译文】` names, and what follows the label."""
    if not ((found := FIELD.fullmatch(text)) and (role := role_named(found[1] or found[2]))):
        return None
    role = {"meaning": "rendering", "category": "note"}.get(role, role)
    return None if role in ("word", "picture", "speech", "phonetics") else (role, found[3])


def _as_heading(line: Line, text: str, known: Knowledge) -> _Scores:
    """The scores of a line as a title, a poet, or both."""
    name, is_heading = bylines.bare(unnumbered(text)), line.look == "heading"
    by, title, _ = bylines.byline(name, known)
    plain = re.sub("[《》]", "", ASIDE.sub("", title)).strip()
    marks = 5 * title.startswith("《") + 4 * is_heading + 3 * (unnumbered(text) != text)
    if len(name) > 100 + 50 * (by > 3) or (
        re.search("[。；？！]|[，,、]$", plain) and not (by > 3 and marks)
    ):
        return {}
    marks += (line.look == "apart") + 3 * (plain in known.titles) + 2 * ("·" in plain)
    score = 2 + marks - len(plain) // 12 - 2 * len(MODERN.findall(plain[:12]))
    score -= 3 * (text[-1] in ":：" and not by and not title.startswith("《"))
    score -= 7 * bool(not by and re.match(r"\d+[、.].*：", text))  # It is a numbered note.
    if (poet := bylines.poet_score(name, known)) > 3:
        return {"author": poet + 3 * is_heading, "title": score - 3}
    poet = poet if poet and plain not in known.titles else UNLIKELY
    return {"byline": score + by - 1.5} if by else {"title": score, "author": poet}


def _scores(
    line: Line, texts: Sequence[str], at: int, known: Knowledge, *, has_stops: bool
) -> _Scores:
    """In a file whose verse `has_stops`, a line without one is seldom verse."""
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
    is_odd = (has_stops and plain[-1:] not in f"{STOPS}”」") or plain in known.titles
    verse = verse_score(plain, known, around) - 5 * retells(plain, texts[max(at - 12, 0) : at])
    marks = 2 * (line.look == "heading") + (name != text) + plain.startswith("《")
    scores: _Scores = {
        "commentary": 0.5,
        "aside": 0 if re.search("[，。：]", text) else -2,
        "text": verse - 3 * marks - 4 * (is_odd and not metre_of(plain)[1:]),
    }
    if re.fullmatch(f"[{bylines.BRACKETS}]?{DYNASTY}[{bylines.BRACKETS}]?", name):
        scores["dynasty"] = 6
    heading = _as_heading(line, text, known)
    if verse < 8 and name == text and (signs := preface_signs(plain, texts[max(at - 2, 0) : at])):
        scores["preface"] = min(7.5 * signs, 12)
    if text.startswith(("—", "--")) and (heading.keys() - {"title"} or "《" in text):
        scores["source"] = max(heading.values(), default=0) + 3
    if start := bylines.whole_poem(name, known):
        verse = verse_score(name[start:].partition("。")[0] + "。", known)
        scores["poem"] = 4 + verse if verse > 3 or not heading else UNLIKELY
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
    unusual = {"label": 0, "commentary": -_CERTAIN / 2}.get(following, UNLIKELY)
    return _FOLLOWS[role].get(following, unusual)


def _weigh_opening(texts: Sequence[str], scores: Sequence[_Scores]) -> None:
    """A paragraph's first line is of a kind with its second, or is the odd one above couplets."""
    if not (texts[1:] and "text" in scores[0]):
        return
    is_prose = texts[1][-1] in STOPS and scores[1].get("text", 0) < -2 and scores[0]["text"] < 6
    is_odd = len(texts) % 2 and len(set(map(len, texts))) == 1 and texts[0][-1] not in STOPS
    scores[0]["text"] -= 3 * is_prose + 5 * is_odd


def _likeliest(lines: Sequence[Line], known: Knowledge) -> Iterator[Piece]:
    read = [line for line in lines if not is_pinyin(line.text)]
    texts = [known.simplified(line.text) for line in read]
    has_stops = 3 * sum(each[-1:] in STOPS for each in texts) >= len(texts)
    scores = [_scores(line, texts, n, known, has_stops=has_stops) for n, line in enumerate(read)]
    for own in (each for each in scores if "aside" in each):
        own.setdefault("preface", own["aside"])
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


def pieces_of(lines: Sequence[Line], known: Knowledge) -> Iterator[Piece]:
    for _, group in groupby(_likeliest(lines, known), lambda e: e.role in ("title", "part")):
        pieces = list(group)
        verse = [each for each in pieces if each.role == "text"]
        odd = {verse[at] for at in misfits([known.simplified(each.text) for each in verse], known)}
        for each in pieces:
            yield each._replace(likeness="text note", rival="note") if each in odd else each
