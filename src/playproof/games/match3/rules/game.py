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
from playproof.games.match3.rules import numbers, specials
from playproof.games.match3.rules.board import (
    CELLS,
    EDGE,
    HOLE,
    LOCK,
    RAINBOW,
    ROCKET,
    SPECIALS,
    Origins,
    around,
    deal,
)
from playproof.games.match3.rules.legality import legal_actions, objection
from playproof.games.match3.rules.locks import Locks
from playproof.games.match3.rules.orders import Order, next_kind
from playproof.games.match3.rules.questions import Purpose, Question, Questions
from playproof.games.match3.rules.shapes import SHAPES
from playproof.games.match3.rules.tally import Tally
from playproof.games.match3.rules.view import (
    Burst,
    Continues,
    Delivery,
    Pair,
    Phase,
    View,
    WordState,
)

_PHASE, _REMINDER, _CHEER, _THROTTLE = "phase", "reminder", "cheer", "throttle"
_SECOND, _SENTENCE = "second", "sentence"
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
    specials: bool = False
    """Whether long lines leave rockets and rainbows."""
    shape: str = ""
    pairs: bool = False
    """Whether some orders have two words."""
    sentence_ms: int = 0
    """If orders are spoken as sentences, how long the longest lasts."""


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

        self._board = deal(self._first_pieces(), self._tile_rng)
        self._origins: Origins = {}
        self._burst: Burst | None = None
        self._chain = 0
        self._miss: did.WrongClear | None = None  # what the swap under way is, unless it delivers
        self._passed_over: list[Order] = []

        self._order: Order | None = None
        self._second: Order | None = None  # while both words of an order of two are open
        self._pair: tuple[Order, ...] = ()
        self._spoken_last = 0
        self._last_ordered: int | None = None
        self._deliveries: list[tuple[Delivery, Order]] = []  # the first is being cheered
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

    def _first_pieces(self) -> dict[int, int]:
        """A level with special tiles starts with a rocket, so that every child gets to fire one."""
        holes = SHAPES[self._setup.shape] if self._setup.shape else ()
        locks = self._locks.first_places(holes)
        pieces = dict.fromkeys(holes, HOLE) | dict.fromkeys(locks, LOCK)
        if self._setup.specials:
            pieces[self._locks.place(locks, (*holes, *EDGE))] = ROCKET
        return pieces

    # The protocol

    @property
    def options(self) -> Mapping[str, object]:
        given = self._setup._asdict().items()
        kept = ((k, v) for k, v in given if v or k not in Setup._field_defaults)
        return {k: list(v) if isinstance(v, tuple) else v for k, v in kept}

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
            case do.SetOff(cell):
                self._set_off(cell)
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
        order, second = self._order, self._second
        glowing = second if second and second.glows and not (order and order.glows) else order
        return View(
            self._phase,
            self._paused,
            self._setup.words,
            self._board,
            self._origins,
            self._burst,
            self._heard,
            _THROTTLE in self._timers,
            glowing.kind if glowing and glowing.glows else None,
            order is not None,
            self._deliveries[0][0] if self._deliveries else None,
            self._score,
            self._moves_left,
            self._hammers,
            self._locks.regrowing,
            self._continues,
            self._question.popup() if self._question else None,
            self._tally,
            self._setup.decoys,
            self._view_of_pair() if self._pair else None,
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
            elif self._order and self._phase is not Phase.OFFER and not self._deliveries:
                self._tally = self._tally.after(stretch, order_ms=stretch)
            else:
                self._tally = self._tally.after(stretch)
            if timer == _PHASE:
                self._end_phase()
            elif timer == _REMINDER:
                self._timers.start(_REMINDER, numbers.REMIND_AFTER_MS)
                self._speak_again("reminder")
            elif timer == _SECOND and self._second:
                self._speak(self._second, "second")
            elif timer == _SENTENCE and self._order:
                self._order.is_mid_sentence = False
            elif timer == _CHEER:
                del self._deliveries[0]
                if self._deliveries:
                    self._cheer()
                elif self._phase is Phase.CHEER:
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
            self._timers.cancel(_SECOND)
            self._say_again = "resume"
        else:
            self._timers.release(_REMINDER)

    def _end_phase(self) -> None:
        if self._phase is Phase.INTRO:
            self._ask("opening")
        elif self._question:
            self._close(self._question)
        elif self._burst and self._burst.steps:
            self._bloom(self._burst)
        elif self._burst:
            self._fall(self._burst)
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
        self._timers.cancel(_SECOND)
        if isinstance(asked, Order):
            reason = "second" if asked.place and not asked.was_said else reason
            asked.was_said, self._spoken_last = True, asked.place
            if self._setup.sentence_ms and reason != "echo":
                self._timers.start(_SENTENCE, self._setup.sentence_ms + numbers.SENTENCE_GAP_MS)
            if self._second and asked is self._order:
                self._timers.start(_SECOND, numbers.WORD_MS + self._overrun(asked.kind))
        self._events.append(did.Spoke(word, reason))

    def _overrun(self, kind: int) -> int:
        return self._setup.overruns[kind] if self._setup.overruns else 0

    def _speak_again(self, reason: did.SpeechReason) -> None:
        if asked := self._asked():
            self._speak(asked, reason)

    def _go_unheard(self, word: str) -> list[Event]:
        asked, second = self._asked(), self._second
        if asked is self._order and second and word == self._setup.words[second.kind]:
            asked = second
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
        self._passed_over = [
            order for order in self._said() if order.heard and self._board.can_match(order.kind)
        ]
        has_excuse = self._second or self._order.is_mid_sentence
        self._miss = did.WrongClear(
            ordered=words[self._order.kind],
            cleared=tuple(words[kind] for kind in lines),
            mistake=bool(self._passed_over) and not has_excuse,
        )
        self._board = swapped
        self._events.append(did.Swapped(a, b))
        self._change_moves(-1, "swap")
        self._enter(Phase.SWAP, numbers.SWAP_MS, {a: b, b: a})

    def _pop(self, burst: Burst, ms: int | None = None) -> None:
        self._burst = burst
        self._events.append(did.Cleared(burst.cells, burst.cause, self._chain))
        self._enter(Phase.POP, ms or numbers.POP_MS)

    def _pop_lines(self, lines: Mapping[int, list[int]]) -> None:
        swapped = self._origins if self._phase is Phase.SWAP else ()
        left = specials.left_by(lines, swapped) if self._setup.specials else {}
        cells = tuple(sorted(cell for line in lines.values() for cell in line))
        self._pop(Burst(cells, "line", leaves=tuple(left.items())))
        for cell, special in left.items():
            self._events.append(did.SpecialMade(cell, specials.NAMES[special]))
        filled = [order for order in self._said() if order.kind in lines]
        for order in filled:
            if self._second:
                self._events.append(did.HalfFilled(with_other=len(filled) > 1))
            self._fill(order, tuple(lines[order.kind]))

    def _fall(self, burst: Burst) -> None:
        left = dict(burst.leaves)
        cleared = [cell for cell in burst.cells if cell not in left]
        self._board, origins = self._board.holding(left).collapsed(cleared, self._tile_rng)
        # A shaped board has fewer matches. More moves would help a guesser as much as a listener.
        if self._setup.shape and not self._board.lines():
            fresh = [cell for cell, origin in origins.items() if origin < 0]
            self._board = self._board.enriched(fresh, self._tile_rng)
        self._burst = None
        self._chain += 1
        self._enter(Phase.FALL, numbers.FALL_MS, origins)

    def _set_off(self, cell: int) -> None:
        burst = specials.burst_of(self._board, cell)
        self._pop(burst, specials.sweep_ms(burst))
        if rainbows := sum(self._board.cells[each] == RAINBOW for each in burst.cells):
            self._change_moves(rainbows * numbers.RAINBOW_REWARD, "rainbow")

    def _bloom(self, burst: Burst) -> None:
        assert burst.centre is not None
        rng = self._tile_rng
        self._board = self._board.refilled(burst.cells, rng).enriched(burst.cells, rng)
        self._burst = None
        self._enter(Phase.BLOOM, numbers.BLOOM_MS, dict.fromkeys(burst.cells, burst.centre))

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
            cell = self._locks.place(self._board.locks(), self._board.others())
            self._board = self._board.holding({cell: LOCK})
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
            number, heard = self._score + 1, self._setup.sound
            self._order = Order(number, next_kind(self._last_ordered, self._order_rng), heard)
            self._order.is_mid_sentence = bool(self._setup.sentence_ms)
            self._pair = ()
            if self._setup.pairs and number in numbers.PAIRED_ORDERS:
                kind = next_kind(self._order.kind, self._order_rng)
                self._second = Order(number, kind, heard, place=1)
                self._pair = (self._order, self._second)
            self._timers.start(_REMINDER, numbers.REMIND_AFTER_MS)
            self._speak(self._order, "order")
        elif self._say_again:
            self._speak(self._order, self._say_again)
        self._say_again = None

    def _said(self) -> list[Order]:
        """The open order's words, as far as they have been spoken."""
        return [order for order in (self._order, self._second) if order and order.was_said]

    def _view_of_pair(self) -> Pair:
        def state(order: Order) -> WordState:
            if order is not self._order and order is not self._second:
                return "filled"
            return "open" if order.heard else "silent"

        heard = tuple(self._setup.words[order.kind] for order in self._said() if order.heard)
        return Pair(heard, tuple(map(state, self._pair)), self._spoken_last)

    def _count_wrong_clear(self, order: Order, miss: did.WrongClear) -> None:
        order.wrong_clears += 1
        order.mistakes += miss.mistake
        self._events.append(miss)
        if not miss.mistake and (passed := self._passed_over):
            self._events.append(did.PassedOver(tuple(self._setup.words[e.kind] for e in passed)))
            for each in passed:
                each.mistakes += len(passed) > 1
        if order.wrong_clears == numbers.REMIND_AFTER_WRONG:
            self._say_again = "reminder"
        elif order.wrong_clears == numbers.GLOW_AFTER_WRONG and order.heard:
            self._events.append(did.Glowed("wrong_clears"))

    def _fill(self, order: Order, cells: tuple[int, ...]) -> None:
        """Of two words, the other stays open, and is said again once this one has been cheered."""
        self._order = self._order if order is self._second else self._second
        self._second = self._miss = None
        self._last_ordered = order.kind
        self._deliveries.append((Delivery(order.kind, cells, scores=False), order))
        if self._order:
            self._say_again = "resume"
            self._timers.start(_REMINDER, numbers.REMIND_AFTER_MS)
        else:
            self._deliveries = [(each._replace(scores=True), of) for each, of in self._deliveries]
            self._score += 1
            self._timers.cancel(_REMINDER)
            self._events.append(Scored(1, f"order-{order.number}"))
        self._grade(order, right=not order.mistakes)
        if len(self._deliveries) == 1:
            self._cheer()

    def _cheer(self) -> None:
        _, order = self._deliveries[0]
        cheer_ms = numbers.CHEER_MS + self._overrun(order.kind)
        self._timers.start(_CHEER, max(cheer_ms, self._timers.left(_SENTENCE)))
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
        self._order = self._second = None
        self._pair = ()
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
        self._timers.cancel(_SENTENCE)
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
            spared = (HOLE, *SPECIALS)
            blasted = (each for each in around(cell) if self._board.cells[each] not in spared)
            self._pop(Burst(tuple(blasted), "blast", cell))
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
