"""A list of couplets, each with its insight and its poem: for the result page and the books."""

from collections.abc import Iterable

from htpy import Element, Node, div, li, ol, p, span

from playproof.core.markup import flag, icon, remembered
from playproof.core.page import Input, Tap
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import button
from playproof.games.poetry.ui.verse import draw_answered, draw_poem

_WITHHELD = "这一题还没有答。答过以后，就能在这里看到答案、诗意和全诗。"


def _row(question: Question, remark: str, is_kept: bool, poem: Node, *, masked: bool) -> Element:
    """Masked, it has no insight and no poem either: before the answer, they are hints."""
    unfold = button(f"unfold {question.id}", "chip", aria_expanded=flag(poem))
    return li(id=f"row-{question.id}")[
        p(".answered")[draw_answered(question, masked=masked)],
        p(".origin")[question.source, span(".remark")[remark] if remark else None],
        (masked or question.insight) and p(".insight")[_WITHHELD if masked else question.insight],
        div(".more")[
            None if masked else unfold[icon("scroll"), "全诗"],
            button(f"favourite {question.id}", "chip", aria_pressed=flag(is_kept))[
                icon("bookmark"), "已收藏" if is_kept else "收藏"
            ],
        ],
        poem,
    ]


_folded_row = remembered(_row)


class Couplets:
    def __init__(self, desk: Desk, *, masks_unanswered: bool = False) -> None:
        self._desk = desk
        self._masks_unanswered = masks_unanswered
        self._unfolded: set[str] = set()

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("unfold", question):
                self._unfolded ^= {question}
            case Tap("favourite", question) if question:
                self._desk.progress.toggle_favourite(question)
            case _:
                return False
        return True

    def _row(self, question: Question, remark: str) -> Node:
        bank, is_kept = self._desk.bank, question.id in self._desk.progress.book("favourites")
        masked = self._masks_unanswered and self._desk.progress.is_unanswered(question.id)
        if masked or question.id not in self._unfolded or question.id not in bank.entries:
            return _folded_row(question, remark, is_kept, None, masked=masked)
        poem = draw_poem(bank.poems[bank.entries[question.id].poem], question, masked=False)
        return _row(question, remark, is_kept, poem, masked=False)

    def draw(self, rows: Iterable[tuple[Question, str]]) -> Element:
        """Each question comes with a short remark, or none."""
        return ol(".couplets")[(self._row(*row) for row in rows)]
