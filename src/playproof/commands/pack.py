"""`playproof pack`. What it says of a list is for a teacher, so it is in Chinese."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from playproof.catalog import LEARNING, package_of
from playproof.check.reports.wording import printable
from playproof.commands.output import AsJson, messages, print_json
from playproof.commands.play import LOOPBACK
from playproof.core.errors import InputError, quote, unknown
from playproof.grownups.files import templates
from playproof.grownups.files.remarks import Remark, by_row
from playproof.grownups.files.values import COLUMNS, Kind
from playproof.grownups.lists.library import Library, built_materials
from playproof.grownups.lists.sharing import LONGEST_LINK
from playproof.grownups.lists.worksheet import Worksheet
from playproof.learning.sharing import links, lists
from playproof.site.serve import DEFAULT_PORT
from playproof.site.vendored import vendored
from playproof.site.writing import write_whole

_THIS_MACHINE = f"http://{LOOPBACK}:{DEFAULT_PORT}/"


def _kind(text: str) -> Kind:
    for kind in COLUMNS:
        if kind == text:
            return kind
    raise unknown("kind of list", text, COLUMNS)


def _root(site: str) -> str:
    try:
        parts = urlsplit(site)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or not site.isprintable() or any(mark in site for mark in " ?#"):
        raise InputError(
            f"--site takes the home page's address, like https://example.org/play/; "
            f"not {quote(site)}"
        )
    return site.removesuffix("index.html").rstrip("/") + "/"


def material(path: str) -> str:
    """The text of a file at this path from the grown-ups' page."""
    if make := built_materials(LEARNING.values()).get(path):
        return make()
    if not path.startswith("../"):
        return vendored(path).read_text(encoding="utf-8")
    _, game, name = path.split("/", 2)
    return str(import_module(f"{package_of(game)}.listing").listing().files[name].decode())


@cache
def library() -> Library:
    return Library(LEARNING.values(), material)


def _read(file: Path, kind: Kind | None) -> Worksheet:
    try:
        with file.open("rb") as stream:
            data = stream.read(lists.MAX_BYTES + 1)
        return Worksheet.of(library().open(data), library(), kind)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{file}: {error}") from error


def _packed(file: Path | None) -> lists.OwnList | None:
    with suppress(OSError, UnicodeError, InputError):
        return lists.loads(file.read_text(encoding="utf-8")) if file and file.is_file() else None
    return None


def _published(own: lists.OwnList, earlier: lists.OwnList | None) -> lists.OwnList:
    """The file that it replaces is its last version, unless that taught something else."""
    if not (earlier and earlier.kind == own.kind and own.is_like(earlier)):
        return own.published()
    return earlier if (later := own.published(earlier=earlier)) == earlier else later


def _write(file: Path, data: bytes, *, may_replace: bool = False) -> None:
    try:
        if not may_replace and (file.exists() or file.is_symlink()):
            raise InputError(f"{file} exists already; move it, or choose another name")
        write_whole(file, data)
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from error


def _write_template(file: Path, kind: Kind) -> None:
    if (suffix := file.suffix.lower()) not in (".csv", ".xlsx"):
        raise InputError(f"a template's name ends in .csv or .xlsx, and {file} does not")
    _write(file, templates.template(kind, "csv" if suffix == ".csv" else "xlsx"))
    print(printable(f"模板已写到 {file}。填好后，用 playproof pack 读它。"))


def _print_remarks(remarks: Sequence[Remark], indent: str = "") -> None:
    for remark in remarks:
        print(f"{indent}{'问题' if remark.is_problem else '提示'}：{printable(remark.text)}")


def _print_rows(sheet: Worksheet, remarks: Sequence[Remark]) -> None:
    """In the file's order, with the lines that were left out among the others."""
    said = by_row(remarks)
    for row in sorted({*sheet.items, *filter(None, said)}):
        first, *others = sheet.maker.describe(sheet.items[row])[0] if row in sheet.items else [""]
        print(f"第 {row} 行  {printable(first)}".rstrip())
        for line in others:
            print(f"    {printable(line)}")
        _print_remarks(said.get(row, ()), "    ")
    print()
    _print_remarks(said.get(None, ()))


def _as_data(sheet: Worksheet, remarks: Sequence[Remark]) -> dict[str, object]:
    problems, describe = set(sheet.problem_rows), sheet.maker.describe
    return {
        "items": [
            {"row": row, **describe(item)[1], "usable": row not in problems}
            for row, item in sheet.items.items()
        ],
        "remarks": [{"row": e.row, "text": e.text, "problem": e.is_problem} for e in remarks],
    }


def _print_result(
    sheet: Worksheet, own: lists.OwnList | None, link: str | None, out: Path | None
) -> None:
    if not own:
        print("没有一行能用，所以没有生成学习单。")
        return
    print(printable(f"学习单“{own.name}”：共 {own.summary}。"))
    if rows := sheet.problem_rows:
        print(f"第 {'、'.join(map(str, rows))} 行有问题，没有放进学习单。改好后请再运行一次。")
    if sheet.unconfirmed:
        print("标着“建议”的空和干扰项是自动拟的，请核对后再发。要改，就填在“答案”和“干扰项”里。")
    if out:
        print(printable(f"已写到 {out}，在“家长和老师”的“学习单”里可以打开它。"))
    if link:
        print(link)
    elif not out:
        print("内容太多，放不进一个链接。请用 --out 写成文件再发。")


def pack(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A text, CSV, Markdown, Excel or Word file.")
    ],
    kind: Annotated[
        str | None, typer.Option(metavar="words|poems", help="Default: what the content shows.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Default: the title above the header, or the file's name.")
    ] = None,
    site: Annotated[
        str | None,
        typer.Option(metavar="URL", help=f"The site's home page. Default: {_THIS_MACHINE}"),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the list for the page to open.")
    ] = None,
    template: Annotated[
        str | None,
        typer.Option(metavar="words|poems", help="Write a template to FILE, .csv or .xlsx."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a teacher's list of words or poems, and make its link."""
    if template is not None:
        if any((kind, name, site, out, as_json)):
            raise InputError("--template only writes FILE, and takes no other option")
        _write_template(file, _kind(template))
        return
    root = _root(_THIS_MACHINE if site is None else site)
    sheet = _read(file, None if kind is None else _kind(kind))
    sheet.work.name, link = name or sheet.title or file.stem, None
    remarks = [*sheet.notes, *(each for row in sheet.items for each in sheet.remarks_on(row))]
    if own := sheet.result():
        remarks += [Remark(None, note) for note in sheet.gathered[1]]
        own = _published(own, earlier := _packed(out))
        link = f"{root}{lists.game_of(own.kind)}/#{links.to_route(own)}"
        link = link if len(link) <= LONGEST_LINK else None
        if out:
            _write(out, lists.dumps(own).encode(), may_replace=bool(earlier))
    remarks.sort(key=lambda remark: remark.row or 0)
    if as_json:
        name = own.name if own else sheet.work.name
        print_json(
            {"kind": sheet.work.kind, "name": name, **_as_data(sheet, remarks), "link": link}
        )
    else:
        _print_rows(sheet, remarks)
        _print_result(sheet, own, link, out)
    if link and site is None:
        messages.print(
            "这个链接只能在本机打开，学生打不开。要发给学生，请用 --site 给出网站的地址。"
        )
    if any(each.is_problem for each in remarks) or not own:
        raise typer.Exit(1)
