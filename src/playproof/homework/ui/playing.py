"""One round of one part, played by its game, with the first answers and the time noted."""

from collections.abc import Callable

from playproof.core.page import Device, Drag, Input, Key, Layers, Tap, Visibility
from playproof.core.screens import StillScreen
from playproof.homework.offer import Job, Texts, asking_of
from playproof.homework.ui.guest import Overheard, device_for, rebased
from playproof.homework.work import Work, written
from playproof.learning.evidence import Answer
from playproof.learning.learner import AWAY_AFTER_MS


class Playing(StillScreen):
    def __init__(
        self,
        device: Device,
        learner: Overheard,
        work: Work,
        place: int,
        texts: Texts,
        end: Callable[[bool], None],
        *,
        resumes: bool,
    ) -> None:
        """The part at this `place` must have something left to ask."""
        part = work.homework.parts[place]
        self.game, self.place = part.game, place
        self._device, self._learner, self._work = device, learner, work
        self._asking, self._rows = asking_of(part.game), {e.id: e for e in work.left(place)}
        self._ms = self._idle_ms = 0
        self._is_hidden = False
        learner.listener = self._note
        if part.own:  # Its items can then be reviewed, as after a link to the list itself.
            learner.shelf.add(part.own_list())
        withheld = {row.id for row in work.left() if row.game == part.game}
        guest = device_for(part.game, device)
        job = Job(guest, learner, part, texts, [*self._rows], withheld, resumes, end)
        self._round = self._asking.round_of(job)

    def _note(self, answer: Answer) -> None:
        if answer.is_own and (row := self._rows.pop(answer.item, None)):
            candidate = next(map(self._asking.candidate_of, answer.chosen), "")
            self._work.note(row, written(answer, candidate), self._device.today())
            self._write_time()

    def _write_time(self) -> None:
        if self._ms:
            self._work.spend(self._ms)
            self._ms = 0

    def leave(self) -> None:
        self._round.handle(Visibility(hidden=True))  # It pauses, and stores its place.
        self._device.voice.hush()
        self._write_time()
        self._learner.write_time()
        self._learner.listener = None

    def handle(self, event: Input) -> bool:
        match event:
            case Tap() | Drag() | Key():
                self._idle_ms = 0
                self._learner.stir()
            case Visibility(hidden):
                self._is_hidden = hidden
                self._write_time()
                self._learner.write_time()
        return self._round.handle(event)

    def elapse(self, ms: int) -> None:
        """Time stops counting while the page is hidden, and once the child seems to have left."""
        if not self._is_hidden:
            self._ms += max(0, min(ms, AWAY_AFTER_MS - self._idle_ms))
            self._idle_ms += ms
        self._round.elapse(ms)

    def due_in(self) -> int | None:
        return self._round.due_in()

    def render(self) -> Layers:
        return rebased(self.game, self._round.render())

    def replay(self) -> str | None:
        return self._round.replay()
