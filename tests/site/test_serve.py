import gzip
import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

from playproof.site import serve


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
    assert "max-age=0" in page.getheader("Cache-Control")


def test_clips_are_served_in_ranges_as_safari_requires(site):
    response, body = get(site, "/match3/speech/apple.mp3", Range="bytes=0-1")
    assert (response.status, len(body), response.getheader("Content-Type")) == (
        206,
        2,
        "audio/mpeg",
    )


def test_only_the_sites_own_files_are_served(site):
    for path in ("/../pyproject.toml", "/.playproof-site.json", "/match3/speech/", "/nothing"):
        assert get(site, path)[0].status == 404
    assert get(site, "/match3")[0].status == 302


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
