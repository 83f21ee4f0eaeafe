"""A page that shows a replay of any game, frame by frame, for `playproof replay --watch`."""

import json
from collections.abc import Sequence
from pathlib import Path

import htpy as h

from playproof.check.reports.html import head
from playproof.check.reports.wording import printable
from playproof.check.stages.replaying import Replayed

_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:"


def flipbook(title: str, replayed: Replayed, notes: Sequence[str]) -> dict[str, bytes]:
    log = [
        h.li(data_step=line.step)[
            printable(f"{line.ms / 1000:.2f} s  {line.input}  {line.events}  score {line.score}")
        ]
        for line in replayed.log
    ]
    page = h.html(lang="en")[
        head(
            title,
            _POLICY,
            h.link(rel="icon", href="data:,"),
            h.script(src="flipbook.js", defer=True),
        ),
        h.body[
            h.h1[printable(title)],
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
        "frames.json": json.dumps(replayed.pages).encode(),
        "flipbook.js": (Path(__file__).parent / "flipbook.js").read_bytes(),
    }
