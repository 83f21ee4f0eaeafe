"""Any file gets a refusal or a preview, and any list made from it can be played."""

import io
import re
import zipfile
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from playproof.core.errors import InputError
from playproof.grownups.files.templates import template
from playproof.grownups.files.values import COLUMNS
from playproof.learning.sharing import links
from tests.grownups.files.reading import understood

EXAMPLES = 150
KINDS = st.sampled_from([None, "words", "poems"])
STARTS = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b"PK\x03\x04", b"sep="]
NAMES = [*COLUMNS["words"], *COLUMNS["poems"], "单词", "中文", "序号", "正文", "答案", "备注"]
PIECES = [*'\n,，;\t "、。|《》{}()#-\\^]', "cat", "ice cream", "苹果", "🍎", "1", "1.", "n.", "唐"]
PIECES += ["李白", "床前明月光", "疑是地上霜", "霜", "春眠不觉晓，处处闻啼鸟。", "\u200b", "\u3000"]
CELLS = st.one_of(
    st.sampled_from(NAMES), st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
)
GRIDS = st.builds(
    lambda header, rows: [header, *rows],
    st.one_of(
        st.sampled_from(list(COLUMNS.values())), st.lists(st.sampled_from(NAMES), max_size=4)
    ),
    st.lists(st.lists(CELLS, max_size=6), max_size=5),
)


def is_previewed_or_refused(data, kind):
    try:
        sheet = understood(data, kind)
    except InputError as error:
        assert re.search("[一-鿿].*。$", str(error))
        return
    assert all(sheet.maker.describe(item)[0] for item in sheet.items.values())
    if own := sheet.result():
        assert links.from_route(links.to_route(own)) == own
    else:
        assert sheet.problem_rows


@cache
def parts_of(kind):
    with zipfile.ZipFile(io.BytesIO(template(kind, "xlsx"))) as source:
        return {name: source.read(name) for name in source.namelist()}


@settings(max_examples=EXAMPLES)
@given(st.sampled_from(STARTS), st.one_of(st.binary(), st.text().map(str.encode)), KINDS)
def test_arbitrary_bytes(start, data, kind):
    is_previewed_or_refused(start + data, kind)


@settings(max_examples=EXAMPLES)
@given(
    GRIDS,
    st.sampled_from(",;\t， "),
    st.sampled_from(["utf-8", "gb18030", "utf-16"]),
    st.one_of(st.none(), st.integers(-40, -1)),
    KINDS,
)
def test_arbitrary_tables_whole_or_cut_short(grid, delimiter, encoding, end, kind):
    is_previewed_or_refused("\n".join(map(delimiter.join, grid)).encode(encoding)[:end], kind)


@settings(max_examples=EXAMPLES)
@given(GRIDS, st.lists(st.one_of(st.dates(), st.booleans(), st.floats(), st.none()), max_size=3))
def test_arbitrary_workbooks(grid, values):
    book = Workbook()
    for row in (*grid, values):
        book.active.append(list(row))
    book.save(file := io.BytesIO())
    is_previewed_or_refused(file.getvalue(), None)


@settings(max_examples=EXAMPLES)
@given(st.sampled_from(["words", "poems"]), st.data())
def test_a_sound_archive_with_a_damaged_part(kind, data):
    """Damage to the archive's own bytes seldom gets past its checksums."""
    parts = dict(parts_of(kind))
    name = data.draw(st.just("xl/worksheets/sheet1.xml") | st.sampled_from(sorted(parts)))
    xml = parts.pop(name)
    spans = [found.span() for found in re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+|<c .*?</c>', xml)]
    start, end = data.draw(st.sampled_from(spans))
    junk = data.draw(st.sampled_from([None, b"", b"0", b"-1", b"9999999", b"XFD9", b"A1", b"<"]))
    if junk is not None:
        parts[name] = xml[:start] + junk + xml[end:]
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for each in parts.items():
            archive.writestr(*each)
    is_previewed_or_refused(file.getvalue(), None)
