"""A host's end of the pipe."""

import json
import os
import sys
from collections.abc import Callable

PROTOCOL = 1
SCRATCH_SETTING = "PLAYPROOF_SCRATCH"
"""It names a folder that the checker removes once it has ended the host."""


class Refusal(Exception):
    """Its text is for the user."""


def serve(answer: Callable[[str], str]) -> None:
    """`answer` turns lines of requests into lines of replies. It gets all that have arrived."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever the game prints must not be taken for a reply.
    sys.stdout = sys.stderr
    pending = b""
    while chunk := os.read(0, 1 << 20):
        requests, _, pending = (pending + chunk).rpartition(b"\n")
        if requests:
            try:
                text = answer(requests.decode())
            except Refusal as refusal:
                text = json.dumps({"error": str(refusal)})
            replies.write(text.encode(errors="replace") + b"\n")
            replies.flush()
    os._exit(0)  # A game's threads could otherwise keep the process alive.
