from playproof.commands.pack import library
from playproof.grownups.files import entries, roles
from playproof.grownups.lists.worksheet import Worksheet


def understood(source, kind=None):
    """Of a file's bytes, or of pasted text."""
    return Worksheet.of(library().open(source), library(), kind)


def read(source, kind=None):
    """The rows and remarks, before a game has looked at them."""
    work, known = understood(source, kind).work, library().known
    pieces = roles.assign(work.kind, work.document.lines, known)
    return entries.sheet_of(work.kind, pieces, known, work.document.remarks)


def column(sheet, name):
    return [row.cells.get(name, "") for row in sheet.rows]


def said(sheet, row):
    return " ".join(remark.text for remark in sheet.remarks if remark.row == row)
