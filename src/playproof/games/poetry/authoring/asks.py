"""One question of a teacher's poem while it can still be changed, and what is wrong with it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from playproof.games.poetry.authoring.couplets import Couplet
from playproof.games.poetry.authoring.lexicon import GENERAL
from playproof.games.poetry.authoring.proposals import Blank
from playproof.games.poetry.own import MAX_CANDIDATES, Blanked
from playproof.games.poetry.rules.question import PLACEHOLDER, filled
from playproof.grownups.files.remarks import cited
from playproof.grownups.files.values import HAN
from playproof.learning.sharing.lists import MAX_WORD

NOWHERE: Couplet = ("", "")
MOST_BLANKS = 2
_DIVIDER = re.compile(
    rf"[\s、,，;；/|。\x00-\x1f\x7f]+|(?<![A-Za-z])[A-HＡ-Ｈ][.．、:：](?=\s*[{HAN}])"
)


class Ask(NamedTuple):
    couplet: Couplet
    """`NOWHERE` while the poem lacks its answer."""
    blanks: tuple[Blank, ...]
    distractors: tuple[str, ...] = ()
    category: str = GENERAL
    origin: Literal["teacher", "bank", "proposed", "saved"] = "teacher"
    """Of its distractors."""
    is_confirmed: bool = True

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(blank.word for blank in self.blanks)

    @property
    def blanked(self) -> Blanked:
        text = "\n".join(self.couplet)
        for slot, blank in reversed(list(enumerate(self.blanks))):
            shift = blank.start >= len(self.couplet[0])
            text = f"{text[: blank.start + shift]}{{{slot}}}{text[blank.end + shift :]}"
        line1, line2 = text.split("\n")
        return Blanked(
            line1, line2, self.answers, self.distractors, self.category, "", not self.is_confirmed
        )

    def faults(self) -> Iterator[str]:
        """Why it cannot be played."""
        answers, words = self.answers, self.answers + self.distractors
        if not answers:
            yield "还没有选好要挖空的字词，请填上答案。"
        elif self.couplet == NOWHERE:
            yield f"正文里找不到答案{cited(answers)}，请改正答案或正文。"
        elif len(answers) > MOST_BLANKS:
            yield f"一道题最多挖 {MOST_BLANKS} 个空，现在有{cited(answers)}。"
        elif len(set(answers)) < len(answers):
            yield f"两个空的答案都是{cited(answers[:1])}，请只留一个。"
        elif not self.distractors:
            yield f"{cited(answers)}还没有干扰项，请写上几个，用顿号隔开。"
        elif same := [each for each in self.distractors if each in answers]:
            yield f"干扰项{cited(same)}就是答案，请换掉。"
        elif len(words) > MAX_CANDIDATES:
            most = MAX_CANDIDATES - len(answers)
            yield f"{cited(answers)}有 {len(self.distractors)} 个干扰项，最多 {most} 个。"
        elif long := [each for each in words if len(each) > MAX_WORD]:
            yield f"{cited(long)}太长了：一个选项最多 {MAX_WORD} 个字。"

    def doubts(self, heading: str) -> Iterator[str]:
        """What makes it too easy. The game shows the poem's `heading` beside it."""
        text, lengths = "".join(self.couplet), set(map(len, self.answers))
        if odd := [each for each in self.distractors if len(each) not in lengths]:
            yield f"干扰项{cited(odd)}和答案的字数不一样，孩子一眼就能排除。"
        for answer in self.answers:
            if text.count(answer) > 1:
                yield f"答案{cited([answer])}在这两句里还有一处，孩子看得到。"
            elif answer in heading:
                yield f"题目或作者里就有答案{cited([answer])}，孩子看得到。"


def words_in(cell: str) -> list[str]:
    return list(filter(None, (each.strip('“”"‘’「」') for each in _DIVIDER.split(cell))))


def reopened(question: Blanked) -> Ask:
    line1, line2, answers, distractors, category, _, is_proposed = question
    text = line1 + line2
    blanks = tuple(
        Blank(len(filled(text[: found.start()], answers)), answer)
        for found, answer in zip(PLACEHOLDER.finditer(text), answers, strict=True)
    )
    couplet = filled(line1, answers), filled(line2, answers)
    return Ask(couplet, blanks, distractors, category, "saved", not is_proposed)


def located(answers: Sequence[str], couplet: Couplet) -> tuple[Blank, ...]:
    """Empty unless the couplet has room for every one."""
    text, blanks = "\n".join(couplet), []
    for answer in answers:
        if (start := text.find(answer)) < 0:
            return ()
        text = text.replace(answer, "\n" * len(answer), 1)
        blanks.append(Blank(start - (start > len(couplet[0])), answer))
    return tuple(sorted(blanks))


def home_of(answers: Sequence[str], couplets: Sequence[Couplet]) -> Couplet:
    """The first couplet that has them; if it can be, one that does not show them again."""
    homes = [each for each in couplets if located(answers, each)]
    fair = (each for each in homes if all("".join(each).count(word) == 1 for word in answers))
    return next(fair, homes[0] if homes else NOWHERE)


def toggled(ask: Ask, place: int) -> tuple[Blank, ...]:
    """The blanks after a tap on a character: beside a blank it joins it, and inside it leaves."""
    text = "".join(ask.couplet)
    for blank in ask.blanks:
        if blank.start - 1 <= place <= blank.end:
            if place in (blank.start - 1, blank.end):
                start, end = min(place, blank.start), max(place + 1, blank.end)
            else:
                start, end = (
                    (place + 1, blank.end) if place == blank.start else (blank.start, place)
                )
            others = [each for each in ask.blanks if each != blank]
            if not start < len(ask.couplet[0]) < end:
                others = [each for each in others if each.end <= start or end <= each.start]
                chosen = [Blank(start, text[start:end])] if start < end else []
                return tuple(sorted([*others, *chosen]))
    return (Blank(place, text[place]),)
