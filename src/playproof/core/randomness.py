"""Seeded randomness that agrees between CPython and the browser."""

from random import Random


def stream(seed: int, purpose: str) -> Random:
    """An independent generator for one purpose, so that one kind of draw never shifts another.

    Only `random`, `randrange`, `choice`, `shuffle` and `sample` are known to agree between
    CPython and Pyodide. Draw from lists and tuples, never from the order of a set.
    """
    return Random(f"{seed}/{purpose}")
