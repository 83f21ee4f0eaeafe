"""Which screen shows. The address is the teacher's link throughout, so a reload loses nothing."""

from htpy import div, link

from playproof.core.errors import InputError
from playproof.core.page import Device, Fetched, Input, Layers, Page, Stored, Tap, Visibility, Visit
from playproof.core.screens import StillScreen
from playproof.homework.assignment import Homework, from_route
from playproof.homework.offer import asking_of
from playproof.homework.sheet import needs_of, sheet_of
from playproof.homework.ui.guest import Overheard, beside
from playproof.homework.ui.handing_in import HandingIn
from playproof.homework.ui.meeting import Meeting
from playproof.homework.ui.naming import Naming
from playproof.homework.ui.overview import Overview
from playproof.homework.ui.playing import Playing
from playproof.homework.ui.waiting import Waiting
from playproof.homework.work import Work, pupil_save
from playproof.learning.evidence import Shown
from playproof.learning.format_1 import upgrade
from playproof.learning.subject import every_subject, subject_of
from playproof.learning.ui.choosing_a_child import ChildRouter

_IN_A_ROUND = ".round"
"""It ends the address meanwhile, so that Back leaves the round and not the page."""
_NO_LINK = "这里还没有作业。请回到班级群，点老师发的链接，或者扫老师发的二维码。"
_UNFETCHED = "作业没有下载完整。请检查网络，再试一次。"


