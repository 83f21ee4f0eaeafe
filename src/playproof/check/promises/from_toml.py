"""Reading promises from TOML. A table's keys are the arguments of the Python function."""

import inspect
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playproof.check.promises.game_table import GameTable, game_field
from playproof.check.promises.invariants import comparing, free_form, limits, scoring
from playproof.check.promises.invariants.base import Invariant
from playproof.check.promises.invariants.readout import NoReadout, Readout
from playproof.check.promises.promise import Promise, known_fates, known_pattern
from playproof.core.errors import InputError, quote, unknown

_MAX_BYTES = 1_000_000
_FUNCTIONS: tuple[Callable[..., Invariant], ...] = (
    *(comparing.beats, comparing.per_opportunity),
    *(scoring.scores_once, scoring.no_score_for_input, scoring.no_score_while),
    *(scoring.combo_only_on, scoring.survival_is_only_score),
    *(limits.cooldown, limits.min_interval, limits.score_cap),
    *(limits.drains, limits.costs, limits.entity_caps),
    *(free_form.always, free_form.sometimes, free_form.opening),
)
KINDS = {function.__name__: function for function in _FUNCTIONS}


class PromisesFile(NamedTuple):
    promises: list[Promise]
    game: GameTable | None


def _call(function: Callable[..., Any], name: str, table: Mapping[str, object]) -> Any:
    parameters = inspect.signature(function).parameters
    for key, value in table.items():
        if key not in parameters:
            raise unknown(f"key of {name}", key, parameters or ["(it takes none)"])
        wanted = {"window": bool, "text": str}.get(key, object)
        if not isinstance(value, wanted):
            raise InputError(f"{key} cannot be {quote(value)}")
    for key, parameter in parameters.items():
        if parameter.default is parameter.empty and key not in table:
            raise InputError(f"{name} needs {quote(key)}")
    return function(**table)


def _tables(value: object, key: str) -> list[dict[str, object]]:
    tables: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{key} must be a table or a list of tables, not {quote(value)}")
    return tables


def _invariant(table: Mapping[str, object]) -> Invariant:
    kind = table.get("kind")
    if not isinstance(kind, str) or kind not in KINDS:
        raise unknown("invariant kind", kind, KINDS)
    made: Invariant = _call(KINDS[kind], kind, {k: v for k, v in table.items() if k != "kind"})
    return made


def _fits(value: object) -> bool:
    """TOML's integers have 64 bits. tomllib reads any, even those too long to be printed."""
    if isinstance(value, dict | list):
        return all(map(_fits, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, int) or value.bit_length() < 64


class _Reader:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._ids: list[str] = []
        header = r"\s*\[\[\s*promise\s*\]\]"
        self._starts = [n for n, line in enumerate(self._lines) if re.match(header, line)]

    def _line(self, index: int, key: str) -> int:
        """tomllib keeps no positions, so look for `key` under the promise's header."""
        bounds = [*self._starts[index : index + 2], len(self._lines)]
        if len(bounds) < 2:
            return 1
        place = rf"\s*(\[+\s*promise\.)?{re.escape(key)}\s*[=.\]]"
        lines = range(bounds[0], bounds[1])
        return 1 + next((n for n in lines if key and re.match(place, self._lines[n])), bounds[0])

    @contextmanager
    def _at(self, index: int, key: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(f"line {self._line(index, key)}: {error}") from None

    def promise(self, index: int, table: dict[str, Any]) -> Promise:
        fields = dict(table)
        keys = [*inspect.signature(Promise).parameters, "no_readout"]
        for key, value in table.items():
            with self._at(index, key):
                if key not in keys:
                    raise unknown("key", key, keys)
                if key == "invariant":
                    fields[key] = [_invariant(each) for each in _tables(value, key)]
                elif key == "readout":
                    fields[key] = [_call(Readout, key, each) for each in _tables(value, key)]
                elif key == "pattern":
                    known_pattern(value)
                elif key == "precheck":
                    known_fates(value)
                elif key == "id" and value in self._ids:
                    raise InputError(f"the promise id {quote(value)} is taken")
                elif key == "no_readout":
                    if "readout" in table:
                        raise InputError("give a readout or no_readout, not both")
                    fields["readout"] = NoReadout(fields.pop(key))
        with self._at(index):
            made: Promise = _call(Promise, "a promise", fields)
        self._ids.append(made.id)
        made._place = f"line {self._line(index, '')}: "
        return made


def _line_of(key: str, text: str) -> int:
    place = re.search(rf"^[ \t\[\"']*(game\.)?{re.escape(key)}", text, re.MULTILINE)
    return text.count("\n", 0, place.start() if place else 0) + 1


def _game(table: object, text: str) -> GameTable:
    if not isinstance(table, dict):
        raise InputError(f"line {_line_of('game', text)}: write game as one table, [game]")
    fields = {}
    for key, value in table.items():
        try:
            fields[key] = game_field(key, value)
        except InputError as error:
            raise InputError(f"line {_line_of(key, text)}: {error}") from None
    return GameTable(**fields)


def parse_promises(text: str) -> PromisesFile:
    try:
        data = tomllib.loads(text)
        if not _fits(data):
            raise InputError("it has a whole number of more than 64 bits")
    except tomllib.TOMLDecodeError as error:
        raise InputError(str(error)) from None
    except (RecursionError, ValueError):
        raise InputError("it is nested too deeply, or has too long a number") from None
    for key in (each for each in data if each not in ("promise", "game")):
        place = f"line {_line_of(key, text)}: {quote(key)}"
        raise InputError(f"{place} stands outside any [[promise]], and outside [game]")
    if not data.get("promise") and "game" not in data:
        raise InputError("it has no [[promise]]")
    reader, tables = _Reader(text), _tables(data.get("promise", []), "promise")
    promises = [reader.promise(*each) for each in enumerate(tables)]
    return PromisesFile(promises, _game(data["game"], text) if "game" in data else None)


def read_promises(path: Path) -> PromisesFile:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            raise InputError("it is larger than 1 MB")
        is_utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))  # as Windows PowerShell saves
        read = parse_promises(data.decode("utf-16" if is_utf_16 else "utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}: line {line} is not UTF-8; save the file as UTF-8") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    for promise in read.promises:
        promise._place = f"{path}: {promise._place}"
    return read
