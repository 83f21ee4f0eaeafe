"""`python launch.py GAME.py`. This Python need not have Playproof, or what Playproof needs."""

import sys

if __name__ == "__main__":
    import json
    import os
    from pathlib import Path
    from types import ModuleType

    if sys.version_info < (3, 10):  # noqa: UP036
        print(
            json.dumps({"error": f"it needs Python 3.10 or newer, and {sys.executable} is older"})
        )
        sys.exit()
    here = Path(__file__).resolve().parent
    sys.path[:] = [each for each in sys.path if Path(each).resolve() != here]
    # The package's own `__init__` would import the rest of it.
    package = sys.modules["playproof"] = ModuleType("playproof")
    package.__path__ = [str(here.parents[1])]
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # A fork keeps no thread.
    from playproof.hosts.pygame.machine import main

    main(Path(sys.argv[1]).resolve())
