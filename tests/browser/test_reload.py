"""A developer edits a copy of the package while `playproof play --reload` serves it."""

import os
import re
import shutil
import signal
import subprocess
import sys

from playwright.sync_api import expect

from playproof.site.bundle import PACKAGE
from playproof.site.pages import MOTTO


def read_until(server, pattern):
    said = ""
    while not re.search(pattern, said):
        line = server.stdout.readline()
        assert line, said
        said += line
    return said


def test_an_edit_reloads_the_page_and_a_slip_keeps_the_last_good_build(new_child, tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "playproof")
    pages, host = copy / "site/pages.py", copy / "browser/host.py"
    page = new_child(hurried=False).page
    with subprocess.Popen(
        [sys.executable, "-m", "playproof", "play", "--reload", "--port", "0", "--no-browser"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            page.goto(re.search(r"http://\S+", read_until(server, "Ctrl-C"))[0])
            sound = host.read_bytes()
            host.write_bytes(sound + b"def (\n")
            said = read_until(server, "last good build|Rebuilt")
            assert "host.py" in said and "SyntaxError" in said and "Rebuilt" not in said
            page.reload()
            expect(page.locator("header p")).to_have_text(MOTTO)

            pages.write_bytes(pages.read_bytes().replace(MOTTO.encode(), b"Edited"))
            host.write_bytes(sound)
            expect(page.locator("header p")).to_have_text("Edited", timeout=90_000)
            page.close()
        finally:
            os.killpg(server.pid, signal.SIGTERM)
        assert "Traceback" not in server.stdout.read()
    assert server.returncode == 0
