"""Showing a developer's condition: its source, and the values that it read."""

import ast
import linecache
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from textwrap import shorten
from types import CodeType, FrameType
from typing import Any

from playproof.check.promises.selectors import value_of
from playproof.core.errors import InputError

_MOST_VALUES, _LONGEST_VALUE, _LONGEST_SOURCE = 8, 120, 400


@cache
def _tree_of(code: CodeType) -> ast.Lambda | ast.FunctionDef | None:
    """Several lambdas may share a line, so it is the smallest that holds all of the code."""
    linecache.checkcache(code.co_filename)
    places = [(line, column) for line, _, column, end in code.co_positions() if line and end]
    with suppress(SyntaxError, ValueError):
        found = [
            node
            for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
            if isinstance(node, ast.Lambda | ast.FunctionDef)
            and getattr(node, "name", "<lambda>") == code.co_name
            and all(
                (node.lineno, node.col_offset) <= place <= (node.end_lineno, node.end_col_offset)
                for place in places
            )
        ]
        return found[-1] if found and places else None
    return None


def source_of(test: object) -> str | None:
    """A lambda's expression, or a function's statements on one line."""
    code = getattr(test, "__code__", None)
    if not (tree := code and _tree_of(code)):
        return None
    if isinstance(tree, ast.Lambda):
        return ast.unparse(tree.body)[:_LONGEST_SOURCE]
    body = tree.body[1:] if ast.get_docstring(tree) else tree.body
    return re.sub(r"\s*\n\s*", "; ", "\n".join(map(ast.unparse, body))).replace(":;", ":")[
        :_LONGEST_SOURCE
    ]


def _readings(node: ast.AST) -> Iterator[ast.expr]:
    """Each longest chain such as `step.after.energy`. Reading it again calls no function."""
    root = node
    while isinstance(root, ast.Attribute | ast.Subscript):
        root = root.value
    is_chain = isinstance(root, ast.Name) and not any(
        isinstance(n, ast.Call) for n in ast.walk(node)
    )
    if is_chain and isinstance(node, ast.expr):
        yield node
    elif isinstance(node, ast.Call):  # Of a method, it is the object that was read.
        for part in (getattr(node.func, "value", None), *node.args, *node.keywords):
            yield from _readings(part) if part else ()
    else:
        for child in ast.iter_child_nodes(node):
            yield from _readings(child)


def _values_of_function(test: Callable[[Any], object], step: object) -> dict[str, object]:
    code = getattr(test, "__code__", None)
    if not (tree := code and _tree_of(code)):
        return {}
    # Of the globals only numbers are shown, since the rest need have nothing to do with the game.
    names = {k: v for k, v in test.__globals__.items() if isinstance(v, int | float)}

    def keep_locals(frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code is code:
            names.update(frame.f_locals)

    before = sys.getprofile()
    sys.setprofile(keep_locals)
    try:
        test(step)
    finally:
        sys.setprofile(before if callable(before) else None)
    values = {}
    for part in [tree.body] if isinstance(tree, ast.Lambda) else tree.body:
        for text in map(ast.unparse, _readings(part)):
            with suppress(Exception):  # It may lie in a branch that was not taken.
                value = eval(text, {"__builtins__": {}}, names)
                if value is not step and not callable(value):
                    values[text] = value
    # A whole view says little beside the parts of it that were read.
    return {
        t: v for t, v in values.items() if not any(o.startswith((f"{t}.", f"{t}[")) for o in values)
    }


def values_read(test: str | Callable[[Any], object], step: Any) -> str:
    values: dict[str, object] = {}
    if isinstance(test, str):
        for name in re.findall(r"[^\W\d][\w.]*", re.sub(r"\".*?\"|'.*?'", "", test)):
            with suppress(LookupError, InputError):
                values[name] = value_of(name)(step.after)
    else:
        values = _values_of_function(test, step)
    shown = list(values.items())[:_MOST_VALUES]
    return ", ".join(
        f"{name} = {shorten(repr(value), _LONGEST_VALUE, placeholder='...')}"
        for name, value in shown
    )
