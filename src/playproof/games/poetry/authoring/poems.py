"""A sheet of poems, understood row by row: each one's couplets, blanks and distractors."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from playproof.games.poetry.authoring.asks import home_of, reopened, words_in
from playproof.games.poetry.authoring.couplets import clauses_of
from playproof.games.poetry.authoring.poem_item import GAP, MAX_TEXT, UNTITLED, Item
from playproof.games.poetry.authoring.poem_questions import (
    answered,
    as_written,
    for_distractors,
    in_order,
    places_of,
    with_proposals,
)
from playproof.games.poetry.authoring.proposals import Proposer
from playproof.games.poetry.own import PoemList
from playproof.grownups.reading.cells import one_line
from playproof.grownups.reading.sheet import Remark, Row, Sheet, by_row
from playproof.learning.sharing.lists import MAX_NAME

UNNAMED = "我的诗词"
MAX_ANSWERS = 200


class Understood(NamedTuple):
    items: Sequence[Item]
    """One for each row."""
    notes: Sequence[Remark]
    """About the whole list."""

    @property
    def remarks(self) -> list[Remark]:
        return [*self.notes, *(remark for item in self.items for remark in item.remarks)]

    @property
    def problem_rows(self) -> list[int]:
        return [item.row for item in self.items if not item.is_usable]

    @property
    def unconfirmed(self) -> int:
        """How many questions of the usable rows were proposed, in whole or in part."""
        return sum(item.unconfirmed for item in self.items if item.is_usable)

    def result(self, name: str) -> PoemList | None:
        """The usable rows, confirmed or not; `None` if there are none."""
        own = listed(name, [item for item in self.items if item.is_usable])
        return own if own.poems else None


def listed(name: str, items: Sequence[Item]) -> PoemList:
    return PoemList(one_line(name)[:MAX_NAME].strip() or UNNAMED, tuple(i.poem for i in items))


def _with_text(item: Item, text: str, proposer: Proposer) -> Item:
    text = "\n".join(filter(None, map(one_line, text.splitlines())))
    return item._replace(
        text=text, couplets=proposer.couplets(text) if len(text) <= MAX_TEXT else ()
    )


def _completed(item: Item, proposer: Proposer) -> Item:
    """A missing text or title, from the bank if it has the poem."""
    if not item.text and (poem := proposer.poem_named(item.title, item.author)):
        item = _with_text(item, "\n".join(poem.lines), proposer)
        note = f"没有正文，已用题库里{poem.author}的《{poem.title}》补上。"
    elif item.title or not item.text:
        return item
    elif poem := proposer.poem_with(item.couplets):
        note = f"没有题目，已按题库补上《{poem.title}》。"
    else:
        note = f"没有题目，先叫它《{UNTITLED}》。"
    return item._replace(
        title=poem.title if poem else UNTITLED,
        author=item.author or (poem.author if poem else ""),
        notes=(*item.notes, Remark(item.row, note)),
    )


def plain_title(title: str) -> str:
    return re.sub("^《([^《》]*)》$", r"\1", one_line(title)).strip()


def read_row(row: Row, proposer: Proposer, notes: Sequence[Remark] = ()) -> Item:
    title, author, text, answer, distractors = (
        row.cells.get(column, "") for column in ("title", "author", "text", "answer", "distractors")
    )
    answers, gapped = words_in(answer), ""
    if answers and len(GAP.findall(text)) == len(answers):
        fillings = iter(answers)
        gapped, text = text, GAP.sub(lambda _: next(fillings), text)
    item = Item(row.number, plain_title(title), one_line(author), "", (), notes=tuple(notes))
    item = _completed(_with_text(item, text, proposer), proposer)
    if len(answers) > MAX_ANSWERS:
        fault = f"答案有 {len(answers)} 个，一行最多 {MAX_ANSWERS} 个。请分成几行。"
        return item._replace(notes=(*item.notes, Remark(row.number, fault, True)))
    if answers:
        answers = answers if gapped else list(dict.fromkeys(answers))
        return as_written(item, list(places_of(item, answers, gapped)), distractors, proposer)
    if words := words_in(distractors):
        return item._replace(asks=(for_distractors(item, words, proposer),))
    return item if any(item.text_faults()) else with_proposals(item, item.couplets, proposer)


def rewritten(old: Item, text: str, proposer: Proposer) -> Item:
    """With another text. A question follows its answers; only a proposal that lost them goes."""
    item = _with_text(old._replace(notes=()), text, proposer)
    fresh = [couplet for couplet in item.couplets if couplet not in old.couplets]
    asks = []
    for ask in old.asks:
        if ask.couplet in item.couplets:
            asks.append(ask)
            continue
        new = answered(item, ask.answers, home_of(ask.answers, fresh), proposer, ask.distractors)
        if ask.distractors:
            new = ask._replace(couplet=new.couplet, blanks=new.blanks)
        if new.couplet in fresh or ask.origin == "teacher" or ask.is_confirmed:
            asks.append(new)
    item = item._replace(asks=tuple(asks))
    if not any(item.text_faults()) and not any(ask.origin == "teacher" for ask in asks):
        unasked = [each for each in fresh if all(ask.couplet != each for ask in asks)]
        item = with_proposals(item, unasked, proposer)
    return in_order(item)


def reopen(own: PoemList) -> list[Item]:
    items = []
    for row, poem in enumerate(own.poems, 1):
        asks = tuple(map(reopened, poem.questions))
        known = {"".join(ask.couplet): ask.couplet for ask in asks}
        couplets = []
        for line in poem.lines:
            first, *rest = clauses_of(line) or [line]
            halves = (first, "".join(rest)) if first + "".join(rest) == line else (line, "")
            couplets.append(known.get(line, halves))
        text = "\n".join(poem.lines)
        items.append(Item(row, poem.title, poem.author, text, tuple(couplets), asks))
    return items


def read_sheet(sheet: Sheet, proposer: Proposer) -> Understood:
    earlier = by_row(sheet.remarks)
    items = []
    firsts: dict[object, int] = {}
    for row in sheet.rows:
        item = read_row(row, proposer, earlier.get(row.number, ()))
        first = firsts.setdefault(tuple(ask[:2] for ask in item.asks), item.row)
        if first != item.row and item.is_usable:
            note = Remark(item.row, f"和第 {first} 行的题一样，游戏里只会问一遍。")
            item = item._replace(notes=(*item.notes, note))
        items.append(item)
    return Understood(items, sheet.notes)
