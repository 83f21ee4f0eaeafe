"""Runs that play side by side in the HTML report, with no script.

A game's own HTML goes on its screens, so they stand in a frame of their own, in which nothing runs.
"""

from collections.abc import Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from playproof.check.reports.wording import number, printable
from playproof.check.stages.filming import Reel

_SHOT_MS = (40, 150)
"""A real-time run plays at its own pace, unless its shots would be shorter or longer than this."""
_TURN_MS = 500


def _strip(reel: Reel) -> h.Element:
    def shot(step: int, score: float, screen: str, pressed: str) -> h.Element:
        own = h.template(shadowrootmode="open")[Markup(screen)]
        is_text = screen.startswith("<pre")
        return h.div(".shot")[
            h.div(".screen")[h.div(class_={"text": is_text})[own]],
            h.p[h.b[f"Score {number(score)}"], h.mark[printable(pressed)], f"step {step:,}"],
        ]

    return h.figure[
        h.figcaption[printable(reel.title)],
        h.div(".strip", style=f"--last:{len(reel.shots) - 1}")[(shot(*s) for s in reel.shots)],
    ]


def cinema(reels: Sequence[Reel]) -> h.Element:
    """It opens on the last shot. Each place on its timeline is a radio button."""
    longest = max(reels, key=lambda reel: len(reel.shots))
    count = len(longest.shots)
    true_ms = longest.shots[0][0] * longest.step_ms
    shot_ms = min(max(true_ms, _SHOT_MS[0]), _SHOT_MS[1]) if true_ms else _TURN_MS
    style = (Path(__file__).parent / "cinema.css").read_text(encoding="utf-8")
    places = "".join(f"#at{n}:checked~main{{--at:{n}}}" for n in range(count))
    frames = "".join(f"{100 * n / count:.3f}%{{--at:{n}}}" for n in range(count))
    page = h.html(lang="en", style=f"--count:{count};--time:{count * shot_ms}ms")[
        h.head[
            h.style[Markup(f"{style}{places}@keyframes roll{{{frames}to{{--at:{count - 1}}}}}")]
        ],
        h.body[
            h.input("#play", type="radio", name="at"),
            h.label(for_="play")[h.b["▶ Play"], h.i["Playing"]],
            (
                h.input(
                    f"#at{n}",
                    type="radio",
                    name="at",
                    checked=n == count - 1,
                    aria_label=f"Step {step}",
                )
                for n, (step, *_) in enumerate(longest.shots)
            ),
            h.main[h.div("#progress"), map(_strip, reels)],
        ],
    ]
    titles = printable("; ".join(reel.title for reel in reels))
    return h.iframe(".cinema", sandbox="", title=titles, srcdoc="".join(page.iter_chunks()))
