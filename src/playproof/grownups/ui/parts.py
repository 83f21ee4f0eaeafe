"""The small pieces that every section is made of. `static/grownups.css` has their looks."""

from collections.abc import Sequence

from htpy import Attribute, Element, Node, h3, input, label, p, section, ul
from htpy import button as html_button

TITLE = "家长和老师"


def button(tap: str, class_: str = "", **more: Attribute) -> Element:
    """`class_` is `primary`, `danger`, `quiet` or nothing."""
    more.setdefault("id", tap.replace(" ", "-"))
    return html_button(class_=["button", class_], type="button", data_tap=tap, **more)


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


def bin_card(rows: Sequence[Element], hint: str = "") -> Node:
    """What has been deleted, and can be brought back."""
    card = section("#bin.card")[h3["最近删除"], hint and p(".hint")[hint], ul(".contents")[rows]]
    return card if rows else None
