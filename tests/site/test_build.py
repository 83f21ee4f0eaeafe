import io
import json
import re
import zipfile

import pytest
from fontTools.ttLib import TTFont

from playproof import InputError
from playproof.site.build import MANIFEST, assemble, write
from playproof.site.bundle import bundle, modules_of


@pytest.fixture(scope="module")
def files():
    return assemble()


def test_the_home_page_runs_no_script(files):
    assert b"<script" not in files["index.html"] and b'href="match3/"' in files["index.html"]


def test_no_page_or_stylesheet_refers_to_the_root_or_another_host(files):
    for name, data in files.items():
        if name.endswith((".html", ".css")):
            assert not re.findall(rb'(?:href="|src="|url\()(?:/|https?:)', data), name


def test_a_game_ships_as_bytecode_without_the_command_line():
    names = zipfile.ZipFile(io.BytesIO(bundle("match3"))).namelist()
    assert "playproof/games/match3/rules/game.pyc" in names
    assert not [name for name in names if re.match(r"playproof/(cli|commands|site|check)", name)]


def test_a_module_edited_since_installation_ships_as_source(monkeypatch):
    edited = {**modules_of("match3"), "playproof/catalog.py": b"# edited"}
    monkeypatch.setattr("playproof.site.bundle._contents", lambda game: edited)
    archive = zipfile.ZipFile(io.BytesIO(bundle("match3")))
    assert archive.read("playproof/catalog.py") == b"# edited"
    assert "playproof/catalog.pyc" not in archive.namelist()


def test_the_font_has_every_chinese_character_that_is_shown(files):
    shown = b"".join([*modules_of("match3").values(), files["index.html"], files["loader.js"]])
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
