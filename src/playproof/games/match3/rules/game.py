"""One level, from the opening question to the result.

Animations are phases that a timer ends. Whatever disturbs the board comes back to `_settle`,
which decides what happens next.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof.core.game import Outcome
from playproof.core.messages import Action, Ended, Event, Refused, Scored, Wait
from playproof.core.randomness import stream
from playproof.core.timers import Timers
from playproof.games.match3.rules import actions as do
from playproof.games.match3.rules import events as did
from playproof.games.match3.rules import numbers
from playproof.games.match3.rules.board import CELLS, Origins, around, deal
from playproof.games.match3.rules.legality import legal_actions, objection
from playproof.games.match3.rules.locks import Locks
from playproof.games.match3.rules.orders import Order, next_kind
from playproof.games.match3.rules.questions import Purpose, Question, Questions
from playproof.games.match3.rules.tally import Tally
from playproof.games.match3.rules.view import Burst, Continues, Delivery, Phase, View

_PHASE, _REMINDER, _CHEER, _THROTTLE = "phase", "reminder", "cheer", "throttle"
_CHANCES = len(numbers.CONTINUE_QUESTIONS)


class Setup(NamedTuple):
    level: str
    words: tuple[str, ...]
    moves: int
    sound: bool
    pictures: tuple[str, ...] = ()
    """A teacher's own, one a word or decoy. The rules only carry them into the replay."""
    asks: tuple[str, ...] = ()
    """The words that are each asked in a pop-up before the board is dealt."""
    decoys: tuple[str, ...] = ()
    """The other options of those pop-ups, two for each. Their kinds follow those of `words`."""
    overruns: tuple[int, ...] = ()
    """For each word, how long its clip goes on after `WORD_MS`. Empty if none does."""


