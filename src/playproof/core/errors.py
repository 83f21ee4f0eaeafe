"""The error that is the user's to mend."""

import reprlib
from collections.abc import Iterable

_brief = reprlib.Repr()
_brief.maxstring = 60
_brief.maxlevel = 1


class InputError(Exception):
    """Bad usage or input. The message names the cause and is shown without a traceback."""


def quote(value: object) -> str:
    """Show a user's value in a message: escaped, and cut short if it is long."""
    return _brief.repr(value)


def unknown(kind: str, value: object, known: Iterable[str]) -> InputError:
    return InputError(f"unknown {kind} {quote(value)}; choose from: {', '.join(known)}")
