"""Looking into a live page: its Python, and where pictures of it go."""

from pathlib import Path

FOLDER = Path(__file__).parent.parent.parent / "screenshots"


def python(child, code):
    return child.page.evaluate("code => playproof.pyodide.runPython(code)", code)
