"""Categories that are written as headings: on a line of their own, or before a line's words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from playproof.grownups.lists.authoring import is_known_topic
from playproof.grownups.reading.cells import Line, cited, has_han, starts_latin, unnumbered
from playproof.grownups.reading.sheet import Remark, Row

_UNIT = re.compile(
    r"(?:unit|lesson|module|week|chapter|part|day|group) ?"
    r"(?:\d+|(?<= )(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)"
    r"|第.{1,3}(?:单元|[课周组天])",
    re.IGNORECASE,
)
_TOPIC = re.compile(
    "(?:Animal|Fruit|Food|Drink|Colou?r|Number|Toy|Vegetable|Sport|Job|Pet|Place|Action)s?"
    "|Family|Body|Clothes|Weather|School|Transport",
    re.IGNORECASE,
)
_MARKED = re.compile(r"#+ ?(.+)|【(.+)】[:：]?|(.+?) ?[:：]")
_LABELLED = re.compile(r"(?:【([^】]{1,30})】[:：]?|([^:：,]{1,30})[:：])[ ,]*(.+)")
_BETWEEN = re.compile(" ?[,;，；、|] ?")
_LONGEST = 40


class Sections(NamedTuple):
    lines: list[Line]
    """Without the headings."""
    categories: dict[int, str]
    """By the number of the line."""
    remarks: list[Remark]

    def applied(self, rows: Sequence[Row]) -> list[Row]:
        """A row's own category stands."""
        return [
            Row(row.number, {**row.cells, "category": self.categories[row.number]})
            if row.number in self.categories and not row.cells.get("category")
            else row
            for row in rows
        ]


def _name(heading: str) -> str:
    if found := _MARKED.fullmatch(heading):
        heading = next(filter(None, found.groups()))
    return re.sub("^[一二三四五六七八九十]+[、.] ?", "", unnumbered(heading.strip()))


def _is_topic(name: str) -> bool:
    return bool(is_known_topic(name) if has_han(name) else _TOPIC.fullmatch(name))


def _label_and_words(line: Line) -> tuple[str, list[str]] | None:
    if not (found := _LABELLED.fullmatch(",".join(line.filled))):
        return None
    label, rest = _name(found[1] or found[2]), found[3].rstrip("。.")
    words = [word for word in _BETWEEN.split(rest) if word]
    if len(words) == 1 and _is_topic(label) and len(rest.split()) > 2 and not has_han(rest):
        words = rest.split()
    # After a word and its meaning, more Chinese is more of the meaning: `run 跑，奔跑`.
    joined: list[str] = []
    for word in words:
        if starts_latin(word):
            joined.append(word)
        elif joined and has_han(joined[-1]):
            joined[-1] += f"，{word}"
        else:
            return None
    return (label, joined) if label and joined else None


def _labelled(lines: Sequence[Line]) -> dict[int, tuple[str, list[str]]]:
    """`水果：apple, pear`, unless the list is mostly of meanings, like `苹果：apple`."""
    found = {line.number: each for line in lines if (each := _label_and_words(line))}
    sure = sum(len(words) > 1 or _is_topic(label) for label, words in found.values())
    if 2 * sure < len(found):
        return {}
    return {
        number: (label, words)
        for number, (label, words) in found.items()
        # `Unit 2: Animals` is a heading.
        if len(words) > 1 or not (_UNIT.match(label) and words[0][0].isupper())
    }


def _is_chinese(text: str) -> bool:
    return has_han(text) and not re.search("[A-Za-z]", text)


def _heads(line: Line, below: Sequence[Line], *, is_expected: bool) -> bool:
    """A bare line may be a word or a meaning, so it must stand out from the two below."""
    text = line.cells[0]
    if len(line.cells) > 1 or len(text) > _LONGEST or not (name := _name(text)):
        return False
    if _UNIT.match(name):
        return True
    words = 0
    for each in below:
        count = sum(bool(re.search("[A-Za-z]", cell)) for cell in each.cells)
        if not count or _UNIT.match(_name(each.filled[0][:_LONGEST])):
            break
        words += count
    if not words:
        return False
    if _MARKED.fullmatch(text):
        return True
    if _is_chinese(name):
        return (is_expected or words > 1) if _is_topic(name) else (is_expected and words > 1)
    is_set_apart = name[0].isupper() and below[0].filled[0].islower() and not has_han(name)
    is_over_table = all(len(each.cells) > 1 or has_han(each.cells[0]) for each in below)
    return is_set_apart and is_expected and (_is_topic(name) or is_over_table)


def sections_of(lines: Sequence[Line], *, has_header: bool) -> Sections:
    """With no header, a first line that is the only heading is left to be the list's title."""
    labelled = {} if has_header else _labelled(lines)
    found = Sections([], {}, [])
    category = ""
    for place, line in enumerate(lines):
        below = lines[place + 1 : place + 3]
        is_over_label = bool(below) and below[0].number in labelled
        is_at_top = place == 0 or (place == 1 and _is_title(lines[0]))
        if line.number in labelled:
            category, words = labelled[line.number]
            found.lines.extend(Line(line.number, [word]) for word in words)
        elif not (place == 0 and is_over_label) and _heads(
            line, below, is_expected=is_at_top or bool(category)
        ):
            category = _name(line.cells[0])
            found.remarks.append(Remark(line.number, f"{cited([category])}当作了下面单词的类别。"))
            continue
        else:
            found.lines.append(line)
        if category:
            found.categories[line.number] = category
    is_title = not has_header and [each.row for each in found.remarks] == [lines[0].number]
    if not found.lines or (is_title and not labelled):
        return Sections(list(lines), {}, [])
    if labelled:
        names = dict.fromkeys(label for label, _ in labelled.values())
        found.remarks.append(Remark(None, f"行首的{cited(names)}当作了类别。"))
    return found


def _is_title(line: Line) -> bool:
    return len(line.cells) == 1 and (_is_chinese(line.cells[0]) or line.cells[0][0].isupper())
