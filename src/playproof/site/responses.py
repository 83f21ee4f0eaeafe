"""Answering requests for a site from memory, so that no other file can ever be served."""

import gzip
import hashlib
import io
import posixpath
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

import brotli
from werkzeug import Request, Response
from werkzeug.exceptions import HTTPException
from werkzeug.utils import redirect
from werkzeug.wsgi import wrap_file

from playproof.site import pages

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIEnvironment

# Python's own table comes from the registry on Windows, which often has JavaScript wrong.
_COMPRESSIBLE = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".mp3": "audio/mpeg",  # The header and the silence of so short a clip are 6% of it.
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
TYPES = _COMPRESSIBLE | {".png": "image/png", ".woff2": "font/woff2"}
# Browsers accept Brotli only over https and from their own machine.
_ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5, lgwin=24),
    "gzip": partial(gzip.compress, compresslevel=6, mtime=0),
}
_FINGERPRINTED = re.compile(r"(^|/)(runtime|app|build)-[0-9a-f]{12}\b")
_FOR_GOOD = "public, max-age=31536000, immutable"
_LARGE = 500_000


class _File:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.tag = hashlib.sha256(data).hexdigest()[:16]
        self._encoded: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def encoded(self, encoding: str | None) -> bytes:
        if encoding and encoding not in self._encoded:
            with self._lock:  # A whole class may ask at once.
                if encoding not in self._encoded:
                    self._encoded[encoding] = _ENCODERS[encoding](self.data)
        return self._encoded[encoding] if encoding else self.data


class Site:
    """A WSGI application."""

    def __init__(self, files: Mapping[str, bytes], missing_page: bytes | None = None) -> None:
        self._missing_page = missing_page or pages.missing_page()
        self._files: dict[str, _File] = {}
        self.publish(files)

    def publish(self, files: Mapping[str, bytes]) -> None:
        old = self._files
        self._files = {
            name: old[name] if name in old and old[name].data == data else _File(data)
            for name, data in files.items()
        }

    def compress_large_files(self) -> None:
        """Ahead of the first visit, which would otherwise wait for it."""
        for encoding in _ENCODERS:
            for name, file in self._files.items():
                if len(file.data) > _LARGE and name.endswith(tuple(_COMPRESSIBLE)):
                    file.encoded(encoding)

    def _answer(self, request: Request) -> Response | HTTPException:
        name = request.path[1:] + ("index.html" if request.path.endswith("/") else "")
        if request.method not in ("GET", "HEAD"):
            return Response(status=405, headers={"Allow": "GET, HEAD"})
        if f"{name}/index.html" in self._files:
            query = request.query_string.decode("latin-1")
            return redirect(f"/{name}/?{query}" if query else f"/{name}/")
        if not (file := self._files.get(name)):
            return Response(self._missing_page, 404, mimetype="text/html")
        suffix = posixpath.splitext(name)[1]
        may_compress = suffix in _COMPRESSIBLE and "Range" not in request.headers
        encoding = request.accept_encodings.best_match(_ENCODERS) if may_compress else None
        body = file.encoded(encoding)
        response = Response(
            wrap_file(request.environ, io.BytesIO(body)),  # The server then makes no copy of it.
            mimetype=TYPES.get(suffix, "application/octet-stream"),
            direct_passthrough=True,
            headers={
                "Content-Length": str(len(body)),
                "Cache-Control": _FOR_GOOD if _FINGERPRINTED.search(name) else "no-cache",
                "Vary": "Accept-Encoding",
                **({"Content-Encoding": encoding} if encoding else {}),
            },
        )
        response.set_etag(f"{file.tag}-{encoding or 'plain'}")
        try:
            return response.make_conditional(request, accept_ranges=True, complete_length=len(body))
        except HTTPException as refusal:
            return refusal

    def __call__(self, environ: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        return self._answer(Request(environ))(environ, start)
