import gzip
import re
import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import brotli

from playproof.site import serve
from playproof.site.vendored import vendored


def get(site, path, **headers):
    connection = HTTPConnection(urlsplit(site).netloc, timeout=30)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_runtime_is_compressed_typed_and_kept_while_pages_are_asked_for_again(site):
    page, html = get(site, "/match3/")
    runtime = re.search(r"runtime-\w+", html.decode())[0]
    wasm, body = get(site, f"/{runtime}/pyodide.asm.wasm", Accept_Encoding="gzip")
    assert gzip.decompress(body).startswith(b"\0asm")
    assert wasm.getheader("Content-Type") == "application/wasm"
    assert "immutable" in wasm.getheader("Cache-Control")
    assert page.getheader("Cache-Control") == "no-cache"
    assert get(site, "/match3/", If_None_Match=page.getheader("ETag"))[0].status == 304


def test_each_browser_gets_the_best_encoding_that_it_takes(site):
    plain = get(site, "/meadow.svg")[1]
    for accepted, decompress in (
        ("gzip, br", brotli.decompress),
        ("gzip, br;q=0", gzip.decompress),
    ):
        assert decompress(get(site, "/meadow.svg", Accept_Encoding=accepted)[1]) == plain


def test_forty_devices_that_ask_at_once_each_get_the_whole_runtime(site):
    runtime = re.search(r"runtime-\w+", get(site, "/match3/")[1].decode())[0]
    ask = partial(get, site, Accept_Encoding="gzip")
    with ThreadPoolExecutor(240) as devices:
        bodies = {body for _, body in devices.map(ask, [f"/{runtime}/pyodide.asm.js"] * 240)}
    assert [gzip.decompress(body) for body in bodies] == [
        vendored("runtime/pyodide.asm.js").read_bytes()
    ]


def test_clips_are_served_in_ranges_as_safari_requires(site):
    response, body = get(site, "/match3/speech/apple.mp3", Range="bytes=0-1")
    assert (response.status, len(body), response.getheader("Content-Type")) == (
        206,
        2,
        "audio/mpeg",
    )


def test_only_the_sites_own_files_are_served(site):
    with tempfile.NamedTemporaryFile() as neighbour:
        name = Path(neighbour.name).name
        ways_up = ("/../", "/%2e%2e/", "/..%2f", "/..%5c", "/match3/../../", "/%252e%252e/")
        outside = [*(way + name for way in ways_up), f"/{neighbour.name}", "/pyproject.toml"]
        hidden = ("/.playproof-site.json", "/.git/config", "/match3/speech/", "/index.html%00")
        for path in (*outside, *hidden, "/nothing"):
            assert get(site, path)[0].status == 404, path
    assert get(site, "/match3?seed=7")[0].getheader("Location") == "/match3/?seed=7"


def test_a_busy_default_port_gives_way_to_the_next(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        monkeypatch.setattr(serve, "DEFAULT_PORT", busy)
        with serve.listen("127.0.0.1", None) as listener:
            assert busy < listener.getsockname()[1] < busy + 20


def test_listening_everywhere_lists_the_addresses_that_a_phone_can_use(monkeypatch):
    ips = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "192.0.2.7", ("fe80::1", 0, 2))]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 81))
    assert serve.addresses(listener) == ["http://127.0.0.1:81/", "http://192.0.2.7:81/"]


def test_a_second_play_opens_the_first_ones_address(cli, site, monkeypatch):
    opened = []
    monkeypatch.setattr(serve, "DEFAULT_PORT", urlsplit(site).port)
    monkeypatch.setattr("webbrowser.open", opened.append)
    status, out, _ = cli("play")
    assert (status, out, opened) == (0, f"Playproof is at {site}\n", [site])
