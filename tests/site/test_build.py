import io
import json
import re
import sys
import zipfile
from html import unescape
from importlib.util import find_spec

import pytest
from fontTools.ttLib import TTFont
from werkzeug.test import Client

from playproof import InputError
from playproof.catalog import GAMES
from playproof.site.build import assemble, fingerprint
from playproof.site.bundle import bundle, drawn_modules_of, modules_of
from playproof.site.folder import MANIFEST, write
from playproof.site.responses import Site
from playproof.site.vendored import vendored


@pytest.fixture(scope="module")
def files():
    return assemble()


def loader_in(files):
    (script,) = (data for name, data in files.items() if name.startswith("loader"))
    return script


def test_the_home_page_needs_no_python(files):
    assert re.findall(rb'<script src="(.*?)"', files["index.html"]) == [b"offline.js"]
    assert b'href="match3/"' in files["index.html"]


def test_a_page_names_its_own_loader_so_that_no_cache_gives_it_an_older_one(files):
    loader = f"loader-{fingerprint([loader_in(files)])}.js"
    table = json.loads(next(data for name, data in files.items() if name.startswith("build-")))
    for game in (*GAMES, "grownups", "homework"):
        assert f'src="../{loader}"' in files[f"{game}/index.html"].decode()
        assert loader in table["pages"][f"{game}/"]


def test_every_page_sets_a_policy_that_allows_no_other_host(files):
    pages = [data.decode() for name, data in files.items() if name.endswith(".html")]
    allowed = {"'self'", "'none'", "'wasm-unsafe-eval'", "'unsafe-inline'", "blob:", "data:"}
    assert len(pages) > len(GAMES)
    for page in pages:
        policy = unescape(re.search('"Content-Security-Policy" content="(.*?)"', page)[1])
        rules = {name: set(sources) for name, *sources in map(str.split, policy.split(";"))}
        assert rules["default-src"] == {"'self'"} and set().union(*rules.values()) <= allowed


def test_no_page_or_stylesheet_refers_to_the_root_or_another_host(files):
    for name, data in files.items():
        if name.endswith((".html", ".css")):
            assert not re.findall(rb'(?:href="|src="|url\()(?:/|https?:)', data), name


def test_a_game_ships_as_bytecode_without_the_command_line():
    names = zipfile.ZipFile(io.BytesIO(bundle("match3"))).namelist()
    assert "playproof/games/match3/rules/game.pyc" in names
    assert not [
        name for name in names if re.match(r"playproof/(cli|commands|site.*py|check)", name)
    ]


def test_a_module_edited_since_installation_ships_as_source(monkeypatch):
    edited = {**modules_of("match3"), "playproof/catalog.py": b"# edited"}
    monkeypatch.setattr("playproof.site.bundle.contents_of", lambda game: edited)
    archive = zipfile.ZipFile(io.BytesIO(bundle("match3")))
    assert archive.read("playproof/catalog.py") == b"# edited"
    assert "playproof/catalog.pyc" not in archive.namelist()


def test_the_font_has_every_chinese_character_that_is_shown(files):
    shown = b"".join([*drawn_modules_of("match3").values(), files["index.html"], loader_in(files)])
    glyphs = TTFont(io.BytesIO(files["fonts/text.woff2"])).getBestCmap()
    assert {
        c for c in shown.decode() if "\u3000" <= c <= "\uffff" and ord(c) not in glyphs
    } == set()


def test_the_site_carries_the_licences(files):
    page = files["licenses/index.html"].decode()
    for holder in ("Playproof contributors", "Microsoft", "LXGW", "Pallets", "Pelme", "Pyodide"):
        assert holder in page


def test_a_replay_stays_text_in_the_page():
    assert b"<script>alert" not in assemble(replay='"><script>alert(1)')["match3/index.html"]


def test_a_rebuild_replaces_its_own_files_and_keeps_others(tmp_path):
    write({"index.html": b"1", "old/runtime.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    write({"index.html": b"2"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "CNAME", MANIFEST}
    assert (tmp_path / "index.html").read_text() == "2"


def test_a_build_never_overwrites_somebody_elses_file(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match=r"index\.html exists and was not written by"):
        write({"a.css": b"", "index.html": b""}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(InputError, match="is a file, not a folder"):
        write({}, tmp_path / "index.html")


def test_a_damaged_manifest_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "out" / MANIFEST).write_text(json.dumps(["../notes.txt", 3]))
    write({"index.html": b""}, tmp_path / "out")
    assert (tmp_path / "notes.txt").exists()


@pytest.mark.parametrize("game", GAMES)
def test_the_runtime_has_every_standard_module_that_a_game_names(game):
    """The runtime is cut down, and an import inside a function would fail only in play."""
    shipped = {
        re.split(r"[./]", name)[0]
        for name in zipfile.ZipFile(vendored("runtime/python_stdlib.zip")).namelist()
    }
    named = {
        name
        for path, source in modules_of(game).items()
        if path.startswith("playproof/")
        for name in re.findall(r"^ *(?:from|import) (\w+)", source.decode(), re.MULTILINE)
        if name in sys.stdlib_module_names and str(find_spec(name).origin).endswith(".py")
    }
    assert "json" in named and named <= shipped


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_with_its_offline_copy_is_at_most_7_mb_and_has_no_other_game(files, game):
    [table] = (name for name in files if name.startswith("build-"))
    pages = json.loads(files[table])["pages"]
    names = {table, "sw.js", "index.html", f"{game}/index.html", *pages[""], *pages[f"{game}/"]}
    client = Client(Site(files))
    sent = [client.get(name, headers={"Accept-Encoding": "gzip"}).data for name in names]
    assert 5e6 < sum(map(len, sent)) <= 7e6
    assert {name.split("/")[0] for name in names} & {*GAMES} == {game}


def test_a_site_has_the_fonts_of_its_own_games_alone():
    fonts = {name for name in assemble(["poetry"]) if name.startswith("fonts/")}
    assert {
        "fonts/verse.woff2",
        "fonts/wenkai/4.woff2",
    } < fonts and "fonts/pixel.woff2" not in fonts


def test_the_loader_has_no_syntax_that_would_keep_an_old_browser_from_its_message(files):
    assert not re.findall(rb"\?\.\w|\?\?|catch \{|[|&]{2}=", loader_in(files))
