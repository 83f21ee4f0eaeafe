"""The small pieces that every section is made of. `static/grownups.css` has their looks."""

from htpy import Attribute, Element, Node, input, label, p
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
