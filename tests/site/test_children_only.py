import io
import zipfile
import zlib

from playproof.catalog import LEARNING
from playproof.site.build import assemble
from playproof.site.bundle import PACKAGE


def test_a_children_only_site_has_no_page_story_art_or_code_of_the_village():
    files = assemble(LEARNING)
    for name in [name for name in files if name.endswith(".bin")]:
        with zipfile.ZipFile(io.BytesIO(zlib.decompress(files.pop(name)))) as archive:
            files |= {f"{name}/{each}": archive.read(each) for each in archive.namelist()}
    assert any(name.endswith("words.toml") for name in files)
    own = {path.read_bytes() for path in (PACKAGE / "games/village").rglob("*") if path.is_file()}
    assert {"match3/index.html", "poetry/index.html", "grownups/index.html"} <= files.keys()
    of_the_word = {"match3/pictures/drawn-village.svg", "match3/speech/village.mp3"}
    assert {name for name in files if "village" in name} == of_the_word
    assert [name for name, data in files.items() if data and data in own] == []
    assert [name for name, data in files.items() if "蜜糖村".encode() in data] == []
    assert b"village" not in files["index.html"]


def test_a_rebuild_keeps_the_folders_choice_of_games(cli, tmp_path):
    cli("build", tmp_path, "--only", "poetry")
    assert "only poetry" in cli("build", tmp_path)[1] and not (tmp_path / "village").exists()
