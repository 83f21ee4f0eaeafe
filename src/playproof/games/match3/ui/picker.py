"""The level picker. It is pictures only; names are there for screen readers."""

from htpy import Element, a, b, div, h1, header, nav, p, section, span

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Layers
from playproof.games.match3.own import WordList
from playproof.games.match3.ui.levels import REVIEW, due_words, left_over, word_lists
from playproof.games.match3.ui.parts import TITLE, Prop, mascot, mute_button, picture
from playproof.games.match3.ui.progress import Progress
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.words import Category, vocabulary
from playproof.learning.learner import Learner
from playproof.learning.ui.choosing_a_child import who_button
from playproof.learning.ui.signs import HOME, offline_sign

# Backings, by kind of tile, in an order in which no two neighbours match in rows of 4 or 8.
_BACKINGS = (2, 4, 0, 3, 5, 1)


class Picker(Screen):
    def __init__(
        self, device: Device, progress: Progress, learner: Learner, message: str | None = None
    ) -> None:
        super().__init__(device, progress)
        self._learner = learner
        self._message = message
        self._due = len(due_words(learner))
        self._left_over = left_over(learner)
        self._lists = word_lists(learner)

    def _review(self) -> Element:
        is_done = not (self._due or self._left_over) and bool(self._learner.journal.memories())
        state = f"，{self._due} 个单词" if self._due else "，都复习完了" if is_done else ""
        return a(
            "#review",
            class_=["extra plate", {"due": bool(self._due)}],
            href=f"#{REVIEW}",
            aria_label=f"今日复习{state}",
        )[
            picture(Prop.REVIEW),
            b["今日复习"],
            span(".count")[self._due] if self._due else is_done and icon("check"),
        ]

    def _own(self, key: str, own: WordList) -> Element:
        return a(".extra.plate", id=key, href=f"#{key}")[
            (picture(word.picture) for word in own.words[:2]), b[own.name]
        ]

    def _category(self, number: int, category: Category) -> Element:
        won = [self._progress.has_won(level.id) for level in category.levels]
        level = category.levels[0 if all(won) else won.index(False)]
        return a(
            id=f"category-{category.id}",
            class_=f"category tile kind-{_BACKINGS[number % len(_BACKINGS)]}",
            href=f"#{level.id}",
            aria_label=f"{category.name}，已通过 {sum(won)} / {len(won)} 关",
            draggable="false",
        )[
            picture(category.picture),
            span(".won")[(picture(Prop.STAR, "" if done else "empty") for done in won)],
            all(won) and picture(Prop.CROWN, "crown"),
        ]

    def render(self) -> Layers:
        notice = self._message or self._progress.notice or self._left_over
        categories = vocabulary().categories.values()
        picker = section("#picker")[
            header[
                a(".round", href=HOME, aria_label="回到首页")[icon("home")],
                mascot("listen"),
                h1(".logo")[TITLE],
                mute_button(self._progress.muted),
            ],
            div(".extras")[
                who_button(self._learner.profile),
                self._review(),
                (self._own(*each) for each in self._lists.items()),
            ],
            notice and p(".notice", role="status")[notice],
            nav(aria_label="选一个主题")[(self._category(*each) for each in enumerate(categories))],
            offline_sign(),
        ]
        return layers({"picker": picker})
