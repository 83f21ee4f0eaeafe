"""Evaluating the expressions of `[game]` among the game's variables, its locals included."""

import ast
import asyncio
import builtins
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from numbers import Real
from types import FrameType, FunctionType
from typing import Any

from playproof.hosts.pygame.screen import Display
from playproof.hosts.pygame.sources import Sources
from playproof.hosts.serving import Refusal
from playproof.hosts.unmodified.eye import Sprite

Scope = Mapping[str, Any]
_HELPERS = ("called", "fell", "shown", "number_after", "stopped")
_NOT_A_RECORD = "(?<!high.)(?<!high)(?<!hi.)(?<!best.)(?<!top.)"
_MOST_ITEMS, _DEPTH = 64, 3


def plain(value: Any, depth: int = _DEPTH) -> Any:
    """As JSON data."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, bool | str | int):
        return value
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    if hasattr(value, "tolist"):
        return plain(value.tolist(), depth)
    with suppress(TypeError):
        if depth and isinstance(value, Mapping):
            return {str(k): plain(v, depth - 1) for k, v in list(value.items())[:_MOST_ITEMS]}
        if depth and not isinstance(value, Iterator):
            return [plain(each, depth - 1) for each in list(value)[:_MOST_ITEMS]]
    parts = getattr(value, "__dict__", {})
    return (
        plain({k: v for k, v in parts.items() if k[0] != "_"}, depth) if depth and parts else None
    )


class Expression:
    def __init__(self, label: str, text: str) -> None:
        self.label, self.failure, self.has_given = label, "", False
        try:
            tree = ast.parse(text.strip(), mode="eval")
        except (SyntaxError, ValueError) as error:
            raise Refusal(
                f"{label} = {text!r} is not a Python expression: {error.args[0]}"
            ) from None
        nodes = list(ast.walk(tree))
        calls = [
            n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in _HELPERS
        ]
        self.functions: list[str] = []
        for place, call in enumerate(calls):
            assert isinstance(call.func, ast.Name)
            if call.func.id == "called":
                self.functions += [str(a.value) for a in call.args if isinstance(a, ast.Constant)]
            if call.func.id == "fell":
                call.args.insert(0, ast.Constant(f"{label} {place}"))
            call.func.id = f"_{call.func.id}_"
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {n.id for n in names if isinstance(n.ctx, ast.Store)}
        bound |= {n.arg for n in nodes if isinstance(n, ast.arg)} | {f"_{n}_" for n in _HELPERS}
        self.names = sorted({node.id for node in names} - bound)
        self.unknown = {name for name in self.names if not hasattr(builtins, name)}
        paths = (node for node in nodes if isinstance(node, ast.Attribute))
        self.paths = {
            ast.unparse(p)
            for p in paths
            if bound.isdisjoint(getattr(n, "id", "") for n in ast.walk(p))
        }
        """Each `thing.part` in it. An error in one may go unseen, behind an `and` or an `or`."""
        self._code = compile(ast.fix_missing_locations(tree), "<expression>", "eval")

    def value(self, scopes: Sequence[Scope], helpers: Scope) -> Any:
        """Several frames may have a `self`, so each is tried, from the innermost out."""
        tried = None
        for first in range(len(scopes)):
            found = {}
            for name in self.names:
                for scope in scopes[first:] + scopes[:first]:  # type: ignore[operator]
                    if name in scope:
                        found[name] = scope[name]
                        break
            if tried != (tried := [*map(id, found.values())]):
                self.unknown.difference_update(found)
                try:
                    if callable(value := eval(self._code, {**helpers, **found})):
                        raise TypeError('it is a function; to know if it ran, write called("name")')
                except Exception as error:
                    self.failure = f"{type(error).__name__}: {error}"
                else:
                    self.has_given |= value is not None
                    return value
        return None


class _Everything:
    def __contains__(self, _: object) -> bool:
        return True


class Readings:
    def __init__(
        self, wanted: Mapping[str, Any], sources: Sources, display: Display, is_surveyed: bool
    ) -> None:
        self._sources, self._display = sources, display
        self._main = {
            key: Expression(key, wanted[key] or "False") for key in ("score", "over", "won")
        }
        self._view = {name: Expression(f"view.{name}", e) for name, e in wanted["view"].items()}
        self.expressions = [*self._main.values(), *self._view.values()]
        texts = " ".join([*(wanted[key] for key in self._main), *wanted["view"].values()])
        self.needs_texts = bool(re.search(r"\b(shown|number_after)\s*\(", texts))
        self._ignored = None if wanted["ignored"] is None else set(map(tuple, wanted["ignored"]))
        self._helpers = {f"_{name}_": getattr(self, f"_{name}") for name in _HELPERS}
        self._named = {name for each in self.expressions for name in each.functions}
        self.calls, self.stopped = Counter[str](), ""
        self._earlier: dict[str, Any] = {}
        self._is_playing = self.is_over = self.is_won = self._is_reading = False
        self._score: float = 0
        self.told_score: float = 0
        self._modules: tuple[int, list[Scope]] = 0, []
        self._is_surveyed = is_surveyed
        self._frames_now, self._frames_before = list[FrameType](), list[FrameType]()
        sources.watch((), self._enter)

    def begin(self) -> None:
        """The opening is over, and play begins."""
        self._is_playing = True
        named = {f for f in self._sources.functions if {f, f.rpartition(".")[2]} & self._named}
        self._sources.watch(
            _Everything() if self._is_surveyed else named | self._named, self._enter
        )

    # The helpers that an expression may call

    def _called(self, name: str) -> bool:
        return any(name in (each, each.rpartition(".")[2]) for each in self.calls)

    def _fell(self, place: str, value: float) -> bool:
        before, self._earlier[place] = self._earlier.get(place, value), value
        return bool(value < before)

    def _shown(self, words: str) -> bool:
        return any(words.lower() in text.lower() for text in self._display.texts)

    def _number_after(self, words: str) -> float | None:
        pattern = rf"{_NOT_A_RECORD}{re.escape(words)}\W*?(-?\d[\d,]*(?:\.\d+)?)"
        found = re.search(pattern, " ".join(self._display.texts), re.IGNORECASE)
        return float(found[1].replace(",", "")) if found else None

    def _stopped(self) -> bool:
        return bool(self.stopped)

    # Reading

    def _frames(self) -> Iterator[FrameType]:
        frame: FrameType | None = sys._getframe(1)
        while frame:
            yield frame
            frame = frame.f_back
        if asyncio._get_running_loop() and not asyncio.current_task():
            for task in sorted(
                asyncio.all_tasks(), key=lambda t: (len(t.get_name()), t.get_name())
            ):
                chain: list[FrameType] = []
                routine: Any = task.get_coro()
                while getattr(routine, "cr_frame", None):
                    chain.append(routine.cr_frame)
                    routine = routine.cr_await
                yield from reversed(chain)

    def _lasting_scopes(self) -> list[Scope]:
        if self._modules[0] != len(sys.modules):
            modules = self._sources.modules()
            self._modules = len(sys.modules), [*map(vars, modules.values()), modules]
        return self._modules[1]

    def scopes(self, *, with_closures: bool) -> list[Scope]:
        """The locals of the functions under way, the innermost first, and then the modules."""
        has = self._sources.has
        frames = [frame for frame in self._frames() if has(frame.f_code.co_filename)]
        frames = [frame for frame in frames if frame.f_code.co_name != "<module>"]
        # A function that has just returned may have added the last points as it did.
        gone = [frame.f_locals for frame in self._frames_before if frame not in frames]
        scopes: list[Scope] = [*(f.f_locals for f in frames), *self._lasting_scopes(), *gone]
        self._frames_now = frames
        closed: dict[str, Any] = {}
        for value in (v for scope in scopes if with_closures for v in list(scope.values())):
            if isinstance(value, FunctionType) and has(value.__code__.co_filename):
                for name, cell in zip(
                    value.__code__.co_freevars, value.__closure__ or (), strict=True
                ):
                    with suppress(ValueError):
                        closed.setdefault(name, cell.cell_contents)
        return [*scopes, closed]

    def _values(self, expressions: Sequence[Expression]) -> list[Any]:
        scopes = self.scopes(with_closures=False)
        for name in (name for each in expressions for name in each.names):
            if not (any(name in scope for scope in scopes) or hasattr(builtins, name)):
                scopes = self.scopes(with_closures=True)
                break
        self._is_reading = True  # An expression may call the game's own functions.
        values = [each.value(scopes, self._helpers) for each in expressions]
        self._is_reading = False
        return values

    def _enter(self, name: str) -> None:
        if not self._is_reading:
            self.calls[name] += 1
            if self.calls[name] == 1 and {name, name.rpartition(".")[2]} & self._named:
                self.glance()

    def glance(self) -> None:
        """The game may be about to leave the function that has its score, or to set it back."""
        if self.is_over or not self._is_playing:
            return
        score, is_over, is_won = self._values(list(self._main.values()))
        if isinstance(score, Real) and math.isfinite(score):
            self._score = plain(score) + 0
        elif score is not None:
            self._main["score"].failure = f"it is {score!r:.40}, and not a number"
            self._main["score"].has_given = False
        self.is_won = bool(is_won)
        self.is_over = bool(is_over or is_won)

    def stop(self, how: str) -> None:
        self.stopped = how
        self.glance()
        self.is_over = True

    def read(self) -> float:
        self.glance()
        self.told_score, self._frames_before = self._score, self._frames_now
        return self._score

    def view(self) -> dict[str, Any]:
        values = self._values(list(self._view.values())) if self._view else ()
        return {"score": self._score, **dict(zip(self._view, map(plain, values), strict=True))}

    def worth_seeing(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        ignored = self._ignored
        return [] if ignored is None else [each for each in sprites if each[:4] not in ignored]
