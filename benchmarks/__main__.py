"""Prints every current figure: `python -m benchmarks`, after `scripts/test` has set things up."""

import platform
from os import cpu_count

from benchmarks import board_update, bots, checker

print(f"{platform.python_implementation()} {platform.python_version()}, {cpu_count()} cores\n")
bots.report()
print()
board_update.report()
print()
checker.report()
