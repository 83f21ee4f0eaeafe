"""The report as one page that needs no other file and runs no script."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path

import htpy as h
from markupsafe import Markup

from playproof.check.judge.result import Changes, Finding, InvariantResult, Part, Result
from playproof.check.reports import comparison, plots
from playproof.check.reports.cinema import cinema
from playproof.check.reports.reproducing import how_to_reproduce, replay_text
from playproof.check.reports.wording import headline, log_table, method_of, policy_table, printable
from playproof.check.screens.pictures import Screenshot

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_LOG_LINES = 200
_GLOSSARY = {
    "Policy": "One way of playing, which is tried on every seed.",
    "Monotonous": "A policy that needs no skill, such as idling, holding a button or mashing.",
    "Fair player": "A player who knows only what has been shown, and is as slow as a person.",
    "Hindsight": "A search that may play a seed again and again. It shows what is possible.",
    "Fate": "How a run ends: it dies, it is capped (alive, not scoring), or it survives (scoring).",
    "Precheck": "The fate that a promise expects of a mindless policy.",
    "Readout": "What shows the player a rule on the screen, such as an energy bar.",
}


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _cell(heading: str, text: str) -> h.Element:
    content = _badge(text) if heading == "Change" else printable(text)
    return h.td(class_={"range": heading == "Moved by"})[content]


def _table(rows: Sequence[Mapping[str, str]]) -> h.Element:
    head = h.tr[(h.th[name] for name in rows[0])]
    body = (h.tr[(_cell(*each) for each in row.items())] for row in rows)
    return h.div(".scrolls", tabindex=0)[h.table[h.thead[head], h.tbody[body]]]


def _badge(status: str) -> h.Element:
    return h.span(class_=["badge", status.replace(" ", "-")])[status]


def _finding(report: Result, finding: Finding) -> h.Element:
    log, link = finding.log[-_LOG_LINES:], None
    if finding.recording:
        replay = _data("application/json", replay_text(report, finding, Path()).encode())
        link = [" ", h.a(href=replay, download=f"{finding.about}.json")["Save the replay"]]
    return h.div(".finding")[
        h.p[h.b["What happened. "], printable(finding.what), "."],
        h.p[h.b["Reproduce. "], h.code[printable(how_to_reproduce(report, finding))], link],
        h.p[h.b["Mend with "], finding.advice],
        cinema([finding.reel]) if finding.reel else None,
        bool(log)
        and h.details(open=len(log) <= 15)[
            h.summary["Step log" if log == finding.log else f"Step log, the last {len(log)} lines"],
            _table(log_table(log)),
        ],
    ]


def _shots(shots: Sequence[Screenshot]) -> h.Node:
    def figure(shot: Screenshot) -> h.Element:
        is_png, caption = shot.image.startswith(b"\x89PNG"), printable(shot.caption)
        source = _data("image/png" if is_png else "image/jpeg", shot.image)
        picture = h.img(src=source, alt=caption)
        return h.figure(class_={"frame": is_png})[picture, h.figcaption[caption]]

    return bool(shots) and h.div(".shots")[map(figure, shots)]


def _part(report: Result, part: Part) -> h.Element:
    detail = h.span(".quiet")[" — ", printable(part.detail)]
    said = _finding(report, part.finding) if part.finding else detail
    return h.li[_badge(part.status), printable(part.what), said, _shots(part.screenshots)]


def _invariant(report: Result, result: InvariantResult) -> h.Element:
    (_, promise), *fields = result.template.items()
    has_pictures = any(part.screenshots for part in result.parts)
    return h.details(".promise", open=result.status != "held" or has_pictures)[
        h.summary[_badge(result.status), h.b[printable(promise)], h.code[result.id]],
        h.dl[([h.dt[name], h.dd[printable(words)]] for name, words in fields)],
        h.ul[(_part(report, part) for part in result.parts)],
    ]


def _policies(report: Result) -> h.Node:
    draws = [{"Seed": str(n), "Outcomes": "; ".join(each)} for n, each in report.preview.items()]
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
        _table(policy_table(report, with_wins=True)),
        bool(draws) and h.h2["Each seed's first random outcomes"],
        bool(draws) and h.details[h.summary[f"{len(draws)} seeds"], _table(draws)],
    ]


def _changes(changes: Changes) -> h.Node:
    runs = filter(None, (changes.survival.before, changes.survival.now))
    return [
        h.h2("#changes")[comparison.TITLE],
        h.p(".reason")[printable(comparison.summary_of(changes))],
        _table(comparison.change_table(changes)),
        h.p(".quiet")[printable(comparison.notes_of(changes))],
        bool(lines := comparison.death_lines(changes)) and h.h2["Where better play dies"],
        (h.p[printable(line)] for line in lines),
        any(each.median_step is not None for each in runs) and plots.survival(changes.survival),
    ]


def head(title: str, policy: str, *more: h.Node) -> h.Element:
    return h.head[
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=policy),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[printable(title)],
        h.style[Markup((Path(__file__).parent / "report.css").read_text(encoding="utf-8"))],
        more,
    ]


def as_html(report: Result) -> str:
    order = ("broken", "unverified", "held")
    results = sorted(report.invariants, key=lambda result: order.index(result.status))
    checklist = [h.li[printable(item)] for item in report.checklist]
    page = h.html(lang="en")[
        head(f"{report.game}: {report.verdict}", _POLICY),
        h.body[
            h.h1[printable(report.game), _badge(report.verdict)],
            h.p(".reason")[printable(headline(report))],
            h.p[
                h.a(href="#changes")[comparison.TITLE],
                ". ",
                printable(comparison.summary_of(report.changes)),
            ]
            if report.changes
            else None,
            plots.ladder(report) if report.ladder else None,
            bool(report.deciding_runs) and cinema(report.deciding_runs),
            h.p[printable(report.reason[:1].upper() + report.reason[1:]), "."],
            h.p(".quiet")[printable(method_of(report))],
            bool(report.policies)
            and h.nav[h.a(href="#scores")["Score plots"], " · ", h.a(href="#policies")["Policies"]],
            (h.p(".warning")[printable(warning)] for warning in report.warnings),
            _finding(report, report.verdict_finding) if report.verdict_finding else None,
            _changes(report.changes) if report.changes else None,
            h.h2["Promises"],
            (_invariant(report, result) for result in results),
            bool(checklist) and [h.h2["Manual checklist"], h.ol[checklist]],
            bool(report.frames) and [h.h2["The best and the worst run"], _shots(report.frames)],
            bool(report.policies) and _policies(report),
            h.h2["Words used here"],
            h.dl[([h.dt[word], h.dd[meaning]] for word, meaning in _GLOSSARY.items())],
        ],
    ]
    return str(page)
