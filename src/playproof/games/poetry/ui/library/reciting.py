"""背这首, and the review of recited lines: taps become moves, and what happens is saved."""

from collections.abc import Sequence

from htpy import Node, div, p

from playproof.core.markup import layers
from playproof.core.page import Input, Key, Layers, Tap, Visibility
from playproof.core.screens import StillScreen
from playproof.games.poetry.bank import line_id
from playproof.games.poetry.giveaways import given_away
from playproof.games.poetry.library import Library
from playproof.games.poetry.own import OWN
from playproof.games.poetry.results import Stamp
from playproof.games.poetry.rules import recitation as rules
from playproof.games.poetry.rules.numbers import DOUBLE_TAP_MS
from playproof.games.poetry.rules.recitation import FADES, Place, Recitation, Round
from playproof.games.poetry.ui.addresses import ALBUM, PoemAddress
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.effects import STAMPED, recital_effect
from playproof.games.poetry.ui.library import recital
from playproof.games.poetry.ui.library.seals import impression
from playproof.games.poetry.ui.parts import button, link
from playproof.games.poetry.ui.review import TODAY, count_due, due_lines
from playproof.learning.evidence import Answer, Hint, Shown, Sign


class _Reciting(StillScreen):
    def __init__(self, desk: Desk, library: Library, key: str) -> None:
        self._desk, self._key = desk, key
        self._poem, self._page = desk.bank.poems[key], library.pages[key]
        self._passages = rules.passages(self._poem.lines, self._page.stanzas)
        self._wrong: int | None = None
        self._is_peeking = self._is_hidden = False
        self._resting_ms = DOUBLE_TAP_MS
        self._noted: range | None = None
        desk.learner.begin()

    def _begin(self, rounds: Sequence[Round], place: Place) -> None:
        self._recitation = Recitation(self._poem.lines, rounds, place)
        self._note_shown()

    @property
    def _passage(self) -> range:
        """The one on screen. Once a round is over, it is all that the round went through."""
        clause = self._recitation.clause
        lines = [clause.line] if clause else self._recitation.round.lines
        first, last = (next(x for x in self._passages if lines[n] in x) for n in (0, -1))
        return range(first.start, last.stop)

    def _note_shown(self) -> None:
        """All of a passage comes to be shown, which tells the answers to its questions."""
        if (passage := self._passage) != self._noted:
            self._noted, lines = passage, (self._poem.lines[n] for n in passage)
            self._desk.learner.note(map(Shown, given_away(self._desk.bank, lines)))

    def _due_questions_on(self, line: int) -> list[str]:
        entries, text = self._desk.bank.entries, self._poem.lines[line]
        ours = (
            entries[key].question
            for key in self._desk.learner.journal.due(self._desk.device.today())
            if key in entries and entries[key].poem == self._key
        )
        return [
            each.id
            for each in ours
            if all(
                whole in text
                for whole, blanked in zip(each.lines, (each.line1, each.line2), strict=True)
                if whole != blanked
            )
        ]

    def _signs(self, event: rules.Event) -> list[Sign]:
        match event:
            case rules.Rebuilt(line, is_recall=True):
                items = [line_id(self._key, line), *self._due_questions_on(line)]
                return [Answer(each, is_right=True, is_recited=True) for each in items]
            case rules.Slipped(line, is_lapse=True):
                return [Answer(line_id(self._key, line), is_right=False)]
            case rules.Peeked(line, is_hint=True):
                return [Hint(line_id(self._key, line))]
        return []

    def _follow(self, events: Sequence[rules.Event]) -> None:
        for event in events:
            if signs := self._signs(event):
                self._desk.learner.note(signs)
            if not self._desk.progress.is_on("muted") and (tones := recital_effect(event)):
                self._desk.device.play(tones)
        self._note_shown()
        if not self._recitation.clause:
            self._desk.learner.write_time()

    def _choose(self, tile: int) -> bool:
        clause = self._recitation.clause
        if self._resting_ms or not (events := self._recitation.choose(tile)):
            return False
        self._wrong = tile if isinstance(events[0], rules.Slipped) else None
        self._is_peeking = False
        if self._recitation.clause != clause:  # The rest of a double tap must not hit a new tile.
            self._resting_ms = DOUBLE_TAP_MS
        self._follow(events)
        return True

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("tile", tile):
                return self._choose(int(tile))
            case Tap("peek") | Key("i") if events := self._recitation.peek():
                self._is_peeking, self._wrong = not self._is_peeking, None
                self._follow(events)
            case Tap("pinyin") | Key("y"):
                self._desk.progress.toggle(self._desk.pinyin)
            case Key("escape"):
                self._desk.device.go(str(PoemAddress(self._key)), replace=True)
            case Visibility(hidden):
                self._is_hidden = hidden
            case _:
                return False
        return True

    def elapse(self, ms: int) -> None:
        self._resting_ms = max(0, self._resting_ms - ms)
        if self._recitation.clause and not self._is_hidden:
            self._desk.learner.spend(ms, 0 if self._is_peeking else ms)

    def due_in(self) -> int | None:
        return self._resting_ms or None

    def _steps(self) -> Node:
        """What stands under the title."""
        raise NotImplementedError

    def _ending(self) -> Node:
        """What takes the tiles' place once the round is over."""
        raise NotImplementedError

    def render(self) -> Layers:
        progress, recitation = self._desk.progress, self._recitation
        has_pinyin = bool(self._page.pinyin) and progress.is_on(self._desk.pinyin)
        syllables = self._page.pinyin.split() or [""] * len(recitation.characters)
        sheet = recital.Sheet(recitation, syllables, has_pinyin, self._is_peeking)
        below = (
            recital.draw_tiles(sheet, self._wrong, are_resting=bool(self._resting_ms))
            if recitation.clause
            else div("#tiles.ending", inert=bool(self._resting_ms))[self._ending()]
        )
        trouble = progress.notice or self._desk.learner.journal.notice
        parts = {
            "steps": recital.draw_head(self._key, self._poem, self._steps(), trouble),
            "recital": recital.draw_passage(sheet, self._poem, self._passage),
            "tiles": below,
        }
        return layers(parts)


