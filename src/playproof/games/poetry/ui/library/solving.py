"""每日诗谜 on screen: taps fill a row, and each guess is saved as it is made."""

from playproof.core.markup import layers
from playproof.core.page import Input, Key, Layers, Stored, Tap, Visibility
from playproof.core.screens import StillScreen
from playproof.games.poetry.giveaways import given_away
from playproof.games.poetry.library import Library
from playproof.games.poetry.results import Attempt
from playproof.games.poetry.rules.numbers import DOUBLE_TAP_MS
from playproof.games.poetry.rules.puzzle import Puzzle
from playproof.games.poetry.ui.addresses import PUZZLE
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.effects import PLACED, guess_effect
from playproof.games.poetry.ui.library import riddle
from playproof.learning.evidence import Shown


class Solving(StillScreen):
    def __init__(self, desk: Desk, library: Library) -> None:
        """It stays with its day when midnight passes, until the child asks for the new one."""
        self._desk, self._library = desk, library
        self._open(desk.device.today())

    def _open(self, day: int) -> None:
        self._puzzle = Puzzle.of(self._library.calendar, day)
        self._riddle = riddle.Riddle.of(self._desk.bank, self._library, self._puzzle)
        self._resting_ms, self._is_copied, self._is_fresh = 0, False, False
        self._take(self._puzzle.after(*self._desk.progress.attempt_on(day).guesses))

    def _take(self, puzzle: Puzzle) -> None:
        self._puzzle, self._view = puzzle, puzzle.view()
        self._found, self._placed = self._view.found, dict[int, str]()
        self._cursor, self._remark = 0, ""
        if shown := self._riddle.verse_shown(puzzle):
            self._desk.learner.note(map(Shown, given_away(self._desk.bank, shown)))

    def _catch_up(self) -> bool:
        """Say whether another tab has guessed meanwhile."""
        self._desk.progress.refresh()
        latest = self._puzzle.after(*self._desk.progress.attempt_on(self._puzzle.day).guesses)
        if has_moved := latest.guesses != self._puzzle.guesses:
            self._take(latest)
        return has_moved

    @property
    def _aim(self) -> int | None:
        """The place that the next tile goes to."""
        empty = [at for at in range(self._view.length) if at not in self._found | self._placed]
        return next((at for at in empty if at >= self._cursor), next(iter(empty), None))

    def _put(self, character: str) -> None:
        """A child may spell out the whole line, or only what is missing from it."""
        if self._found.get(self._cursor) == character:
            self._cursor += 1
        elif (at := self._aim) is not None:
            self._placed[at], self._cursor = character, at + 1
        if not self._desk.progress.is_on("muted"):
            self._desk.device.play(PLACED)

    def _clear(self, at: int) -> None:
        self._placed.pop(at, None)
        self._cursor = at

    def _guess(self) -> None:
        if self._catch_up():
            return
        row = self._found | self._placed
        guess = "".join(row[at] for at in sorted(row))
        if guess in self._puzzle.guesses:
            self._remark = "这一句猜过了，换个排法试试"
        elif self._aim is not None:
            self._remark = f"还差 {self._view.length - len(row)} 个字"
        else:
            puzzle = self._puzzle.after(guess)
            self._desk.progress.keep_attempt(puzzle.day, Attempt(puzzle.guesses, puzzle.is_over))
            self._take(puzzle)
            self._resting_ms, self._is_fresh = DOUBLE_TAP_MS, True
            if not self._desk.progress.is_on("muted"):
                self._desk.device.play(guess_effect(self._view.rows[-1].marks, riddle.MARK_MS))

    def _play(self, event: Input) -> bool:
        match event:
            case Tap("put", character) if character in self._view.tiles:
                self._put(character)
            case Tap("place", at) if int(at) not in self._found:
                self._clear(int(at))
            case Tap("erase") | Key("backspace") if self._placed:
                self._clear([*self._placed][-1])
            case Tap("guess"):
                self._guess()
                return True
            case _:
                return False
        self._remark = ""
        return True

    def _other_day(self) -> int | None:
        """Today, if this is an earlier puzzle; or yesterday, if that one was left midway."""
        today = self._desk.device.today()
        if self._puzzle.day != today:
            return today
        earlier = self._desk.progress.attempt_on(today - 1)
        is_between = self._puzzle.is_over or not self._puzzle.guesses
        return today - 1 if is_between and earlier.guesses and not earlier.is_over else None

    def handle(self, event: Input) -> bool:
        match event:
            case Key("escape"):
                self._desk.device.go("")
            case Stored() | Visibility(hidden=False):
                self._catch_up()
            case Tap("other-day") if (day := self._other_day()) is not None:
                self._open(day)
            case Tap("copy") if self._puzzle.is_over:
                self._desk.device.copy("shared")
                self._is_copied = True
            case _:
                return not (self._puzzle.is_over or self._resting_ms) and self._play(event)
        return True

    def elapse(self, ms: int) -> None:
        self._resting_ms = max(0, self._resting_ms - ms)

    def due_in(self) -> int | None:
        return self._resting_ms or None

    def render(self) -> Layers:
        puzzle, is_resting = self._puzzle, bool(self._resting_ms)
        if puzzle.is_over:
            text = riddle.shared_text(puzzle, self._desk.device.address_of(f"./#{PUZZLE}"))
            tray = riddle.draw_ending(
                puzzle, text, is_copied=self._is_copied, is_resting=is_resting
            )
        else:
            remark = self._remark or self._riddle.remark(puzzle)
            tray = riddle.draw_tray(self._view, remark, self._aim is None, is_resting=is_resting)
        row = riddle.draw_row(self._view, self._placed, self._aim)
        parts = {
            "masthead": riddle.draw_head(puzzle, self._other_day(), self._desk.progress.notice),
            "riddle": self._riddle.draw(puzzle, row, is_fresh=self._is_fresh),
            "tray": tray,
        }
        return layers(parts)
