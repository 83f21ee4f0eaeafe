"""A static host that a test can publish to, stop and start again, and that logs what it sends."""

import hashlib
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # Chromium ignores the ETags of 1.0.

    def do_GET(self):
        host, name = self.server.host, urlsplit(self.path).path[1:]
        name += "index.html" * (not name or name.endswith("/"))
        host.before(name)
        data = host.files.get(name)
        tag = f'"{hashlib.sha256(data or b"").hexdigest()}"'
        status = 404 if data is None else 304 if self.headers["If-None-Match"] == tag else 200
        self.send_response(status)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "font/woff2")
        self.send_header("Cache-Control", "no-cache")  # So only the worker can answer offline.
        self.send_header("Connection", "close")  # Or it would outlive `stop`.
        self.send_header("ETag", tag)
        self.send_header("Content-Length", len(data) if status == 200 else 0)
        self.end_headers()
        if status == 200:
            host.sent.append(name)
            self.wfile.write(data)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """The browser may hang up."""


class StaticHost:
    def __init__(self):
        self.files, self.sent, self.port = {}, [], 0
        self.before = lambda name: None
        self.start()
        self.address = f"http://127.0.0.1:{self.port}/"

    def publish(self, site, under=""):
        others = {name: data for name, data in self.files.items() if not name.startswith(under)}
        self.files = others | {under + name: data for name, data in site.items()}

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
