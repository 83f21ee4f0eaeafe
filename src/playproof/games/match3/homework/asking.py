"""A round of homework: the game's own level, whose pause and result lead back to the homework."""

from htpy import Element, button, div, p

from playproof.core.errors import InputError
from playproof.core.markup import icon, layers
from playproof.core.packs import glyph_layer
from playproof.core.page import Input, Key, Layers, SpeechFailed, Tap
from playproof.core.randomness import stream
from playproof.core.replay import Replay
from playproof.games.match3.homework.dealing import HOMEWORK, next_level
from playproof.games.match3.homework.offer import Lesson, lesson_of, spelling_of
from playproof.games.match3.meaning_tiles import meaning_on
from playproof.games.match3.own import picture_address
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.spec import SPEC
from playproof.games.match3.ui import dialogs
from playproof.games.match3.ui.hud import stars
from playproof.games.match3.ui.levels import PlayableLevel, of_round
from playproof.games.match3.ui.parts import captioned_button, files_for
from playproof.games.match3.ui.play import Play
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.result import confetti, title_of
from playproof.homework.assignment import Part
from playproof.homework.offer import Asking, Card, Job, Texts
from playproof.learning.rounds import replay_in

_ADVICE = "单词要用耳朵听，请先打开声音。"
_BACK, _ONWARD, _DONE, _LEFT = "回作业", "接着做", "这些单词都听完了", "还剩 {} 个单词"
_COMING = "声音还在路上，等一等……"
_TELL_AFTER_MS, _LOOK_EVERY_MS = 1_000, 250


class _Round(Play):
    def __init__(
        self, job: Job, lesson: Lesson, level: PlayableLevel, so_far: Replay | None = None
    ) -> None:
        self._job, self._progress = job, job.learner.kept(Progress)
        self._failed: str | None = None
        self._waited_ms = 0
        super().__init__(job.device, self._progress, job.learner, level, lesson.books, so_far)
        self._glyphs = glyph_layer(each.title.id for each in lesson.books)
        job.device.voice.preload([each.clip for each in level.words])

    def _record(self, *, is_move: bool) -> None:
        """Its words differ each time, so it has no best result."""

    @property
    def _awaits_its_word(self) -> bool:
        """Whether the pop-up's word has neither begun nor failed."""
        word = self._device.voice.unsaid()
        return self._game.view().phase is Phase.QUESTION and word not in (None, self._failed)

    def _answer(self, option: int) -> None:
        """A word is asked only once, so it is not spent on a tap that came before its sound."""
        if not self._awaits_its_word:
            super()._answer(option)

    def elapse(self, ms: int) -> None:
        self._waited_ms = self._waited_ms + ms if self._awaits_its_word else 0
        super().elapse(ms)

    def due_in(self) -> int | None:
        due = super().due_in()
        return min(due, _LOOK_EVERY_MS) if due and self._awaits_its_word else due

    def handle(self, event: Input) -> bool:
        match event:
            case SpeechFailed(word):
                self._failed = word
                return not self.is_over and super().handle(event)
            case Tap("next") | Key(" " | "enter") if self.is_over:
                self.leave()
                self._job.end(True)
            case Tap("home"):
                self.leave()
                if self._game.view().tally.questions >= len(self._level.asks):
                    self.bookmark.drop()  # A board must not stand between a child and the rest.
                self._job.end(False)
            case Tap("mute") | Key("m"):
                self._progress.toggle_mute()
            case _:
                return not self.is_over and super().handle(event)
        return True

    def _draw_pause(self) -> Element:
        choices = [
            captioned_button("home", _BACK, "grid"),
            captioned_button("resume", "继续", "play", "primary"),
        ]
        return dialogs.draw_pause(self._pause_heading, choices=choices)

    def _dialog(self, view: View) -> Element | None:
        if not view.phase.is_over:
            return super()._dialog(view)
        asked = {each.id for each in self._level.words}
        left = sum(each not in asked for each in self._job.unasked)
        return dialogs.dialog(
            "result",
            "cheer" if self.is_won else "kind",
            title_of(view) if self.is_won else "没关系！",
            stars(view.orders_done),
            p(".prompt")[_LEFT.format(left) if left else _DONE],
            div(".choices")[
                button("#next.go", data_tap="next")[icon("play"), _ONWARD if left else _BACK]
            ],
            backdrop=self.is_won and confetti(),
        )

    def render(self) -> Layers:
        is_slow = self._waited_ms >= _TELL_AFTER_MS and self._awaits_its_word
        coming = p("#clip-coming", role="status")[_COMING] if is_slow else None
        return {**self._glyphs, **super().render(), **layers({"clip-coming": coming})}


def _taken_up(job: Job, lesson: Lesson) -> _Round | None:
    bookmark = job.learner.bookmark(HOMEWORK)
    stored = bookmark.take_up(job.device.today())
    if stored and job.resumes and stored.decided_on is None:
        try:
            replay = replay_in(stored.replay, SPEC)
            level = of_round(HOMEWORK, replay, stored.notes, job.learner, lesson.books)
            return _Round(job, lesson, level, replay)
        except InputError:
            bookmark.set_aside()
    bookmark.drop()
    return None


def _round_of(job: Job) -> _Round:
    lesson = lesson_of(job.part, job.texts)
    for book in lesson.books:  # The game then has these words for its review.
        job.learner.kept(Progress).note_opened(book.title.id)
    job.device.prefetch(files_for(each for each in lesson.words if each.id in job.unasked))
    if play := _taken_up(job, lesson):
        return play
    rng = stream(job.device.new_seed(), "decoys")
    play = _Round(job, lesson, next_level(lesson, job.unasked, job.withheld, rng))
    play.keep()
    return play


def _cards_of(part: Part, texts: Texts) -> list[Card]:
    return [
        Card(
            each.id,
            each.word,
            each.clip and f"../{part.game}/{each.clip}",
            picture_address(each.picture),
            each.meaning,
            is_written=bool(meaning_on(each.picture)),
        )
        for each in lesson_of(part, texts).words
    ]


ASKING = Asking(
    stylesheets=("parts.css", "hud.css", "board.css", "dialogs.css"),
    scripts=(),
    lends=("icons.svg", "mascot-", "pictures/", "speech/"),
    emblem="mascot-listen.svg",
    advice=_ADVICE,
    wording=(_ADVICE, _BACK, _ONWARD, _DONE, _LEFT, _COMING),
    round_of=_round_of,
    candidate_of=spelling_of,
    cards_of=_cards_of,
)
