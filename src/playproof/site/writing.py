"""Writing files so that a failure, or Ctrl-C, leaves what was there."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def written_beside(files: Mapping[Path, bytes], folder: Path) -> Iterator[None]:
    """All are written in full inside `folder` before the body runs, and renamed after it."""
    with TemporaryDirectory(prefix=".playproof-", dir=folder) as beside:
        for number, data in enumerate(files.values()):
            Path(beside, str(number)).write_bytes(data)
        yield
        for number, path in enumerate(files):
            path.parent.mkdir(parents=True, exist_ok=True)
            Path(beside, str(number)).replace(path)


def write_whole(path: Path, data: bytes) -> None:
    """A link is followed."""
    with written_beside({path.resolve(): data}, path.resolve().parent):
        pass
