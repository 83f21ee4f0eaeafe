"""Making a site an installable app that plays offline. `worker/` is the browser's half."""

import hashlib
import json
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import htpy as h

from playproof.catalog import CHILDRENS_HOME, GROWNUPS
from playproof.site import pages
from playproof.site.vendored import vendored

_WORKER = Path(__file__).parent / "worker"
_INDEX = "index.html"
_NOTICE = "offline.html"
_REFERENCE = re.compile(r'(?:<link [^>]*href="|src="|url\(["\']?)([^"\')]+)')
_EXTRA_DIGITS = 6
"""Every visitor gets the hashes of thousands of extras. These tell one's versions apart."""
_ICONS = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _app_manifest(start: str) -> bytes:
    """With no `id`, the app is known by its address, so two sites on one host are two apps."""
    icons = [
        {"src": f"icons/{name}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for name, side, use in _ICONS
    ]
    fields = {
        "name": "玩着学 Playproof",
        "short_name": "玩着学",
        "description": pages.MOTTO,
        "lang": "zh-CN",
        "start_url": start,
        "scope": "./",
        "display": "standalone",
        "background_color": "#bfe9ff",
        "theme_color": "#8fd8ff",
        "icons": icons,
    }
    return json.dumps(fields, ensure_ascii=False).encode()


def _service_worker() -> bytes:
    own = [_WORKER / f"{name}.js" for name in ("store", "keeping", "routes")]
    return b"\n".join(path.read_bytes() for path in (vendored("workbox.js"), *own))


def _head(page: str, build: str) -> bytes:
    root = "../" * page.count("/")
    tags = h.fragment[
        h.link(rel="manifest", href=f"{root}manifest.json"),
        h.link(rel="apple-touch-icon", href=f"{root}icons/apple-touch-icon.png"),
        h.script(src=f"{root}offline.js", data_build=build, defer=True),
    ]
    return f"{tags}</head>".encode()


def _referred_to(name: str, site: Mapping[str, bytes]) -> Iterator[str]:
    """The files that a page or a stylesheet loads, and those that they load."""
    if name.endswith((".html", ".css")):
        for reference in _REFERENCE.findall(site[name].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), reference))
            if path in site:
                yield path
                yield from _referred_to(path, site)


def with_offline(
    site: Mapping[str, bytes], fetched: Mapping[str, tuple[str, ...]], extras: Collection[str]
) -> dict[str, bytes]:
    """The site with its worker, and the table of hashes by which the worker knows this build.

    A page is kept with what its HTML refers to, and what its code may fetch: the files that start
    as `fetched` says for the page's folder. `extras` are kept only once they have been used.
    """
    files = {
        **site,
        _NOTICE: pages.offline_page(),
        "manifest.json": _app_manifest(
            f"./{CHILDRENS_HOME}/" if f"{GROWNUPS}/" in fetched else "./"
        ),
        "offline.js": (_WORKER / "offline.js").read_bytes(),
    }
    hashes = {
        name: _hash(data)[: _EXTRA_DIGITS if name in extras else None]
        for name, data in sorted(files.items())
    }
    needs = {}
    for page in (name for name in site if posixpath.basename(name) == _INDEX):
        folder = page.removesuffix(_INDEX)
        wanted = {_NOTICE, "manifest.json", "offline.js", *_referred_to(page, files)}
        wanted |= {name for name in files if name.startswith(fetched.get(folder, ()))}
        needs[folder] = sorted(name for name in wanted if name != page and name not in extras)
    table = json.dumps({"hashes": hashes, "pages": needs}, separators=(",", ":")).encode()
    build = _hash(table)
    for page in (folder + _INDEX for folder in needs):
        files[page] = files[page].replace(b"</head>", _head(page, build), 1)
    return {**files, f"build-{build}.json": table, "sw.js": _service_worker()}
