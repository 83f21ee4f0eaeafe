"""How a file was read: the role of each column or kind of line, which one tap changes."""

from collections.abc import Sequence

from htpy import Element, Node, b, div, li, option, p, select, small, span, ul

from playproof.core.markup import flag
from playproof.grownups.files.remarks import ROLES, cited
from playproof.grownups.files.roles import CHOICES
from playproof.grownups.files.values import Piece
from playproof.grownups.lists.worksheet import Worksheet
from playproof.grownups.ui.parts import button

_LISTED = 30


def groups_in(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Those in doubt come first."""
    groups: dict[tuple[str, str], list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((piece.likeness, piece.role), []).append(piece)
    return sorted(groups.values(), key=lambda group: not any(each.rival for each in group))


def _menu(key: str, edit: str, piece: Piece, choices: Sequence[str]) -> Element:
    return select(id=key, data_edit=edit, aria_label=f"{cited([piece.text])}是什么")[
        (
            option(value=role, selected=role == piece.role)[ROLES[role]]
            for role in dict.fromkeys([*choices, piece.role])
        )
    ]


def _group(n: int, group: Sequence[Piece], choices: Sequence[str], *, is_open: bool) -> Element:
    first, rival = group[0], next((each.rival for each in group if each.rival), "")
    place = first.likeness.split()
    where = (
        f"第 {place[1]} 列"
        if place[0] == "column"
        else f"第 {first.number} 行" + (f"等 {len(group)} 行" if group[1:] else "")
    )
    lines = (
        li[
            small[f"第 {e.number} 行"],
            span[e.text[:40]],
            _menu(f"role-{n}-{m}", f"role {e.likeness}@{e.number}", e, choices),
        ]
        for m, e in enumerate(group[:_LISTED])
    )
    return li(id=f"roles-{n}", class_={"doubted": bool(rival)})[
        span(".sample")[b[where], cited(dict.fromkeys(each.text for each in group[:3]))],
        div(".row")[
            [
                button(f"role {role} {first.likeness}", id=f"role-{n}-{role}")[f"是{ROLES[role]}"]
                for role in ((first.role, rival) if rival else ())
            ],
            _menu(f"role-{n}", f"role {first.likeness}", first, choices),
            place[0] != "column"
            and bool(group[1:])
            and button(f"lines {n}", "quiet", aria_expanded=flag(is_open))["逐行"],
        ],
        is_open and ul(".lines")[lines],
    ]


def draw(
    sheet: Worksheet, groups: Sequence[Sequence[Piece]], opened: int, *, is_shown: bool
) -> Node:
    doubts = sum(any(each.rival for each in group) for group in groups)
    heading = button("roles", "quiet", aria_expanded=flag(is_shown))[
        "文件是这样读的", bool(doubts) and span(".tag.bad")[f"{doubts} 处拿不准"]
    ]
    rows = (
        _group(n, e, CHOICES[sheet.work.kind], is_open=n == opened) for n, e in enumerate(groups)
    )
    body = [p(".hint")["读得不对，就改这里。同一类的行会一起改。"], ul("#role-groups")[rows]]
    return bool(groups) and div("#reading")[heading, is_shown and body]
