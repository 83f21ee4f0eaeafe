"""Fills `src/playproof/site/vendor/` with the third-party files that the site needs.

It runs when the wheel is built and, as `python -m vendoring`, before the scripts' commands.
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODULES = ROOT / "vendoring" / "node_modules"

# The package is not installed yet while its wheel is being built.
sys.path.insert(0, str(ROOT / "src"))
