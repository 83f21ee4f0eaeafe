"""One level, or one review."""

from collections.abc import Mapping, Sequence

from playproof.core.game import Outcome
from playproof.core.messages import Action, Ended, Event, Refused, Scored, Wait
from playproof.core.randomness import stream
from playproof.core.timers import Timers
from playproof.games.poetry.rules import actions as do
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules import numbers, scoring
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.sheet import Sheet
from playproof.games.poetry.rules.view import Candidate, Phase, Verse, View

_ADVANCE, _RECOIL = "advance", "recoil"


class Poetry:
    def __init__(
        self,
        seed: int,
        level: int | None,
        questions: Sequence[Question],
        helped: Sequence[str] = (),
    ) -> None:
        """`helped` has the questions that had a hint or a miss before the round was restarted."""
        self._helped = helped
        self._level = level
        self._questions = questions
        self._rng = stream(seed, "candidates")
        self._sheet = self._new_sheet(questions[0])
        self._timers = Timers()
        self._phase: Phase = "asking"
        self._paused = False
        self._grades: tuple[scoring.Grade, ...] = ()
        self._last_award: scoring.Award | None = None
        self._lamps = numbers.LAMPS
        self._eliminations = numbers.ELIMINATIONS
        self._score = self._combo = self._best_combo = self._shields = self._mistakes = 0
        self._elapsed_ms = 0

    @property
    def options(self) -> Mapping[str, object]:
        questions = [question.to_data() for question in self._questions]
        helped = {"helped": list(self._helped)} if self._helped else {}
        return {"level": self._level or "review", "questions": questions, **helped}

    def _new_sheet(self, question: Question) -> Sheet:
        sheet = Sheet(question, self._rng)
        sheet.helped = question.id in self._helped
        return sheet

    @property
    def _is_over(self) -> bool:
        return self._phase in ("won", "lost")

    def act(self, action: Action) -> Sequence[Event]:
        if reason := self._objection(action):
            return [Refused(reason)]
        sheet = self._sheet
        match action:
            case Wait(ms):
                return [] if self._paused else self._wait(ms)
            case do.Choose(candidate):
                return self._choose(sheet.candidates[candidate])
            case do.Select(slot):
                sheet.select(slot)
            case do.Move():
                sheet.move()
            case do.Eliminate():
                self._eliminations -= 1
                sheet.eliminate()
                return [did.Eliminated(sheet.eliminated)]
            case do.Open(panel):
                sheet.panel, sheet.helped = panel, True
                self._timers.cancel(_ADVANCE)
                return [] if self._phase == "solved" else [did.Helped(panel)]
            case do.Close():
                sheet.panel = None
                self._start_advance()
            case do.Next():
                return [self._advance()]
            case do.Pause() | do.Resume():
                self._paused = not self._paused
        return []

    def _objection(self, action: Action) -> str | None:
        sheet = self._sheet
        if self._is_over:
            return "the level is over"
        match action:
            case Wait(ms):
                return "time cannot run backwards" if ms < 0 else None
            case do.Resume():
                return None if self._paused else "the game is not paused"
            case _ if self._paused:
                return "the game is paused"
            case do.Pause():
                return None
            case do.Open(panel) if panel not in do.PANELS:
                return "there is no such panel"
            case do.Open(panel):
                return "that panel is open" if panel == sheet.panel else None
            case do.Close():
                return None if sheet.panel else "no panel is open"
            case do.Next():
                is_held = self._phase == "solved" and sheet.panel
                return None if is_held else "no open panel is holding a solved question"
        return self._objection_to_answering(action)

    def _objection_to_answering(self, action: Action) -> str | None:
        sheet = self._sheet
        if self._phase != "asking":
            return "the answer has been judged"
        match action:
            case do.Choose(candidate) if 0 <= candidate < len(sheet.candidates):
                return sheet.objection(sheet.candidates[candidate])
            case do.Select(slot) if 0 <= slot < len(sheet.slots):
                return "that slot is selected" if slot == sheet.selected else None
            case do.Move():
                return None if any(sheet.slots) else "no word is placed"
            case do.Eliminate() if not self._eliminations:
                return "the level's eliminations are used up"
            case do.Eliminate() if sheet.eliminated:
                return "eliminate works once a question"
            case do.Eliminate():
                return None if sheet.standing_distractors() else "only the answer is left"
        return "there is no such action, candidate or slot"

    def _choose(self, word: str) -> list[Event]:
        sheet = self._sheet
        placed = did.Placed(word, sheet.selected)
        sheet.place(word)
        if not sheet.is_full:
            return [placed]
        return [placed, *self._reward()] if sheet.is_solved else [placed, self._punish()]

    def _reward(self) -> list[Event]:
        question, grade = self._sheet.question.id, self._sheet.grade
        self._phase = "solved"
        self._grades += (grade,)
        self._combo += 1
        self._best_combo = max(self._best_combo, self._combo)
        self._last_award = award = scoring.award(grade, self._combo, self._lamps)
        self._score += sum(award)
        self._start_advance()
        events = [did.Solved(question, grade), Scored(sum(award), question)]
        if self._combo % numbers.COMBO_PER_SHIELD:
            return events
        self._shields += 1
        return [*events, did.ShieldEarned()]

    def _punish(self) -> Event:
        sheet, shielded = self._sheet, self._shields > 0
        self._phase = "wrong"
        self._mistakes += 1
        self._combo = 0
        if shielded:
            self._shields -= 1
        else:
            self._lamps -= 1
        sheet.tried += (sheet.slots,)
        self._timers.start(_RECOIL, numbers.RECOIL_MS)
        return did.Missed(sheet.question.id, tuple(filter(None, sheet.slots)), shielded)

    def _start_advance(self) -> None:
        if self._phase == "solved" and not self._sheet.panel:
            self._timers.start(_ADVANCE, numbers.ADVANCE_MS)

    def _advance(self) -> Event:
        if len(self._grades) == len(self._questions):
            self._phase = "won"
            return Ended(True)
        self._phase = "asking"
        self._sheet = self._new_sheet(self._questions[len(self._grades)])
        return did.Asked(self._sheet.question.id, self._sheet.candidates)

    def _wait(self, ms: int) -> list[Event]:
        events: list[Event] = []
        for stretch, timer in self._timers.advance(ms):
            self._elapsed_ms += stretch
            if timer == _ADVANCE:
                events.append(self._advance())
            elif timer == _RECOIL and self._lamps:
                self._phase = "asking"
                self._sheet.clear()
            elif timer == _RECOIL:
                self._phase = "lost"
                events.append(Ended(False))
            if self._is_over:
                break
        return events

    def legal_actions(self) -> Sequence[Action]:
        sheet = self._sheet
        every = [
            *map(do.Choose, range(len(sheet.candidates))),
            *map(do.Select, range(len(sheet.slots))),
            *map(do.Open, do.PANELS),
            *(do.Move(), do.Eliminate(), do.Close(), do.Next(), do.Pause(), do.Resume()),
        ]
        return [action for action in every if not self._objection(action)]

    def due_in(self) -> int | None:
        return None if self._paused else self._timers.due_in()

    def _candidate(self, word: str) -> Candidate:
        sheet = self._sheet
        if word in sheet.eliminated:
            return Candidate(word, "eliminated")
        if word in sheet.slots:
            return Candidate(word, "placed")
        return Candidate(word, "tried" if sheet.objection(word) else "free")

    def _verse(self) -> Verse:
        sheet, question = self._sheet, self._sheet.question
        return Verse(
            id=question.id,
            source=question.source,
            category=question.category,
            lines=(question.line1, question.line2),
            widths=tuple(map(len, question.answers)),
            slots=sheet.slots,
            selected=sheet.selected,
            candidates=tuple(map(self._candidate, sheet.candidates)),
            panel=sheet.panel,
            insight=question.insight if sheet.panel == "insight" else None,
            can_eliminate=not self._objection(do.Eliminate()),
            mistakes=len(sheet.tried),
        )

    @property
    def _stars(self) -> int:
        return scoring.stars(self._grades) if len(self._grades) == len(self._questions) else 0

    def view(self) -> View:
        return View(
            level=self._level,
            phase=self._phase,
            paused=self._paused,
            verse=None if self._paused else self._verse(),
            questions=len(self._questions),
            grades=self._grades,
            score=self._score,
            last_award=self._last_award,
            lamps=self._lamps,
            shields=self._shields,
            combo=self._combo,
            toward_shield=self._combo % numbers.COMBO_PER_SHIELD,
            eliminations=self._eliminations,
            stars=self._stars,
        )

    def outcome(self) -> Outcome:
        stats = {
            "mistakes": self._mistakes,
            "stars": self._stars,
            "solved": len(self._grades),
            "clean": self._grades.count("clean"),
            "best_combo": self._best_combo,
        }
        return Outcome(self._is_over, self._phase == "won", self._score, self._elapsed_ms, stats)
