"""The small pieces that every section is made of. `static/grownups.css` has their looks."""

import re
from collections.abc import Sequence

from htpy import (
    Attribute,
    Element,
    Node,
    a,
    b,
    div,
    h3,
    img,
    input,
    label,
    mark,
    p,
    section,
    small,
    span,
    ul,
)
from htpy import button as html_button

from playproof.core.markup import icon, phrases_in
from playproof.learning.record.profiles import Profile
from playproof.learning.subject import Label

TITLE = "家长和老师"
_ANSWER = re.compile("〔(.+?)〕")


def button(tap: str, class_: str = "", **more: Attribute) -> Element:
    """`class_` is `primary`, `danger`, `quiet` or nothing."""
    more.setdefault("id", tap.replace(" ", "-"))
    return html_button(class_=["button", class_], type="button", data_tap=tap, **more)


def export_button(table: str, title: str, class_: str = "end") -> Element:
    export = button(f"export {table}", f"quiet signed {class_}", aria_label=f"导出 CSV：{title}")
    return export[icon("download"), "导出 CSV"]


def print_button(class_: str = "") -> Element:
    return button("print", class_)[icon("print"), "打印"]


def way_back(key: str, address: str, name: str) -> Element:
    return div(".back")[a(".button.quiet", id=key, href=address)[icon("back"), name]]


def field(edit: str, value: str, name: str, **more: Attribute) -> Node:
    """A line of text, which comes back as an `Edit`. `name` is for screen readers."""
    key = f"edit-{edit.replace(' ', '-')}"
    return input(id=key, data_edit=edit, value=value, aria_label=name, autocomplete="off", **more)


def file_button(command: str, caption: Node, limit: int, accept: str, class_: str = "") -> Element:
    """The chosen file comes back as `Picked`."""
    chooser = input(
        id=f"file-{command}", type="file", accept=accept, data_file=command, data_limit=limit
    )
    return label(class_=["button", "file", class_])[chooser, caption]


def notice(text: Node, *, is_problem: bool = False) -> Node:
    role = "alert" if is_problem else "status"
    return p(class_=["notice", {"problem": is_problem}], role=role)[text] if text else None


def vacant(drawing: str, title: str, advice: str, *actions: Node, **more: Attribute) -> Element:
    """What stands where there is nothing yet. `drawing` names a file in `static/`."""
    return div(".vacant", **more)[img(src=f"{drawing}.svg", alt=""), b[title], p[advice], actions]


def avatar(child: Profile) -> Node:
    return img(".avatar", src=child.picture, alt="")


def named(picture: Node, name: Node, note: str) -> Element:
    return span(".named")[picture, span[b[name], " ", small[note]]]


def item(label: Label) -> Element:
    """A word with its picture, or a couplet with its answers marked."""

    def marked(phrase: str) -> Node:
        pieces = enumerate(_ANSWER.split(phrase))
        return span(".phrase")[(mark[each] if place % 2 else each for place, each in pieces)]

    text = [each if each == " " else marked(each) for each in phrases_in(label.text)]
    return named(label.picture and img(".picture", src=label.picture, alt=""), text, label.note)


def bin_card(rows: Sequence[Element], hint: str = "") -> Node:
    """What has been deleted, and can be brought back."""
    card = section("#bin.card")[h3["最近删除"], hint and p(".hint")[hint], ul(".contents")[rows]]
    return card if rows else None
