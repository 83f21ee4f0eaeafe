"""The proxy behind the browser. It serves the game's folder, and refuses all else."""

import mimetypes
import re
import secrets
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import quote, unquote, urlsplit

STAGE = "/.stage"
_UP = "/_/_/"
"""A page is served this deep, so that it can refer to files up to two folders above its own."""
_HOOK = "<script>parent.stage.adopt(window)</script>"
_HEAD = re.compile(r"\A(\xef\xbb\xbf)?(\s|<!--.*?-->|<\?xml.*?>)*(<!doctype[^>]*>)?", re.I | re.S)
_REMOTE = re.compile(
    r"""(?:<script[^>]*\bsrc\s*=\s*["']?|\bfrom\s*["']|\bimport\s*["']|":\s*")((?:https?:)?//[^"'\s>]+)"""
)
_LIBRARY = re.compile(
    r"(phaser|pixi|jquery|three|babylon|p5|kaboom|kaplay|howler|matter|lodash|createjs|stats|buzz|"
    r"react|vue)[.-]",
    re.IGNORECASE,
)
_SCRIPTS, _PAGES = (".js", ".mjs"), (".html", ".htm")
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_LARGEST_REWRITTEN = 5_000_000


def _name_of_a_copy(address: str) -> str:
    name = unquote(address.partition("?")[0].rstrip("/").rpartition("/")[2])
    return name if name.endswith(_SCRIPTS) else f"{name}.js"


class Files:
    """Text is handled as Latin-1, which leaves every byte as it is, whatever its encoding."""

    def __init__(self, page: Path) -> None:
        self._page, self._folder = page, page.parent
        self._secret = secrets.token_hex(8)  # Other users of this machine can reach the port too.
        self._loads = 0
        self._served: set[Path] = set()
        self._rewritten: dict[Path, str] = {}
        self._missing, self._remote = set[str](), set[str]()
        server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self.content))
        server.handle_error = lambda *_: None  # type: ignore[method-assign]
        self.port = server.server_port
        Thread(target=server.serve_forever, daemon=True).start()

    @property
    def origin(self) -> str:
        return f"http://game-{self._secret}-{self._loads}.localhost"

    def page_address(self) -> str:
        return _UP + quote(self._page.name)

    def _file_at(self, path: str) -> Path | None:
        places = [(_UP, self._folder), ("/_/", self._folder.parent), ("/", self._folder)]
        places += [("/", self._folder / "public"), ("/", self._folder.parent.parent)]
        for prefix, folder in places:
            rest = path.removeprefix(prefix)
            is_plain = path.startswith(prefix) and not re.search(r"(^|/)[./]|[\\:\0]", rest)
            if is_plain and (folder / rest).is_file():
                return folder / rest
        return None

    def _local(self, found: re.Match[str]) -> str:
        """A script from another site is taken from a copy of it beside the page."""
        name = _name_of_a_copy(found[1])
        is_script = (
            found[0].startswith(("<", "from", "import"))
            or Path(urlsplit(found[1]).path).suffix in _SCRIPTS
        )
        if not is_script:
            return found[0]
        if self._file_at(_UP + name):
            return found[0].replace(found[1], _UP + quote(name))
        self._remote.add(found[1])
        return found[0]

    def content(self, address: str) -> tuple[bytes, str] | None:
        parts = urlsplit(address)
        if not (parts.hostname or "").startswith(f"game-{self._secret}-"):
            return None
        if parts.path == STAGE:
            return b"<!doctype html><body style='margin:0'>", "text/html"
        if not (file := self._file_at(path := unquote(parts.path))):
            self._missing |= {path.removeprefix(_UP)} - {"/favicon.ico"}
            return None
        suffix = file.suffix.lower()
        kind = (
            _TYPES.get(suffix) or mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        )
        if suffix not in (*_SCRIPTS, *_PAGES):
            return file.read_bytes(), kind
        self._served.add(file)
        text = _REMOTE.sub(
            self._local, self._rewritten.get(file) or file.read_bytes().decode("latin-1")
        )
        if file == self._page:
            # A page with no charset of its own would take the stage's.
            kind += "" if re.search("<meta[^>]*charset", text, re.I) else "; charset=utf-8"
            text = _HEAD.sub(lambda head: head[0] + _HOOK, text)
        return text.encode("latin-1"), kind

    def _own(self) -> list[Path]:
        own = (each for each in sorted(self._served) if each.stat().st_size < _LARGEST_REWRITTEN)
        return [
            f
            for f in own
            if f == self._page or (not _LIBRARY.match(f.name) and "node_modules" not in f.parts)
        ]

    def rewrite(self, change: Callable[[str, bool], str]) -> None:
        """From now on, the game's own scripts are served as changed, at a new origin."""
        for file in self._own():
            self._rewritten[file] = change(file.read_bytes().decode("latin-1"), file == self._page)
        self._loads += 1

    def own_code(self) -> str:
        return "\n".join(file.read_bytes().decode(errors="replace") for file in self._own())

    def in_own_words(self, message: str) -> str:
        return message.replace(self.origin + _UP, "").replace(self.origin, "")

    def what_it_lacks(self) -> str:
        """Sentences to follow a message, about what the page asked for and did not get."""
        lacks = [f". It asked for {path}, which is missing" for path in sorted(self._missing)[:3]]
        return "".join(lacks) + "".join(
            f". It asked for {address}, and can reach no network; if it needs that, save a copy "
            f"beside the page as {_name_of_a_copy(address)}"
            for address in sorted(self._remote)[:3]
        )


def _handler(content: Callable[[str], tuple[bytes, str] | None]) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_GET(self) -> None:
            found = content(self.path)
            body, kind = found or (b"", "text/plain")
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=86400, immutable")
            self.send_header("Content-Security-Policy", "media-src 'none'")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    return Handler
