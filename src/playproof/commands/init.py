"""`playproof init`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from playproof.check.play.shell import joined, shown_path
from playproof.check.reports.wording import printable
from playproof.check.targets import described, guessed_table, origin_of, promises_beside
from playproof.commands.output import messages, results
from playproof.core.errors import InputError, quote

_REST = """
# Add values for promises to name under [game.view], and then any [[promise]] tables.
"""


def init(
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="An HTML file, its folder, or a pygame script.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Default: NAME.playproof.toml beside it."
        ),
    ] = None,
    python: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="The Python that has a pygame game's packages."),
    ] = None,
) -> None:
    """Write the promises file of a web page or a pygame script, by playing it briefly."""
    origin = origin_of(target)
    if not (beside := promises_beside(origin)):
        raise InputError(f"{quote(target)} is neither a web page nor a script that uses pygame")
    if (file := output or beside).exists():
        raise InputError(
            f"{shown_path(file)} exists already; move it, or name another with --output"
        )
    # An environment's Python is a link, which must not be followed.
    program = python and f"{shown_path(python.absolute().parent, beside.parent)}/{python.name}"
    try:
        with messages.status("Playing it to see how it works"):
            table, doubts = guessed_table(origin, program or None)
    except InputError as error:
        raise InputError(": ".join(described(target, str(error)))) from None
    if program:
        table = table.replace("\n", f"\npython = {json.dumps(program, ensure_ascii=False)}\n", 1)
    try:
        with file.open("x", encoding="utf-8") as written:
            written.write(table + _REST)
    except OSError as error:
        raise InputError(f"cannot write {shown_path(file)}: {error.strerror}") from None
    for line in table.split("\n"):
        results.print(printable(line), soft_wrap=True)
    command = joined(
        ["playproof", "check", target, *(["--promises", str(output)] if output else [])]
    )
    advice = "Fill in what is marked UNSURE, and then" if doubts else "If that is right,"
    messages.print(
        printable(" ".join(doubts)), f"Wrote {shown_path(file)}. {advice} run: {command}", sep="\n"
    )
    raise typer.Exit(1 if doubts else 0)
