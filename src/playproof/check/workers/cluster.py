"""Running a check's work on a Dask cluster."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from importlib import metadata
from typing import Any

from playproof.check.guard import GameError
from playproof.core.errors import InputError, quote

_CONNECT_S = 10
_WORKERS_S = 60


def _release() -> str:
    return metadata.version("playproof")


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError(
                '--scheduler needs Dask: in the Playproof checkout, run pip install ".[dask]"'
            ) from None
        try:
            self._client: Any = Client(address, timeout=_CONNECT_S, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"no Dask scheduler answers at {quote(address)}: {error}") from None
        try:
            self._await_a_worker()
            try:
                releases = set(self._client.run(_release).values())
            except ImportError:
                releases = {"none"}
            if others := releases - {_release()}:
                raise InputError(
                    f"every worker needs Playproof {_release()}, and one has {min(others)}"
                )
        except BaseException:
            self._client.close()
            raise

    def _await_a_worker(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WORKERS_S)
        except TimeoutError:
            raise InputError(f"the cluster has had no worker for {_WORKERS_S} s") from None

    def map(
        self, work: Callable[[Any], object], items: Sequence[object]
    ) -> Generator[Any, None, None]:
        """The scheduler gives a lost worker's tasks to another."""
        from distributed import KilledWorker
        from distributed.client import FutureCancelledError

        # In a closure, an item is opaque to Dask, which would otherwise search tuples for tasks.
        futures = [self._client.submit(_closed(work, item), pure=False) for item in items]
        try:
            for future in futures:
                while not future.done():
                    try:
                        future.exception(timeout=_CONNECT_S)
                    except TimeoutError:
                        self._await_a_worker()
                yield future.result()
        except KilledWorker:
            raise GameError("the game ended every worker that was given it") from None
        except (FutureCancelledError, OSError) as error:
            raise InputError(f"the connection to the cluster was lost: {error}") from None
        finally:
            for future in futures:
                future.release()

    def close(self, tidy: Callable[[], None]) -> None:
        """`tidy` runs on each worker."""
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(tidy, on_error="ignore")
        self._client.close()


def _closed(work: Callable[[Any], object], item: object) -> Callable[[], object]:
    def playproof_check() -> object:
        return work(item)

    return playproof_check
