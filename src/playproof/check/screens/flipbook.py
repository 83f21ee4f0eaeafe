"""A page that shows a replay of any game, frame by frame, for `playproof replay --watch`."""

import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

import htpy as h

from playproof.check.adapters.game import inputs_of, link_of
from playproof.check.adapters.pictures import film, png
from playproof.check.plan import Plan, game_of
from playproof.check.reports.text import printable
from playproof.check.runner import Runner
from playproof.check.step_log import step_log
from playproof.check.steps import Run

_HERE = Path(__file__).parent
_MAX_FRAMES = 4_000
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:"


def _filmed(plan: Plan, run: Run) -> list[list[object]]:
    """By an engine that draws."""
    spec = game_of(plan)
    if not (link := link_of(spec)) or not link.hello.pictures:
        return []
    inputs = inputs_of(spec, (step.action for step in run.steps), run.length)
    steps = range(len(inputs), 0, -(len(inputs) // _MAX_FRAMES + 1))[::-1]
    sources = (b64encode(png(each)).decode() for each in film(link, run.seed, inputs, steps))
    style = "width:400px;image-rendering:pixelated"
    return [
        [
            n * spec.step_ms,
            n,
            str(h.img(src=f"data:image/png;base64,{source}", alt="", style=style)),
        ]
        for n, source in zip(steps, sources, strict=True)
    ]


def flipbook(plan: Plan, run: Run, notes: Sequence[str]) -> dict[str, bytes]:
    """The frames are drawn beforehand, by the plan's `render` or else as the view's text."""
    render = plan.render or (lambda view: str(h.pre(style="white-space:pre-wrap")[repr(view)]))
    stride = len(run.steps) // _MAX_FRAMES + 1
    frames = _filmed(plan, run)
    with Runner(plan).guard("render()", run) as guard:
        for step in () if frames else run.steps[::-stride][::-1]:
            guard.step = step.number
            frames.append([step.end_ms, step.number, str(render(step.after))])
    log = [
        h.li(data_step=line.step)[
            printable(f"{line.ms / 1000:.2f} s  {line.input}  {line.events}  score {line.score}")
        ]
        for line in step_log(run)
    ]
    title = printable(f"{plan.game.name if plan.game else ''}, seed {run.seed}")
    page = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title[title],
            h.link(rel="icon", href="data:,"),
            h.link(rel="stylesheet", href="report.css"),
            h.script(src="flipbook.js", defer=True),
        ],
        h.body[
            h.h1[title],
            (h.p(".finding")[printable(note)] for note in notes),
            h.div("#screen"),
            h.p("#controls")[
                h.button("#play")["Pause"],
                h.input("#position", type="range", value=0, aria_label="Position"),
                h.output("#clock"),
            ],
            h.ol("#log")[log],
        ],
    ]
    return {
        "index.html": str(page).encode(),
        "frames.json": json.dumps(frames).encode(),
        "flipbook.js": (_HERE / "flipbook.js").read_bytes(),
        "report.css": (_HERE.parent / "reports" / "report.css").read_bytes(),
    }
