"""Prints every current figure: `python -m benchmarks [NAME...]`, after `scripts/test` has run."""

import platform
import sys
from importlib import import_module
from os import cpu_count

NAMES = (
    "startup",
    "slow_link",
    "delivery",
    "taps",
    "idle",
    "bots",
    "puzzle",
    "board_update",
    "checker",
    "engines",
    "verdicts",
    "mutation",
    "scaling",
    "village",
    "lists",
    "classes",
    "review",
    "children",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(NAMES)}.")
print(f"{platform.python_implementation()} {platform.python_version()}, {cpu_count()} cores")
for name in sys.argv[1:] or NAMES:
    print()
    import_module(f"benchmarks.{name}").report()