class _Router(ChildRouter[StillScreen]):
    def __init__(self, device: Device) -> None:
        self._screen = Waiting()
        self._homework: Homework | None = None
        self._work: Work | None = None
        self._styles: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        self._coming: set[str] = set()
        # These last as long as the page, since they may hold what storage has refused.
        self._works: dict[tuple[int, Homework], Work] = {}
        self._overheard: dict[tuple[int, str], Overheard] = {}
        super().__init__(device, every_subject()[0], asks=True)
        upgrade(self._store, every_subject(), device.today())

    def _welcome(self) -> None:
        self._leave_round()
        self._pupil = self._learner.kept(pupil_save)

    def _react(self, event: Input) -> bool:
        work, screen = self._work, self._screen
        is_in_a_part = isinstance(screen, Playing | Meeting)
        match event:
            case Visit(route) if is_in_a_part and route.endswith(_IN_A_ROUND):
                pass
            case Visit(route):
                self._open(route)
            case Fetched(path, text) if path in self._coming:
                self._coming.remove(path)
                self._texts |= {path: text} if text else {}
                if self._homework and not work and not self._coming:
                    self._begin(self._homework)
            case _ if is_in_a_part:
                return screen.handle(event)
            case Tap("retry") if not work:
                self._open(self._route)
            case Stored() | Visibility(hidden=False) if work and isinstance(screen, Overview):
                self._show(work)
            case Tap("rename") if work:
                self._ask_name(work)
            case Tap("carry-on") if work:
                self._play(work)
            case Tap("part", place) if work:
                self._play(work, int(place))
            case Tap("receipt", number) if work:
                self._hand_in(work, int(number))
            case Tap("again") if work:
                work.try_again()
                self._show(work)
            case _:
                return screen.handle(event)
        return True

    def _leave_round(self) -> None:
        if isinstance(left := self._screen, Playing):
            self._screen = Waiting()
            left.leave()

    def _open(self, route: str) -> None:
        self._leave_round()
        try:
            homework = from_route(route)
        except InputError as error:
            self._homework = self._work = None
            self._screen = Waiting(str(error) if route else _NO_LINK)
            return
        if homework != self._homework:
            self._styles = {}
        self._homework, self._work = homework, None
        if not (lacking := [e for e in needs_of(homework.parts) if e not in self._texts]):
            self._begin(homework)
            return
        self._screen = Waiting()
        for path in lacking:
            if path not in self._coming:
                self._coming.add(path)
                self._device.fetch(path)

    def _begin(self, homework: Homework) -> None:
        needs, child = needs_of(homework.parts), self._learner.profile
        if not self._texts.keys() >= set(needs):
            self._screen = Waiting(_UNFETCHED, can_retry=True)
            return
        if (key := (child.number, homework)) not in self._works:
            try:
                sheet = sheet_of(homework.parts, self._texts)
            except InputError as error:
                self._texts.clear()  # A Wi-Fi sign-in page may have come in a file's place.
                self._screen = Waiting(str(error), can_retry=bool(needs))
                return
            self._works[key] = Work(self._store, child, homework, sheet)
        self._work = self._works[key]
        self._show(self._work)

    def _show(self, work: Work) -> None:
        self._pupil.refresh()
        work.save.refresh()
        if not (name := self._pupil.data.name):
            self._ask_name(work)
        elif work.left():
            self._screen = Overview(work, self._learner.profile, name)
        else:
            self._hand_in(work, len(work.tries))

    def _hand_in(self, work: Work, number: int) -> None:
        child, name = self._learner.profile, self._pupil.data.name
        self._screen = HandingIn(self._device, work, child, name, number)

    def _ask_name(self, work: Work) -> None:
        child, earlier = self._learner.profile, self._pupil.data.name

        def named(name: str) -> None:
            self._pupil.update(lambda pupil: setattr(pupil, "name", name))
            if child.name in ("", earlier):  # Brothers and sisters then know their own faces.
                self._profiles.keep(child._replace(name=name))
                self._learner.profile = self._profiles.find(child.number) or child
            self._show(work)

        self._screen = Naming(work.homework, child, earlier, named)

    def _meeting(self, work: Work, place: int, learner: Overheard) -> Meeting | None:
        """Once a question has shown, listening to the pictures would be looking its answer up."""
        part, known = work.homework.parts[place], learner.journal.memories()
        if work.has_begun(place):
            return None
        new = {row.id: row for row in work.left(place) if row.id not in known}
        cards = [e for e in asking_of(part.game).cards_of(part, self._texts) if e.id in new]

        def meet(item: str) -> None:
            work.meet(new[item])
            learner.note([Shown(item)])

        def begin() -> None:
            work.begin(place)
            self._play(work, place)

        return Meeting(self._device.voice, cards, meet, begin) if cards else None

    def _play(self, work: Work, place: int | None = None) -> None:
        """That part if it has anything left, or else the first that has."""
        work.save.refresh()
        if not (left := work.left(place) or work.left()):
            self._show(work)
            return
        place, game, child = left[0].part, left[0].game, self._learner.profile
        if (key := (child.number, game)) not in self._overheard:
            subject = subject_of(game)
            self._overheard[key] = Overheard(self._device, self._store, child, subject, self._shelf)
        learner = self._overheard[key]
        self._screen = self._meeting(work, place, learner) or self._round(work, place, learner)
        if not self._route.endswith(_IN_A_ROUND):
            self._device.go(self._route + _IN_A_ROUND)

    def _round(self, work: Work, place: int, learner: Overheard) -> Playing:
        work.begin(place)
        game, job = work.homework.parts[place].game, f"{work.tries[-1].serial} {place}"
        resumes = self._pupil.data.rounds.get(game) == job
        playing = Playing(
            self._device, learner, work, place, self._texts, self._end_round, resumes=resumes
        )
        self._pupil.update(lambda pupil: pupil.rounds.update({game: job}))
        return playing

    def _end_round(self, goes_on: bool) -> None:
        work, played = self._work, self._screen
        assert work and isinstance(played, Playing)
        self._leave_round()
        if goes_on and work.left(played.place):
            self._play(work, played.place)
        else:
            self._show(work)

    def _stylesheets(self, playing: str) -> str:
        """Both games' are fetched ahead, and only those of the one being played apply."""
        if playing not in self._styles:
            games = sorted({each.game for each in self._homework.parts} if self._homework else ())
            links = (
                link(
                    rel="stylesheet", href=beside(game, sheet), media=game != playing and "not all"
                )
                for game in games
                for sheet in asking_of(game).stylesheets
            )
            self._styles[playing] = str(div("#styles", hidden=True)[links])
        return self._styles[playing]

    def render(self) -> Layers:
        screen = self._screen
        game = screen.game if isinstance(screen, Playing) and not self._is_asking else ""
        styles = {"styles": self._stylesheets(game)} if self._work else {}
        return {**styles, **super().render()}


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Router(device)
