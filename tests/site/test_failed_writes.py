"""A full disk or Ctrl-C leaves what was there, and gives one message."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from playproof import InputError
from playproof.site.folder import write

OLD = {"index.html": b"old", "app-1.zip": b"old", "sw.js": b"old"}
NEW = {"index.html": b"new", "app-2.zip": b"new", "sw.js": b"new"}
FULL = OSError(errno.ENOSPC, "No space left on device")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail(patch, method, nth, error):
    real, calls = getattr(Path, method), iter(range(10_000))

    def failing(path, argument):
        if next(calls) != nth:
            return real(path, argument)
        if method == "write_bytes":
            real(path, b"")
        raise error

    patch.setattr(Path, method, failing)


@pytest.mark.parametrize("error", [FULL, KeyboardInterrupt()], ids=["full", "interrupted"])
@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize("nth", range(4))
def test_a_build_that_fails_leaves_a_site_that_works_and_can_be_rebuilt(
    tmp_path, monkeypatch, method, nth, error
):
    write(OLD, tmp_path)
    before = contents(tmp_path)
    with monkeypatch.context() as patch, pytest.raises((InputError, KeyboardInterrupt)):
        fail(patch, method, nth, error)
        write(NEW, tmp_path)
    left = contents(tmp_path)
    assert left == before or method == "replace"
    assert {b"old": "app-1.zip", b"new": "app-2.zip"}[left["index.html"]] in left
    write(NEW, tmp_path)
    assert NEW.items() < contents(tmp_path).items() and len(contents(tmp_path)) == len(NEW) + 1


def test_pack_keeps_its_earlier_file_when_the_disk_is_full(cli, tmp_path, monkeypatch):
    source, out = tmp_path / "a.txt", tmp_path / "a.json"
    source.write_text("apple\ncat\n")
    cli("pack", source, "--out", out)
    source.write_text("apple\ncat\ndog\n")
    before = contents(tmp_path)
    fail(monkeypatch, "write_bytes", 0, FULL)
    status, _, error = cli("pack", source, "--out", out)
    assert (status, contents(tmp_path)) == (2, before) and "No space left" in error


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("options", [["--json"], []])
def test_output_to_a_full_disk_gives_one_message(tmp_path, options):
    (source := tmp_path / "a.txt").write_text("apple\ncat\n")
    command = [sys.executable, "-m", "playproof", "pack", source, "--site", "https://a.example"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*command, *options], stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "No space" in done.stderr


def test_ctrl_c_while_the_commands_load_gives_no_traceback():
    program = (
        "import sys; from playproof.__main__ import run\n"
        "class Finger:\n"
        "    def find_spec(self, *_): raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Finger()); run()"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (130, b"")
