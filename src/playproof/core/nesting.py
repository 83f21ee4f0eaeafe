"""Reading JSON that anyone may have written."""

import json
import re
from itertools import accumulate
from typing import Any

MAX_DEPTH = 200
_NO_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]+', re.DOTALL)


def shallow_json(text: str | bytes) -> Any:
    """As `json.loads`, with a `ValueError` for deep nesting.

    In a browser that raises no `RecursionError`: it overflows the stack, and ends Python for good.
    """
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "surrogatepass")
    if text.count("[") + text.count("{") > MAX_DEPTH:
        steps = (1 if bracket in "[{" else -1 for bracket in _NO_BRACKET.sub("", text))
        if any(depth > MAX_DEPTH for depth in accumulate(steps)):
            raise ValueError("nested too deeply")
    return json.loads(text)
