"""A list of couplets, each with its insight and its poem: for the result page and the books."""

from collections.abc import Iterable, Sequence

from htpy import Element, Node, div, li, ol, p, span

from playproof.core.markup import flag, icon, remembered
from playproof.core.page import Input, Tap
from playproof.games.poetry.giveaways import given_away, share_a_line
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import button
from playproof.games.poetry.ui.verse import draw_answered, draw_poem
from playproof.learning.evidence import Shown

_WITHHELD = "这一题还没有答。答过以后，就能在这里看到答案、诗意和全诗。"


def _row(
    question: Question, remark: str, is_kept: bool, hidden: tuple[str, ...], tool: str, poem: Node
) -> Element:
    """Its `tool` is `unfold`; or, while it is masked and has no insight either, `tell` or none."""
    insight = {"unfold": question.insight, "": _WITHHELD}.get(tool)
    chip = button(f"{tool} {question.id}", "chip", aria_expanded=flag(poem))
    return li(id=f"row-{question.id}")[
        p(".answered")[draw_answered(question, hidden)],
        p(".origin")[question.source, span(".remark")[remark] if remark else None],
        insight and p(".insight")[insight],
        div(".more")[
            tool and chip[icon("scroll"), "全诗" if tool == "unfold" else "看答案"],
            button(f"favourite {question.id}", "chip", aria_pressed=flag(is_kept))[
                icon("bookmark"), "已收藏" if is_kept else "收藏"
            ],
        ],
        poem,
    ]


_folded_row = remembered(_row)


class Couplets:
    def __init__(self, desk: Desk, *, takes_note: bool = True) -> None:
        """Unless it is a replay's, it `takes_note` of the answers that it shows."""
        self._desk, self._takes_note = desk, takes_note
        self._masked: dict[str, tuple[Question, str]] = {}
        self._unfolded: set[str] = set()

    def mask(self, question: Question, *, may_tell: bool) -> None:
        self._masked[question.id] = question, "tell" if may_tell else ""

    def _hidden(self, question: Question) -> tuple[str, ...]:
        """A masked answer is masked in the other rows that have its line too."""
        twins = (each for each, _ in self._masked.values() if share_a_line(each, question))
        return tuple(answer for each in twins for answer in each.answers)

    def _note(self, lines: Iterable[str], hidden: Sequence[str] = ()) -> None:
        if self._takes_note:
            self._desk.learner.note(map(Shown, given_away(self._desk.bank, lines, hidden)))

    def note_listed(self, questions: Sequence[Question]) -> None:
        masked = [answer for each in questions for answer in self._hidden(each)]
        if open_rows := [each for each in questions if not self._hidden(each)]:
            self._note(line for each in open_rows for line in (*each.lines, each.insight))
        if masked:
            self._note((line for each in questions for line in each.lines), masked)

    def handle(self, event: Input) -> bool:
        bank = self._desk.bank
        match event:
            case Tap("unfold", key) if key in bank.entries and key not in self._masked:
                self._unfolded ^= {key}
                self._note(bank.poems[bank.entries[key].poem].lines)
            case Tap("tell", key) if key in self._masked:
                question, _ = self._masked.pop(key)
                self._note([*question.lines, question.insight], self._hidden(question))
                self._desk.device.focus(f"unfold-{key}")
            case Tap("favourite", key) if key:
                self._desk.progress.toggle_favourite(key)
            case _:
                return False
        return True

    def _row(self, question: Question, remark: str) -> Node:
        bank, is_kept = self._desk.bank, question.id in self._desk.progress.book("favourites")
        _, tool = self._masked.get(question.id, (question, "unfold"))
        if question.id not in self._unfolded:
            return _folded_row(question, remark, is_kept, self._hidden(question), tool, None)
        poem = draw_poem(bank.poems[bank.entries[question.id].poem], question, masked=False)
        return _row(question, remark, is_kept, self._hidden(question), tool, poem)

    def draw(self, rows: Iterable[tuple[Question, str]]) -> Element:
        """Each question comes with a short remark, or none."""
        return ol(".couplets")[(self._row(*row) for row in rows)]
