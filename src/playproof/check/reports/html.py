"""The report as one page that needs no other file and runs no script."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from playproof.check.reports import plots
from playproof.check.reports.text import (
    ending_of,
    lead_of,
    method_of,
    name_of,
    number,
    printable,
    ranked,
)
from playproof.check.reproducing import how_to_reproduce, replay_text
from playproof.check.results import Finding, InvariantResult, Part, Report, Screenshot

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_LOG_LINES = 200


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> h.Element:
    body = (h.tr[(h.td[printable(str(cell))] for cell in row)] for row in rows)
    return h.div(".scrolls", tabindex=0)[
        h.table[h.thead[h.tr[(h.th[each] for each in headings)]], h.tbody[body]]
    ]


def _badge(status: str) -> h.Element:
    return h.span(class_=["badge", status])[status]


def _finding(report: Report, finding: Finding) -> h.Element:
    log = finding.log[-_LOG_LINES:]
    rows = (
        (
            e.step,
            e.ms,
            e.input,
            e.events,
            f"{e.score_change:+}" * bool(e.score_change),
            e.score,
            e.entities,
        )
        for e in log
    )
    link = None
    if finding.replay:
        replay = _data("application/json", replay_text(report, finding, Path()).encode())
        link = [" ", h.a(href=replay, download=f"{finding.about}.json")["Save the replay"]]
    return h.div(".finding")[
        h.p[h.b["What happened. "], printable(finding.what), "."],
        h.p[
            h.b["Reproduce. "],
            h.code[printable(how_to_reproduce(report, finding))],
            link,
        ],
        h.p[h.b["Mend with "], finding.advice],
        bool(log)
        and h.details(open=len(log) <= 15)[
            h.summary["Step log" + f", the last {len(log)} lines" * (len(log) < len(finding.log))],
            _table(("Step", "ms", "Input", "Events", "Change", "Score", "Entities"), rows),
        ],
    ]


def _shots(shots: Sequence[Screenshot]) -> h.Node:
    def figure(shot: Screenshot) -> h.Element:
        is_png, caption = shot.image.startswith(b"\x89PNG"), printable(shot.caption)
        source = _data("image/png" if is_png else "image/jpeg", shot.image)
        return h.figure(class_={"frame": is_png})[
            h.img(src=source, alt=caption), h.figcaption[caption]
        ]

    return bool(shots) and h.div(".shots")[map(figure, shots)]


def _part(report: Report, part: Part) -> h.Element:
    return h.li[
        _badge(part.status),
        printable(part.what),
        _finding(report, part.finding)
        if part.finding
        else h.span(".quiet")[" — ", printable(part.detail)],
        _shots(part.screenshots),
    ]


def _invariant(report: Report, result: InvariantResult) -> h.Element:
    (_, promise), *fields = result.template.items()
    has_pictures = any(part.screenshots for part in result.parts)
    return h.details(".promise", open=result.status != "held" or has_pictures)[
        h.summary[_badge(result.status), h.b[printable(promise)], h.code[result.id]],
        h.dl[([h.dt[name], h.dd[printable(words)]] for name, words in fields)],
        h.ul[(_part(report, part) for part in result.parts)],
    ]


def _policies(report: Report) -> h.Node:
    can_be_won = any(policy.wins for policy in report.policies)
    rows = (
        (
            name_of(report, p),
            p.kind,
            number(p.median_score),
            f"{p.wins} of {len(p.scores)}" if can_be_won else "—",
            ending_of(p),
            lead_of(p),
        )
        for p in ranked(report)
    )
    return [
        h.h2("#scores")["Score by policy"],
        h.p(".quiet")[
            "A dot is one seed and a bar the median. "
            "Green is skilled, blue the search, brown monotonous; the table below names each kind."
        ],
        plots.score_by_policy(report),
        h.h2["Median score over time"],
        plots.score_over_time(report),
        h.h2("#policies")["Policies"],
        _table(("Policy", "Kind", "Median", "Wins", "Fate", "Trails better play by (95%)"), rows),
        bool(report.preview) and h.h2["Each seed's first random outcomes"],
        bool(report.preview)
        and h.details[
            h.summary[f"{len(report.preview)} seeds"],
            _table(
                ("Seed", "Outcomes"),
                ((seed, "; ".join(each)) for seed, each in report.preview.items()),
            ),
        ],
    ]


def as_html(report: Report) -> str:
    style = Markup((Path(__file__).parent / "report.css").read_text(encoding="utf-8"))
    order = ("broken", "unverified", "held")
    results = sorted(report.invariants, key=lambda result: order.index(result.status))
    page = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title[f"{printable(report.game)}: {report.verdict}"],
            h.style[style],
        ],
        h.body[
            h.h1[printable(report.game), _badge(report.verdict)],
            h.p(".reason")[printable(report.reason[:1].upper() + report.reason[1:]), "."],
            h.p(".quiet")[printable(method_of(report))],
            bool(report.policies)
            and h.nav[h.a(href="#scores")["Score plots"], " · ", h.a(href="#policies")["Policies"]],
            (h.p(".warning")[printable(warning)] for warning in report.warnings),
            _finding(report, report.verdict_finding) if report.verdict_finding else None,
            h.h2["Promises"],
            (_invariant(report, result) for result in results),
            bool(report.checklist)
            and [
                h.h2["Manual checklist"],
                h.ol[(h.li[printable(item)] for item in report.checklist)],
            ],
            bool(report.frames) and [h.h2["The best and the worst run"], _shots(report.frames)],
            bool(report.policies) and _policies(report),
        ],
    ]
    return str(page)
