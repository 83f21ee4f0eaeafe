"""The `playproof` command's entry. Loading the commands takes a while, and may be interrupted."""

import sys

_INTERRUPTED = 130


def run() -> None:
    try:
        from playproof.cli import main

        main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    run()
