"""What `play` and `build` take of a developer's own game, and what they refuse."""

import zipfile

import pytest

from playproof.catalog import GAMES, GROWNUPS
from playproof.site.bundle import contents_of
from tests.own_games import write_game

TICK = "    def tick(self):\n"


@pytest.fixture(autouse=True)
def in_the_games_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def published(site):
    (code,) = [z for z in map(zipfile.ZipFile, site.glob("app-*.zip")) if len(z.namelist()) < 20]
    return set(code.namelist())


@pytest.mark.parametrize("words", ["out --game walk.py", "walk.py out", "out walk.py"])
def test_the_site_has_the_files_that_the_game_uses_and_no_others(cli, tmp_path, words):
    late = "def later():\n    import extra\n    import numpy\n\n\nclass Walk"
    write_game(tmp_path, ("class Walk", late))
    for name in ("extra.py", "unrelated.py", "diary.txt", "holiday.png"):
        (tmp_path / name).write_text("")
    status, out, err = cli("build", *words.split())
    assert (status, err) == (0, "")
    assert published(tmp_path / "out") == {"walk.py", "looks/drawing.py", "prize.json", "extra.py"}
    assert {each.name for each in (tmp_path / "out/screen").iterdir()} == {"hat.svg", "index.html"}
    assert "extra.py, looks/drawing.py, prize.json, walk.py, hat.svg" in out


@pytest.mark.parametrize(
    ("change", "causes"),
    [
        ((", render=render", ""), ["no render function", "PLAN = Plan("]),
        (('("left", "right", "grab")', "()"), ["turn-based"]),
        (("import json", "import json, numpy"), ["no module 'numpy'", "walk.py, line 1"]),
        (("import json", "import json, tkinter"), ["no module 'tkinter'"]),
        ((TICK, f"{TICK}        import numpy\n"), ["no module 'numpy'", "line 22"]),
        (
            ("import json", "import json, slip"),
            ["SyntaxError", "slip.py, line 1", "walk.py, line 1"],
        ),
        (("render=render", "render=lambda view: None"), ["must return HTML as text"]),
    ],
)
def test_a_game_that_the_browser_cannot_play_is_refused(cli, tmp_path, change, causes):
    (tmp_path / "slip.py").write_text("def (")
    status, out, err = cli("build", "out", write_game(tmp_path, change).name)
    assert (status, out) == (2, "") and not (tmp_path / "out").exists()
    assert [cause for cause in causes if cause not in err] == []


def test_an_optional_import_is_let_through_and_a_later_crash_is_a_warning(cli, tmp_path):
    optional = ("import json", "import json\ntry: import numpy\nexcept ImportError: pass")
    game = write_game(tmp_path, optional, (TICK, f"{TICK}        1 / 0\n"))
    status, _, err = cli("build", "out", game)
    assert status == 0 and err.startswith("Warning: the game raised ZeroDivisionError")


def test_a_bare_build_does_not_replace_a_developers_site(cli, tmp_path):
    cli("build", "out", write_game(tmp_path))
    status, _, err = cli("build", "out")
    assert status == 2 and "holds a game of your own" in err
    assert "walk.py" in published(tmp_path / "out")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play gym:CartPole-v1", "a gym: game runs in an engine of its own"),
        ("play pygame:walk.py", "a pygame: game runs in an engine of its own"),
        ("build web:index.html out", "a web: game runs in an engine of its own"),
        ("play match3", "match3 is a built-in game"),
        ("play index.html", "is not a .py file"),
        ("play nowhere.py", "nowhere.py: No such file"),
        ("play --seed 3", "for a game of your own"),
        ("build walk.py", "a folder for its site"),
        ("build out walk.py --only match3", "--only"),
        ("build out walk.py --game other.py", "name it once"),
    ],
)
def test_bad_usage_names_the_cause(cli, words, cause):
    status, out, err = cli(*words.split())
    assert (status, out) == (2, "") and cause in err


def test_the_built_in_pages_download_none_of_this():
    names = [name for page in (*GAMES, GROWNUPS) for name in contents_of(page)]
    assert [name for name in names if "own_game" in name] == []