class Learning(_Reciting):
    def __init__(self, desk: Desk, library: Library, key: str) -> None:
        super().__init__(desk, library, key)
        place = desk.progress.place_in(key) or Place(desk.device.new_seed())
        self._begin(rules.course(self._passages), place)
        self._is_first_time = False

    def _stamp(self) -> None:
        desk, stamp = self._desk, Stamp(self._desk.device.today())
        self._is_first_time = not desk.progress.knows_by_heart(self._key)
        if self._key.startswith(OWN):
            stamp = Stamp(stamp.day, self._page.seal, self._poem.title)
        desk.progress.note_by_heart(self._key, stamp)
        if not desk.progress.is_on("muted"):
            desk.device.play(STAMPED)

    def _follow(self, events: Sequence[rules.Event]) -> None:
        super()._follow(events)
        if self._recitation.is_by_heart:
            self._stamp()
        else:
            self._desk.progress.keep_place(self._key, self._recitation.place)

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("round" | "go-on", number):
                self._recitation.start(int(number))
                self._wrong, self._is_peeking, self._resting_ms = None, False, DOUBLE_TAP_MS
                self._follow(())
                return True
            case Visibility(hidden=False) if place := self._desk.progress.place_in(self._key):
                self._begin(self._recitation.rounds, place)  # Another tab may have gone on.
        return super().handle(event)

    def _steps(self) -> Node:
        return recital.draw_rounds(self._recitation.place.round, len(self._passages))

    def _ending(self) -> Node:
        recitation = self._recitation
        number, flaws = recitation.place.round, len(recitation.place.flawed)

        def way(to: int, label: str, *, is_main: bool = True) -> Node:
            is_focused = is_main and not self._resting_ms
            return button(f"go-on {to}", "main" if is_main else "plain", data_autofocus=is_focused)[
                label
            ]

        again = way(number, "再背一遍", is_main=False)
        if recitation.is_by_heart:
            done = link(
                str(PoemAddress(self._key)), "main", id="done", data_autofocus=not self._resting_ms
            )["完成"]
            words, album = self._page.seal, link(ALBUM, "plain", id="to-album")["看印谱"]
            earned = f"得了一方“{words}”印，已经盖在印谱里了。" if self._is_first_time else ""
            remark = earned or "快忘的时候，它会回到“今日复习”。"
            return recital.verdict("会背了", remark, [done, album, again], impression(words))
        if not recitation.round.is_blind:
            coming = (
                "下一遍一个字也不给看。"
                if recitation.round.fade == FADES - 1
                else "下一遍，字会再少一些。"
            )
            return recital.verdict("补全了", f"大声读一读。{coming}", [way(number + 1, "下一遍")])
        left = len(recitation.rounds) - number - 1
        onward = "连起来背" if left == 1 else "下一段"
        if not flaws:
            return recital.verdict(
                "这一段会背了", "一个字也没有错。", [way(number + 1, onward), again]
            )
        ways = [way(number, "再背一遍"), bool(left) and way(number + 1, onward, is_main=False)]
        return recital.verdict("就差一点", f"红色的 {flaws} 句还不熟。读一读，再背一遍。", ways)


class Reviewing(_Reciting):
    """It keeps no place: a line that has been answered is no longer due."""

    def __init__(self, desk: Desk, library: Library, key: str, lines: Sequence[int]) -> None:
        super().__init__(desk, library, key)
        self._begin([Round(lines, FADES)], Place(desk.device.new_seed()))

    @staticmethod
    def due_in_poem(desk: Desk, key: str) -> list[int]:
        return sorted(line for poem, line in due_lines(desk) if poem == key)

    def _steps(self) -> Node:
        return p(".caption")[f"今日复习 · 背 {len(self._recitation.round.lines)} 句"]

    def _ending(self) -> Node:
        flaws, more = len(self._recitation.place.flawed), count_due(self._desk)
        route, label = (TODAY, f"接着复习，还有 {more} 题") if more else ("", "完成")
        onward = link(route, "main", id="done", data_autofocus=not self._resting_ms)[label]
        remark = f"红色的 {flaws} 句还不熟，过些时候再背。" if flaws else "一个字也没有错。"
        return recital.verdict("温故知新", remark, [onward])
