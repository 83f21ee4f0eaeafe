"""A round of homework: the game's own run, whose pause and result lead back to the homework."""

from collections.abc import Sequence

from playproof.core.errors import InputError
from playproof.core.page import Input, Key, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.games.poetry import bank
from playproof.games.poetry.giveaways import share_a_line
from playproof.games.poetry.homework.offer import bank_in, lesson_of
from playproof.games.poetry.own import with_lists
from playproof.games.poetry.rules.numbers import QUESTIONS_PER_LEVEL
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.play import Play
from playproof.games.poetry.ui.progress import Progress
from playproof.games.poetry.ui.result import Epilogue
from playproof.homework.offer import Asking, Job

_ROUTE = "homework"
"""The name of the stored round."""


class _Run(Play):
    can_restart = False
    unasked: Sequence[str] = ()

    def _epilogue(self) -> Epilogue:
        view = self._game.view()
        reached = self.questions[: len(view.grades) + (view.phase == "lost")]
        left = len({*self.unasked} - {each.id for each in reached})
        label = f"继续，还有 {left} 题" if left else "完成"
        return Epilogue(("onward", label), notice=self._note(), stands_alone=False)


class _Round(StillScreen):
    def __init__(self, job: Job, desk: Desk, run: _Run) -> None:
        self._job, self._desk, self._run = job, desk, run
        run.title, run.unasked = "作业", job.unasked

    def handle(self, event: Input) -> bool:
        match event:
            case _ if self._run.ignores(event):
                return False
            case Tap("onward" | "leave" as command):
                self._run.leave()
                self._job.end(command == "onward")
            case Tap("mute") | Key("m"):
                self._desk.progress.toggle("muted")
            case _:
                return self._run.handle(event)
        return True

    def elapse(self, ms: int) -> None:
        self._run.elapse(ms)

    def due_in(self) -> int | None:
        return self._run.due_in()

    def render(self) -> Layers:
        return self._run.render()

    def replay(self) -> str:
        return self._run.replay()


def _next_group(questions: Sequence[Question]) -> list[Question]:
    """A teacher may ask one line twice. The second question waits for a later round."""
    group: list[Question] = []
    for question in questions:
        if len(group) < QUESTIONS_PER_LEVEL and not any(share_a_line(question, e) for e in group):
            group.append(question)
    return group


def _round_of(job: Job) -> _Round:
    own = job.part.own_list() if job.part.own else None
    whole = with_lists(bank_in(job.texts), [own] if own else [], own)
    desk = Desk(job.device, job.learner.kept(Progress), whole, job.learner)
    bookmark = job.learner.bookmark(_ROUTE)
    stored = bookmark.take_up(job.device.today())
    if stored and job.resumes and stored.decided_on is None:
        try:
            return _Round(job, desk, _Run.resumed(desk, _ROUTE, stored))
        except InputError:
            bookmark.set_aside()
    bookmark.drop()
    questions = (e for e in lesson_of(job.part, job.texts).questions if e.id in job.unasked)
    asked = [each.to_data() for each in _next_group(list(questions))]
    options = {"level": "review", "questions": asked}
    return _Round(job, desk, _Run(desk, _ROUTE, job.device.new_seed(), options))


ASKING = Asking(
    stylesheets=("../ink.css", "paper.css", "play.css", "pages.css", "library.css"),
    scripts=("measure.js",),
    lends=(bank.FILE, "icons.svg", "../grain", "lantern-", "../mountains", "scroll-", "shield"),
    emblem="lantern-lit.svg",
    advice="",
    wording=(),
    round_of=_round_of,
)
