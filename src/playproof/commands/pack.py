"""`playproof pack`. What it says of a list is for a teacher, so it is in Chinese."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from playproof.check.reports.wording import printable
from playproof.commands.output import AsJson, messages, print_json
from playproof.commands.play import LOOPBACK
from playproof.core.errors import InputError, quote, unknown
from playproof.grownups.lists.authoring import authoring_of
from playproof.grownups.lists.preview import Preview
from playproof.grownups.lists.sharing import LONGEST_LINK
from playproof.grownups.reading import templates
from playproof.grownups.reading.sheet import COLUMNS, Kind, Remark, Sheet, by_row
from playproof.grownups.reading.tables import read_file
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


def _read(file: Path, kind: Kind | None) -> Sheet:
    try:
        with file.open("rb") as stream:
            data = stream.read(lists.MAX_BYTES + 1)
        return read_file(data, file.name, kind=kind)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{file}: {error}") from error


def _preview(sheet: Sheet, name: str) -> Preview:
    authoring = authoring_of(sheet.kind)
    needed = authoring.material
    material = needed and needed.read(vendored(needed.path).read_text(encoding="utf-8"))
    shown = authoring.preview(sheet, name, material)
    return shown._replace(remarks=sorted(shown.remarks, key=lambda remark: remark.row or 0))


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


def _print_rows(shown: Preview) -> None:
    """In the file's order, with the rows that were skipped among the others."""
    said = by_row(shown.remarks)
    lines = {entry.row: entry.lines for entry in shown.entries}
    for row in sorted({*lines, *filter(None, said)}):
        first, *others = lines.get(row, [""])
        print(f"第 {row} 行  {printable(first)}".rstrip())
        for line in others:
            print(f"    {printable(line)}")
        _print_remarks(said.get(row, ()), "    ")
    print()
    _print_remarks(said.get(None, ()))


def _print_result(shown: Preview, link: str | None, out: Path | None) -> None:
    if not shown.own:
        print("没有一行能用，所以没有生成学习单。")
        return
    print(printable(f"学习单“{shown.own.name}”：共 {shown.size}。"))
    if rows := shown.problem_rows:
        print(f"第 {'、'.join(map(str, rows))} 行有问题，没有放进学习单。改好后请再运行一次。")
    if shown.has_proposals:
        print("标着“建议”的空和干扰项是自动拟的，请核对后再发。要改，就填在“答案”和“干扰项”里。")
    if out:
        print(printable(f"已写到 {out}，在“家长和老师”的“学习单”里可以打开它。"))
    if link:
        print(link)
    elif not out:
        print("内容太多，放不进一个链接。请用 --out 写成文件再发。")


def pack(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV, TXT or XLSX file.")],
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
    name = name or sheet.title or file.stem
    shown, link = _preview(sheet, name), None
    if shown.own:
        own = _published(shown.own, earlier := _packed(out))
        link = f"{root}{lists.game_of(own.kind)}/#{links.to_route(own)}"
        link, name = link if len(link) <= LONGEST_LINK else None, own.name
        if out:
            _write(out, lists.dumps(own).encode(), may_replace=bool(earlier))
    if as_json:
        print_json({"kind": sheet.kind, "name": name, **shown.to_data(), "link": link})
    else:
        _print_rows(shown)
        _print_result(shown, link, out)
        if link and site is None:
            messages.print("这个链接只能在本机打开。要发给学生，请用 --site 给出网站的地址。")
    if shown.problem_rows or not shown.own:
        raise typer.Exit(1)
