"""The READMEs and docs/: every link leads somewhere, and every command runs as written."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import urlopen

import pytest
import typer
from markdown_it import MarkdownIt

from playproof.cli import _app
from playproof.site.bundle import PACKAGE
from tests.soak import SOAK

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
PROGRAM = typer.main.get_command(_app)
# The tutorial's two faulty games, of which it says so.
FAILING = ("catch.py", "broken.py")


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def spans(page):
    return [span for block in blocks(page) for span in block.children or ()]


def fenced(page, language):
    return [each.content for each in blocks(page) if each.type == "fence" and each.info == language]


def typed(page):
    """The lines of its shell blocks, as words."""
    lines = (line for block in fenced(page, "sh") for line in block.splitlines())
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def mentioned(page):
    """The commands in its running text. A synopsis gets all of its options, and first choices."""
    for span in spans(page):
        if span.type == "code_inline" and re.match(
            r"\S*(playproof |python |scripts/)", span.content
        ):
            text = re.sub(r"\[options\]|[][]|,?\.\.\.|\|\S+", "", span.content)
            yield ["1" if word == "N" else word for word in shlex.split(text)]


def targets(page):
    """Of its relative links and pictures: as written, the file and the anchor."""
    for span in spans(page):
        link = span.attrs.get("href") or span.attrs.get("src")
        if link and not (parts := urlsplit(link)).scheme:
            file = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            yield unquote(link), file, unquote(parts.fragment)


def anchors(page):
    pairs = zip(blocks(page), blocks(page)[1:], strict=False)
    headings = (text.content for tag, text in pairs if tag.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def parse(arguments):
    name, *rest = arguments
    PROGRAM.commands[name].make_context(name, rest)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    dead = [
        link
        for link, file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_the_readme_lists_every_page_and_every_picture_is_used():
    def linked(*pages):
        return {file for page in pages for _, file, _ in targets(page)}

    assert set(PAGES) - linked(ROOT / "README.md") == {ROOT / "README.md"}
    assert set(ROOT.glob("docs/*")) - linked(*PAGES) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_exists_and_takes_its_options(page):
    for words in (*typed(page), *mentioned(page)):
        match [words[0].removeprefix(".venv/bin/"), *words[1:]]:
            case ["playproof", name] if words not in typed(page):
                assert name in PROGRAM.commands
            case ["playproof", *arguments]:
                parse(arguments)
            case ["scripts/play", *options]:
                parse(["play", *options])
            case ["python", "-m", module, *_]:
                assert find_spec(module), words
            case ["pip", "install", "-r", file]:
                assert (ROOT / file).is_file()
            case ["pip", "install", _]:
                pass  # scripts/installs does that.
            case [script, *_]:
                assert (ROOT / script).exists(), words


def test_every_option_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    options = {
        option
        for command in PROGRAM.commands.values()
        for parameter in command.params
        for option in parameter.opts
        if option.startswith("--")
    }
    assert options - set(re.findall(r"--[\w-]+", manual)) == set()


def test_the_guide_quotes_only_what_the_screens_say():
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    guides = "".join(e.read_text(encoding="utf-8") for e in ROOT.glob("docs/*guide.zh-CN.md"))
    quoted = re.findall("「(.+?)」", guides)
    assert quoted and [label for label in quoted if label not in source] == []


def is_cheap(words):
    """The others wait for scripts/soak."""
    return words[1] in ("content", "pack") or (words[1] == "sim" and "--seeds" not in words)


def needs_godot(words):
    return "godot" in " ".join(words)


def can_run_here(words):
    """Godot has a test of its own. The Atari games are GPL, and not among the test tools."""
    return not needs_godot(words) and ("ALE/" not in " ".join(words) or find_spec("ale_py"))


def runnable():
    """Each once, by its first page, in order, since one may read what another wrote."""
    pages, seen = {}, []
    for page in PAGES:
        whole = [words for words in mentioned(page) if len(words) == 3 and words[2].islower()]
        for words in (*typed(page), *whole):
            is_new = words[0] == "playproof" and words not in seen
            if is_new and can_run_here(words) and (SOAK or is_cheap(words)):
                pages.setdefault(page.name, []).append(words)
                seen.append(words)
    return pages


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """As much of one as the commands read, with the files that the tutorial has its reader save."""
    examples = shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "catch.py").write_text(fenced(ROOT / "docs/tutorial.md", "python")[0])
    parry = (examples / "parry.py").read_text(encoding="utf-8")
    (tmp_path / "broken.py").write_text(parry.replace(" and not meteor.parried", ""), "utf-8")
    monkeypatch.chdir(tmp_path)


def in_a_new_process(*arguments):
    command = [sys.executable, "-m", "playproof", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.soak
@pytest.mark.parametrize("page", runnable())
def test_the_commands_run_as_written(page, clone, cli, serving):
    for words in runnable()[page]:
        if words[1] == "play":
            with serving(*words[1:], "--port", 0) as address:
                is_own = any(word.endswith(".py") for word in words)
                assert ("Save replay" if is_own else "开始玩") in urlopen(address).read().decode()
            continue
        status, output, errors = (cli if is_cheap(words) else in_a_new_process)(*words[1:])
        assert status == (words[2] in FAILING), (words, output, errors)
        assert json.loads(output) if "--json" in words else output + errors


@pytest.mark.engine
@pytest.mark.extra_tools
def test_the_godot_commands_run_as_written(clone):
    commands = [words for page in PAGES for words in typed(page) if needs_godot(words)]
    assert commands
    for words in commands:
        status, output, errors = in_a_new_process(*words[1:])
        assert status == 0 and output, (words, output, errors)