class Match3:
    def __init__(self, seed: int, setup: Setup) -> None:
        self._setup = setup
        self._tile_rng = stream(seed, "tiles")
        self._order_rng = stream(seed, "orders")
        self._questions = Questions(
            stream(seed, "questions"), [*map(setup.words.index, setup.asks)]
        )
        self._locks = Locks(stream(seed, "locks"))
        self._timers = Timers()
        self._tally = Tally()
        self._events: list[Event] = []

        self._board = deal(self._locks.first_places(), self._tile_rng)
        self._origins: Origins = {}
        self._burst: Burst | None = None
        self._chain = 0
        self._miss: did.WrongClear | None = None  # what the swap under way is, unless it delivers

        self._order: Order | None = None
        self._last_ordered: int | None = None
        self._delivery: Delivery | None = None
        self._question: Question | None = None
        self._heard: str | None = None
        self._say_again: did.SpeechReason | None = None  # once the board is ready

        self._score = 0
        self._moves_left = setup.moves
        self._hammers = 0
        self._continues = Continues(_CHANCES)
        self._paused = False
        self._phase = Phase.INTRO
        self._timers.start(_PHASE, numbers.INTRO_MS)

    # The protocol

    @property
    def options(self) -> Mapping[str, object]:
        given = self._setup._asdict().items()
        return {k: list(v) if isinstance(v, tuple) else v for k, v in given if v != ()}

    def act(self, action: Action) -> list[Event]:
        if reason := objection(action, self.view()):
            return [Refused(reason)]
        self._events = []
        match action:
            case Wait(ms):
                self._wait(ms)
            case do.Swap(a, b):
                self._swap(a, b)
            case do.Hammer(cell):
                self._hammers -= 1
                self._pop(Burst((cell,), "hammer", cell))
            case do.OpenLock(cell):
                self._ask("lock", cell)
            case do.Answer(option):
                self._answer(option)
            case do.Listen():
                self._speak_again("replay")
            case do.TakeContinue():
                self._ask("continue")
            case do.GiveUp():
                self._end(won=False)
            case do.Pause():
                self._paused = True
            case do.Resume():
                self._paused = False
                self._speak_again("resume")
            case do.Unheard(word):
                return self._go_unheard(word)
        return self._events

    def view(self) -> View:
        order = self._order
        return View(
            self._phase,
            self._paused,
            self._setup.words,
            self._board,
            self._origins,
            self._burst,
            self._heard,
            _THROTTLE in self._timers,
            order.kind if order and order.glows else None,
            order is not None,
            self._delivery,
            self._score,
            self._moves_left,
            self._hammers,
            self._locks.regrowing,
            self._continues,
            self._question.popup() if self._question else None,
            self._tally,
            self._setup.decoys,
        )

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.view())

    def due_in(self) -> int | None:
        return None if self._paused else self._timers.due_in()

    def outcome(self) -> Outcome:
        stats = self._tally._asdict()
        duration = stats.pop("total_ms")
        stats["continues"] = _CHANCES - self._continues.chances
        won = self._phase is Phase.WON
        return Outcome(self._phase.is_over, won, self._score, duration, stats)

    # Time

    def _wait(self, ms: int) -> None:
        if self._paused:
            self._tally = self._tally.after(ms, paused_ms=ms)
            return
        for stretch, timer in self._timers.advance(ms):
            if self._question:
                self._tally = self._tally.after(stretch, popup_ms=stretch)
            elif self._order and self._phase is not Phase.OFFER:
                self._tally = self._tally.after(stretch, order_ms=stretch)
            else:
                self._tally = self._tally.after(stretch)
            if timer == _PHASE:
                self._end_phase()
            elif timer == _REMINDER:
                self._timers.start(_REMINDER, numbers.REMIND_AFTER_MS)
                self._speak_again("reminder")
            elif timer == _CHEER:
                self._delivery = None
                if self._phase is Phase.CHEER:
                    self._settle()
            if self._phase.is_over:
                return

    def _enter(self, phase: Phase, ms: int | None = None, origins: Origins | None = None) -> None:
        self._phase = phase
        self._origins = origins or {}
        if ms is not None:
            self._timers.start(_PHASE, ms)
        # The 12 seconds are order time: they stand still behind a pop-up or the offer.
        if self._question or phase is Phase.OFFER:
            self._timers.hold(_REMINDER)
            self._say_again = "resume"
        else:
            self._timers.release(_REMINDER)

    def _end_phase(self) -> None:
        if self._phase is Phase.INTRO:
            self._ask("opening")
        elif self._question:
            self._close(self._question)
        elif self._burst:
            self._board, origins = self._board.collapsed(self._burst.cells, self._tile_rng)
            self._burst = None
            self._chain += 1
            self._enter(Phase.FALL, numbers.FALL_MS, origins)
        elif lines := self._board.lines():
            self._pop_lines(lines)
        else:
            self._settle()

    # Speech

    def _asked(self) -> Order | Question | None:
        return self._question or (None if self._phase is Phase.OFFER else self._order)

    def _speak(self, asked: Order | Question, reason: did.SpeechReason) -> None:
        word = self._setup.words[asked.kind]
        self._heard = word if asked.heard else None
        self._timers.start(_THROTTLE, numbers.THROTTLE_MS)
        self._events.append(did.Spoke(word, reason))

    def _overrun(self, kind: int) -> int:
        return self._setup.overruns[kind] if self._setup.overruns else 0

    def _speak_again(self, reason: did.SpeechReason) -> None:
        if asked := self._asked():
            self._speak(asked, reason)

    def _go_unheard(self, word: str) -> list[Event]:
        asked = self._asked()
        if not asked or self._phase is Phase.FEEDBACK or word != self._setup.words[asked.kind]:
            return [Refused("that word is not being asked")]
        if not asked.heard:
            return []
        asked.heard = False
        self._heard = None
        return [did.Glowed("no_sound")]

    # The board

    def _change_moves(self, change: int, cause: did.MoveCause) -> None:
        self._moves_left += change
        self._events.append(did.MovesChanged(change, cause))
        if change < 0:
            self._tally = self._tally._replace(moves=self._tally.moves - change)
            self._locks.count_moves(-change)

    def _swap(self, a: int, b: int) -> None:
        assert self._order
        swapped = self._board.swapped(a, b)
        if not (lines := swapped.lines()):
            self._events.append(did.Bounced(a, b))
            self._enter(Phase.BOUNCE, numbers.BOUNCE_MS, {a: b, b: a})
            return
        words = self._setup.words
        self._miss = did.WrongClear(
            ordered=words[self._order.kind],
            cleared=tuple(words[kind] for kind in lines),
            mistake=self._order.heard and self._board.can_match(self._order.kind),
        )
        self._board = swapped
        self._events.append(did.Swapped(a, b))
        self._change_moves(-1, "swap")
        self._enter(Phase.SWAP, numbers.SWAP_MS, {a: b, b: a})

    def _pop(self, burst: Burst) -> None:
        self._burst = burst
        self._events.append(did.Cleared(burst.cells, burst.cause, self._chain))
        self._enter(Phase.POP, numbers.POP_MS)

    def _pop_lines(self, lines: Mapping[int, list[int]]) -> None:
        self._pop(Burst(tuple(sorted(cell for line in lines.values() for cell in line)), "line"))
        if self._order and self._order.kind in lines:
            self._fill(self._order, tuple(lines[self._order.kind]))

    def _settle(self) -> None:
        self._chain = 0
        if self._order and self._miss:
            self._count_wrong_clear(self._order, self._miss)
        self._miss = None
        if _CHEER in self._timers:
            self._enter(Phase.CHEER)
            return
        if self._score == numbers.ORDERS:
            self._end(won=True)
            return
        for _ in range(self._locks.take_due()):
            cell = self._locks.place(self._board.locks())
            self._board = self._board.locked(cell)
            self._events.append(did.LockGrew(cell))
        if self._board.is_dead():
            self._board, origins = self._board.reshuffled(self._tile_rng)
            self._events.append(did.Reshuffled())
            self._enter(Phase.SHUFFLE, numbers.SHUFFLE_MS, origins)
        elif self._moves_left > 0:
            self._hand_over()
        elif chances := self._continues.chances:
            self._continues = Continues(chances, numbers.CONTINUE_QUESTIONS[-chances])
            self._events.append(did.ContinueOffered(chances))
            self._enter(Phase.OFFER)
        else:
            self._end(won=False)

    # Orders

    def _hand_over(self) -> None:
        """Give the player the board, and a word to look for."""
        self._enter(Phase.READY)
        if self._order is None:
            self._last_ordered = next_kind(self._last_ordered, self._order_rng)
            self._order = Order(self._score + 1, self._last_ordered, self._setup.sound)
            self._timers.start(_REMINDER, numbers.REMIND_AFTER_MS)
            self._speak(self._order, "order")
        elif self._say_again:
            self._speak(self._order, self._say_again)
        self._say_again = None

    def _count_wrong_clear(self, order: Order, miss: did.WrongClear) -> None:
        order.wrong_clears += 1
        order.mistakes += miss.mistake
        self._events.append(miss)
        if order.wrong_clears == numbers.REMIND_AFTER_WRONG:
            self._say_again = "reminder"
        elif order.wrong_clears == numbers.GLOW_AFTER_WRONG and order.heard:
            self._events.append(did.Glowed("wrong_clears"))

    def _fill(self, order: Order, cells: tuple[int, ...]) -> None:
        self._order = None
        self._delivery = Delivery(order.kind, cells)
        self._score += 1
        self._timers.cancel(_REMINDER)
        self._timers.start(_CHEER, numbers.CHEER_MS + self._overrun(order.kind))
        self._events.append(Scored(1, f"order-{order.number}"))
        self._grade(order, right=not order.mistakes)
        self._speak(order, "echo")

    def _grade(self, asked: Order | Question, right: bool) -> None:
        self._tally = self._tally.with_answer(right, asked.heard)
        purpose = asked.purpose if isinstance(asked, Question) else "order"
        self._events.append(
            did.Answered(purpose, self._setup.words[asked.kind], right, asked.heard)
        )

    def _end(self, won: bool) -> None:
        if self._order:
            self._grade(self._order, right=False)
        self._order = None
        self._timers = Timers()
        self._enter(Phase.WON if won else Phase.LOST)
        self._events.append(Ended(won))

    # Pop-ups

    def _ask(self, purpose: Purpose, lock: int | None = None) -> None:
        questions, heard = self._questions, self._setup.sound
        is_opening = purpose == "opening"
        self._question = (
            questions.opening(heard) if is_opening else questions.draw(purpose, heard, lock)
        )
        self._enter(Phase.QUESTION)
        self._speak(self._question, "question")

    def _answer(self, option: int) -> None:
        question = self._question
        assert question
        question.picked = question.options[option]
        self._grade(question, question.right)
        self._speak(question, "answer")
        shown_ms = numbers.RIGHT_ANSWER_MS if question.right else numbers.WRONG_ANSWER_MS
        self._enter(Phase.FEEDBACK, shown_ms + self._overrun(question.kind))

    def _close(self, question: Question) -> None:
        self._question = None
        if question.purpose == "review":
            self._ask("opening")
        elif question.purpose == "opening":
            if question.right:
                self._hammers += 1
                self._events.append(did.HammerWon())
            self._enter(Phase.DEAL, numbers.DEAL_MS, {cell: cell - len(CELLS) for cell in CELLS})
        elif question.lock is not None:
            self._try_lock(question.lock, question.right)
        else:
            self._try_continue(question.right)

    def _try_lock(self, cell: int, right: bool) -> None:
        if right:
            self._locks.open_one()
            self._change_moves(numbers.LOCK_REWARD, "lock")
            self._pop(Burst(tuple(around(cell)), "blast", cell))
        else:
            self._change_moves(-numbers.LOCK_PENALTY, "lock")
            self._settle()

    def _try_continue(self, right: bool) -> None:
        chances, needed, streak = self._continues
        if right and streak + 1 < needed:
            self._continues = Continues(chances, needed, streak + 1)
            self._ask("continue")
            return
        self._continues = Continues(chances - 1)
        if right:
            self._change_moves(numbers.CONTINUE_REWARD, "continue")
        self._settle()
