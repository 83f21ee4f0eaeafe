"""A Dask cluster, each of whose threads looks after one worker process as a local thread does."""

import hashlib
import pickle
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import metadata, resources
from typing import Any

from playproof.core.errors import InputError, quote

_CONNECT_S = 10
_WORKERS_S = 60


def _check_installations(client: Any) -> None:
    # A nested function travels by value, so that a worker without Playproof can run it.
    def fingerprint() -> str | None:
        try:
            files = resources.files("playproof").glob("check/**/*.py")  # type: ignore[attr-defined]
            code = b"".join(sorted(file.read_bytes().replace(b"\r", b"") for file in files))
            return f"{metadata.version('playproof')}+{hashlib.sha256(code).hexdigest()[:7]}"
        except ImportError:
            return None

    versions = client.get_versions()
    for name, parts in (("python", 2), ("distributed", 3)):
        ours, *theirs = (
            ".".join(str(each["packages"].get(name)).split(".")[:parts])
            for each in (versions["client"], versions["scheduler"], *versions["workers"].values())
        )
        for other in set(theirs) - {ours}:
            raise InputError(f"the cluster has {name} {other}, and this machine has {ours}")
    for other in set(client.run(fingerprint).values()) - {fingerprint()}:
        raise InputError(
            f"every worker needs Playproof {fingerprint()}, and one has {other or 'none'}"
        )


def _opaque(call: Callable[[], object]) -> Callable[[], object]:
    """Dask would search the arguments for tasks, and its scheduler would import Playproof."""
    pickled = pickle.dumps(call)

    def playproof_check() -> object:
        return pickle.loads(pickled)()

    return playproof_check


@contextmanager
def _explained() -> Iterator[None]:
    """Dask raises a plain `Exception` for much that can go wrong on the far side."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = str(error).strip().rpartition("\n")[2]
        raise InputError(
            f"the cluster failed with {type(error).__name__}: {cause}. It must stay connected, and "
            f"have the same Playproof, Dask and Python {sys.version.split()[0]} as this machine"
        ) from None


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError(
                '--scheduler needs Dask: in the Playproof checkout, run pip install ".[dask]"'
            ) from None
        try:
            with warnings.catch_warnings(action="ignore"):  # Versions are compared below.
                self._client: Any = Client(address, timeout=_CONNECT_S, set_as_default=False)
        except Exception as error:
            raise InputError(f"no Dask scheduler answers at {quote(address)}: {error}") from None
        self.close: Callable[[], None] = self._client.close
        with ExitStack() as on_failure, _explained():
            on_failure.callback(self.close)
            self._await_a_worker()
            _check_installations(self._client)
            on_failure.pop_all()

    def _await_a_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WORKERS_S)
        except TimeoutError:
            raise InputError(f"the cluster has had no worker for {_WORKERS_S} s") from None

    def submit(self, call: Callable[[], object]) -> Any:
        with _explained():
            return self._client.submit(_opaque(call), pure=False)

    def result(self, future: Any) -> object:
        """The scheduler gives a lost worker's tasks to another."""
        while True:
            with _explained(), suppress(TimeoutError):
                return future.result(timeout=_CONNECT_S)
            self._await_a_worker()

    def on_every_worker(self, call: Callable[[], object]) -> None:
        with suppress(Exception):
            self._client.run(_opaque(call), on_error="ignore")
