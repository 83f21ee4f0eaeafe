"""The level picker. It is pictures only; names are there for screen readers."""

from htpy import Element, a, h1, header, nav, p, section, span

from playproof.core.markup import icon, layers
from playproof.core.page import Layers
from playproof.games.match3.ui.parts import TITLE, Prop, mascot, mute_button, picture
from playproof.games.match3.ui.screen import Screen
from playproof.games.match3.words import Category, vocabulary

# Backings, by kind of tile, in an order in which no two neighbours match in rows of 4 or 8.
_BACKINGS = (2, 4, 0, 3, 5, 1)


class Picker(Screen):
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
        notice = self._progress.notice
        categories = vocabulary().categories.values()
        picker = section("#picker")[
            header[
                a(".round", href="../", aria_label="回到首页")[icon("home")],
                mascot("listen"),
                h1(".logo")[TITLE],
                mute_button(self._progress.muted),
            ],
            nav(aria_label="选一个主题")[(self._category(*each) for each in enumerate(categories))],
            notice and p(".notice", role="status")[notice],
        ]
        return layers({"picker": picker})
