"""Whether tests take their long form. Each that has one is marked `soak`, for `scripts/soak`."""

import os

SOAK = bool(os.environ.get("PLAYPROOF_SOAK"))
