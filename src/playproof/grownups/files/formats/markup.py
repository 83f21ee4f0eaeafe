"""HTML, and Markdown by way of it."""

import re
from html.parser import HTMLParser

from playproof.grownups.files.formats.text import divided, lines_of, visible
from playproof.grownups.files.values import Document, Line

_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "p", "li", "div", "tr", "pre", "table", "center", "dt", "dd"}
_UNSEEN = {"script", "style", "title", "rt", "rp", "sup", "summary"}


class _Walker(HTMLParser):
    """An element may say on which line of its source it began, as `data-line`."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[int, list[str]]] = []
        self.headings: set[int] = set()
        self._cells, self._number, self._unseen = [""], 1, ""
        self._is_in_a_row = self._keeps_lines = False

    def end_line(self) -> None:
        if self._is_in_a_row:
            self._cells[-1] += "\n"
        elif "".join(self._cells).strip():
            self.rows.append((self._number, self._cells))
            self._cells, self._number = [""], self._number + 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_in_a_row &= tag != "tr"
        if tag == "br" or tag in _BLOCKS:
            self.end_line()
        if (line := dict(attrs).get("data-line") or "").isdecimal():
            self._number = max(self._number, int(line[:7]))
        if tag == "tr":
            self._cells, self._is_in_a_row = [], True
        if self._is_in_a_row and (tag in ("td", "th") or not self._cells):
            self._cells.append("")
        self.headings.update([self._number] if tag in _HEADINGS else [])
        self._unseen = self._unseen or (tag if tag in _UNSEEN else "")
        self._keeps_lines |= tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tr", "table") and self._is_in_a_row:
            self._cells, self._is_in_a_row = self._cells[1:] or [""], False
        if tag in _BLOCKS:
            self.end_line()
        self._unseen = "" if tag in (self._unseen, "ruby") else self._unseen
        self._keeps_lines &= tag != "pre"

    def handle_data(self, data: str) -> None:
        first, *others = data.split("\n") if self._keeps_lines else [data.replace("\n", " ")]
        self._cells[-1] += "" if self._unseen else visible(first)
        for line in others:
            self.end_line()
            self._cells[-1] += line


def read_html(page: str) -> Document:
    (walker := _Walker()).feed(f"{page}</table>")

    def looked(line: Line) -> Line:
        return line._replace(look="heading") if line.number in walker.headings else line

    rows = ((n, cells[0].split("\t") if len(cells) == 1 else cells) for n, cells in walker.rows)
    return Document(divided([looked(line) for line in lines_of(rows)]))


def read_markdown(text: str) -> Document:
    from markdown_it import MarkdownIt

    # Verse is often indented, or underlined by a rule. A table from a chat comes in a fence.
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table")
    parser.disable(["code", "lheading", "reference"])
    tokens = parser.parse(re.sub(r"(?m)^ *```.*$", "", text))
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet("data-line", str(token.map[0] + 1))
    # CommonMark leaves `**` that touches Chinese punctuation as it is.
    return read_html(parser.renderer.render(tokens, parser.options, {}).replace("**", ""))
