"""The game's own modules: running them afresh, and hearing when a function is entered."""

import ast
import builtins
import re
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

_READS_PIXELS = re.compile(
    rb"(?i:screen|win|disp|surf)\w*\.get_at|surfarray|PixelArray|from_threshold|average_color"
)
_WATCHED, _ENTERED = "__playproof_watched__", "__playproof_entered__"
_CAUGHT = "__playproof_caught__"


class Unwind(BaseException):
    """It takes the game out of its loop, so that it can be run again."""


def _pass_an_unwinding_on() -> None:
    if isinstance(sys.exc_info()[1], Unwind):
        raise Unwind


def _statement(code: str, place: ast.AST) -> ast.stmt:
    (statement,) = ast.parse(code).body
    for part in ast.walk(statement):
        ast.copy_location(part, place)
    return statement


class Sources:
    def __init__(self, script: Path) -> None:
        self.script, self._path = script, list(sys.path)
        self._is_own: dict[str, bool] = {}
        self._code: dict[str, CodeType] = {}
        self.texts: dict[str, str] = {}
        self.functions: set[str] = set()
        self.reads_pixels = False
        own_code = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            return self._compiled(loader.path) if self.has(loader.path) else own_code(loader, name)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]

    def has(self, filename: str) -> bool:
        """Whether the file is the game's, and no library's that is installed inside its folder."""
        if filename not in self._is_own:
            path, folder = Path(filename), self.script.parent
            inside = path.relative_to(folder).parts if path.is_relative_to(folder) else None
            is_library = any(
                each.is_relative_to(folder) and each != folder and path.is_relative_to(each)
                for each in map(Path, self._path)
            )
            self._is_own[filename] = (
                bool(inside)
                and not is_library
                and not path.is_relative_to(Path(__file__).parents[2])
            )
        return self._is_own[filename]

    def _listen_in(self, node: ast.AST, owner: str = "") -> None:
        for child in ast.iter_child_nodes(node):
            self._listen_in(child, f"{node.name}." if isinstance(node, ast.ClassDef) else "")
        if isinstance(node, ast.ExceptHandler):  # A bare one would keep the game in its loop.
            node.body.insert(0, _statement(f"{_CAUGHT}()", node))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            self.functions.add(name := owner + node.name)
            hook = _statement(f"if {name!r} in {_WATCHED}: {_ENTERED}({name!r})", node)
            node.body.insert(ast.get_docstring(node) is not None, hook)

    def _compiled(self, filename: str) -> CodeType:
        if filename not in self._code:
            source = Path(filename).read_bytes()
            self.texts[filename] = source.decode(errors="replace")
            self.reads_pixels |= bool(_READS_PIXELS.search(source))
            self._listen_in(tree := ast.parse(source, filename))
            self._code[filename] = compile(tree, filename, "exec", dont_inherit=True)
        return self._code[filename]

    def watch(self, functions: Any, on_entry: Callable[[str], None]) -> None:
        """`functions` is anything that can say whether a name is `in` it."""
        vars(builtins).update(
            {_WATCHED: functions, _ENTERED: on_entry, _CAUGHT: _pass_an_unwinding_on}
        )

    def modules(self) -> dict[str, ModuleType]:
        """The main one comes first."""
        files = (
            (n, m, vars(m).get("__file__"))
            for n, m in list(sys.modules.items())
            if isinstance(m, ModuleType)
        )
        own = {
            name: module for name, module, file in files if isinstance(file, str) and self.has(file)
        }
        return dict(sorted(own.items(), key=lambda each: (each[0] != "__main__", each[0])))

    def forget(self) -> None:
        for name in self.modules():
            del sys.modules[name]

    def run(self) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(self.script)
        sys.argv, sys.path[:] = [main.__file__], [str(self.script.parent), *self._path]
        exec(self._compiled(main.__file__), vars(main))
