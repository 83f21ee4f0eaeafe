"""Bar charts by day. Every bar carries its number, so they read aloud and print in grey."""

from collections.abc import Callable, Mapping

from htpy import Element, b, figcaption, figure, i, li, ol, small, span, time

from playproof.grownups.report.findings import date_of
from playproof.learning.record.journal import Day

_WEEKDAYS = "一二三四五六日"


def by_day(
    name: str,
    caption: str,
    days: Mapping[int, Day],
    value_of: Callable[[Day], float],
    unit: str,
    today: int,
    least_top: int,
) -> Element:
    top = max(least_top, *map(value_of, days.values()))

    def bar(number: int, day: Day) -> Element:
        when, value = date_of(number), value_of(day)
        shown = "<1" if 0 < value < 1 else str(round(value))
        return li(aria_current=number == today and "date")[
            time(datetime=when.isoformat())[
                span(".unseen")[f"{when.month} 月"], when.day, small[_WEEKDAYS[when.weekday()]]
            ],
            span(".plot")[
                [i(style=f"height:{100 * value / top:.0f}%"), b[shown, span(".unseen")[unit]]]
                if day.ms
                else span(".unseen")["没有玩"]
            ],
        ]

    return figure(".chart", id=f"chart-{name}")[
        figcaption[caption], ol[(bar(*each) for each in days.items())]
    ]
