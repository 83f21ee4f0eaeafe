"""The result page: stars for the child, figures for the grown-up."""

from collections.abc import Sequence

from htpy import Element, Node, b, button, dd, div, dl, dt, i, p, span

from playproof.core.markup import icon
from playproof.games.match3.rules.numbers import ORDERS
from playproof.games.match3.rules.view import Phase, View
from playproof.games.match3.stars import STAR_FROM, heard_right, stars_for
from playproof.games.match3.ui.dialogs import dialog
from playproof.games.match3.ui.hud import stars
from playproof.games.match3.ui.parts import Prop, captioned_button, level_stars, picture
from playproof.games.match3.words import Word

_CONFETTI = 36
_STICKERS_SHOWN = 4


def _figure(key: str, label: str, value: str) -> Element:
    return div(id=f"figure-{key}")[dt[label], dd[value]]


def confetti() -> Element:
    # Strides with no common factor scatter the pieces without a random generator.
    return div("#confetti", aria_hidden="true")[
        (
            i(
                class_=f"kind-{n % 6}",
                style=f"--x:{n * 37 % 100};--n:{n * 7 % 12};--spin:{n % 5 + 1}",
            )
            for n in range(_CONFETTI)
        )
    ]


def title_of(view: View) -> str:
    if view.phase is Phase.WON:
        return "通关啦！"
    return "就差一点点！" if view.orders_done >= ORDERS - 2 else "没关系，再来一次！"


def choices(*, won: bool) -> tuple[str, ...]:
    """The taps of its buttons. The likeliest is in the middle."""
    return ("home", "next", "restart") if won else ("home", "restart", "next")


def _choices(won: bool) -> Node:
    looks = {
        "home": ("选关", "grid"),
        "restart": ("再玩一次", "retry"),
        "next": ("下一关", "play" if won else "arrow"),
    }
    taps = enumerate(choices(won=won))
    return [captioned_button(tap, *looks[tap], "primary" * (n == 1)) for n, tap in taps]


def _earned(view: View) -> Element:
    """Without words: the bar fills from the speaker, and lights each star that it reaches."""
    count, share = stars_for(view.orders_done, view.tally), heard_right(view.tally)
    rule = f"听对 {STAR_FROM[1]}% 得两颗星，{STAR_FROM[2]}% 得三颗星"
    marks = (
        span(style=f"--at:{least}")[picture(Prop.STAR, "" if n < count else "empty")]
        for n, least in enumerate(STAR_FROM)
    )
    return div("#earned", role="img", aria_label=f"{count} 颗星。{rule}")[
        level_stars(count),
        span(".meter")[
            span(".speaker")[icon("speaker")], span(".bar")[i(style=f"--at:{share}"), marks]
        ],
        span(".fine")[rule],
    ]


def _new_stickers(words: Sequence[Word]) -> Element:
    shown = (span(".sticker.earned.arriving")[picture(e.picture)] for e in words[:_STICKERS_SHOWN])
    return div("#new-stickers")[picture(Prop.STICKERS), b[f"新贴纸 +{len(words)}"], shown]


def draw_result(
    view: View, *, is_record: bool, notice: str | None, stickers: Sequence[Word] = ()
) -> Element:
    tally, won = view.tally, view.phase is Phase.WON
    unheard = tally.questions - tally.graded
    return dialog(
        "result",
        "cheer" if won else "kind",
        title_of(view),
        div(".rewards")[
            _earned(view) if won else stars(view.orders_done),
            bool(stickers) and _new_stickers(stickers),
        ],
        p(".prompt")[
            f"完成订单 {view.orders_done} / {ORDERS} · 用了 {tally.moves} 步",
            is_record and span(".record")["新纪录"],
        ],
        dl(".figures")[
            _figure("questions", "答题", str(tally.questions)),
            _figure("accuracy", "正确率", "—" if tally.accuracy is None else f"{tally.accuracy}%"),
            _figure("quiz", "答题时长占比", f"{tally.quiz_share}%"),
            _figure("popup", "其中弹窗答题", f"{tally.popup_share}%"),
            _figure("order", "其中听订单找图", f"{tally.order_share}%"),
        ],
        bool(unheard) and p(".fine")[f"有 {unheard} 题没有声音，不算进正确率。"],
        notice and p(".fine")[notice],
        div(".choices")[_choices(won)],
        button("#save-replay.quiet", data_tap="save-replay")["保存本局回放"],
        backdrop=won and confetti(),
    )
