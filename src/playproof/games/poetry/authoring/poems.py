"""Rows of poems, understood: each one's couplets, blanks and distractors."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from playproof.games.poetry import bank
from playproof.games.poetry.authoring.asks import NOWHERE, Ask, home_of, reopened, words_in
from playproof.games.poetry.authoring.couplets import Couplet, bare, clauses_of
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
from playproof.games.poetry.authoring.readings import Readings
from playproof.games.poetry.own import OwnPoem, PoemList
from playproof.games.poetry.rules.question import filled
from playproof.grownups.files.remarks import Remark
from playproof.grownups.files.values import Row, one_line
from playproof.grownups.lists.script import Script

MAX_ANSWERS = 200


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
    elif poem := proposer.poem_with(item.couplets, item.author):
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


def _read_row(row: Row, proposer: Proposer) -> Item:
    title, author, text, answer, distractors = (
        row.cells.get(column, "") for column in ("title", "author", "text", "answer", "distractors")
    )
    answers, gapped = words_in(answer), ""
    if answers and len(GAP.findall(text)) == len(answers):
        fillings = iter(answers)
        gapped, text = text, GAP.sub(lambda _: next(fillings), text)
    item = Item(row.number, plain_title(title), one_line(author), "", ())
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
    was, now = bare(old.text), bare(item.text)
    if len(was) == len(now):  # The teacher's pinyin stays with its places.
        item = item._replace(
            pinyin={now[was.find(k) :][: len(k)]: v for k, v in old.pinyin.items()}
        )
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


def _reopened(row: int, poem: OwnPoem) -> Item:
    asks = tuple(map(reopened, poem.questions))
    known = {"".join(ask.couplet): ask.couplet for ask in asks}
    couplets = []
    for line in poem.lines:
        first, *rest = clauses_of(line) or [line]
        halves = (first, "".join(rest)) if first + "".join(rest) == line else (line, "")
        couplets.append(known.get(line, halves))
    pinyin = {
        bare("".join(ask.couplet)): each.pinyin
        for ask, each in zip(asks, poem.questions, strict=True)
        if each.pinyin
    }
    return Item(
        row, poem.title, poem.author, "\n".join(poem.lines), tuple(couplets), asks, (), pinyin
    )


def _in_words(ask: Ask) -> str:
    question = ask.blanked
    verse = filled(question.line1 + question.line2, [f"【{each}】" for each in ask.answers])
    distractors = "、".join(ask.distractors) or "无"
    return f"{'' if ask.is_confirmed else '（建议）'}{verse}  干扰项：{distractors}"


class PoemMaker:
    def __init__(self, script: Script, bank_text: str) -> None:
        self.proposer = Proposer(loaded := bank.loads(bank_text), script)
        self._readings = Readings(loaded, script)

    @property
    def evidence(self) -> Mapping[str, Iterable[str]]:
        return self.proposer.evidence

    def read(self, row: Row) -> Item:
        item = _read_row(row, self.proposer)
        given = re.findall(r"[^\W\d]+", row.cells.get("pinyin", "").lower())
        # Any more syllables than the verse has characters belong to the title and the author.
        extra = len(given) - len(whole := bare(item.text))
        is_whole = given and extra in (0, len(bare(item.title)), len(bare(item.heading)))
        if is_whole:
            return item._replace(pinyin={whole: " ".join(given[extra:])})
        unused = [Remark(row.number, "拼音的个数和字数对不上，没有用它。")] * bool(given)
        return item._replace(notes=(*item.notes, *unused))

    def reopen(self, own: PoemList) -> list[Item]:
        return [_reopened(*each) for each in enumerate(own.poems, 1)]

    def pinyin_of(self, item: Item, couplet: Couplet) -> str:
        text = bare("".join(couplet))
        given = (
            e.split()[key.index(text) :][: len(text)]
            for key, e in item.pinyin.items()
            if text in key
        )
        return item.pinyin.get(text) or " ".join(next(given, ())) or self._readings.of(text)

    def compare(self, items: Sequence[Item]) -> Iterator[Remark]:
        firsts: dict[object, int] = {}
        for item in items:
            if (
                first := firsts.setdefault(tuple(ask[:2] for ask in item.asks), item.row)
            ) != item.row:
                yield Remark(item.row, f"和第 {first} 行的题一样，游戏里只会问一遍。")

    def _poem(self, item: Item) -> OwnPoem:
        questions = []
        for ask in item.asks:
            text, pinyin = "".join(ask.couplet), self.pinyin_of(item, ask.couplet)
            is_needed = pinyin != self._readings.couplets.get(bare(text))
            fits = len(pinyin.split()) == sum(map(str.isalnum, text))
            questions.append(ask.blanked._replace(pinyin=pinyin if is_needed and fits else ""))
        lines = tuple(map("".join, item.couplets))
        return OwnPoem(item.title or UNTITLED, item.author, lines, tuple(questions))

    def gather(self, items: Sequence[Item]) -> tuple[PoemList, list[str]]:
        own = PoemList("", tuple(map(self._poem, items)))
        has_guesses = any(each.pinyin for each in own.questions) and not all(
            e.pinyin for e in items
        )
        return own, [
            "题库以外的诗句，拼音是自动标的。多音字可能不对，点“修改”可以核对。"
        ] * has_guesses

    def describe(self, item: Item) -> tuple[list[str], dict[str, object]]:
        asks = [ask for ask in item.asks if ask.couplet != NOWHERE]
        questions = [
            dict(zip(ask.blanked._fields[:5], ask.blanked, strict=False))
            | {"pinyin": self.pinyin_of(item, ask.couplet), "proposed": not ask.is_confirmed}
            for ask in asks
        ]
        heading = f"{item.heading}  {''.join(item.text.splitlines())}"
        data = {"title": item.title, "author": item.author, "text": item.text}
        return [heading, *map(_in_words, asks)], {**data, "questions": questions}
