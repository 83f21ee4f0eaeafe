"""The `playproof` command."""

import io
import sys
from importlib import metadata

import typer

from playproof.check.reports.text import printable
from playproof.commands.build import build
from playproof.commands.check import check
from playproof.commands.content import content
from playproof.commands.output import messages
from playproof.commands.pack import pack
from playproof.commands.play import play
from playproof.commands.replay import replay
from playproof.commands.sim import sim
from playproof.core.errors import InputError

_app = typer.Typer(
    help="Browser games whose rules also run headless. With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (play, build, sim, check, replay, content, pack):
    _app.command()(_command)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows code page may lack Chinese.
            stream.reconfigure(errors="replace")
    if arguments == ["--version"]:
        print(f"playproof {metadata.version('playproof')}")
        return
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["play", *arguments]
    try:
        _app(arguments, prog_name="playproof")
    except InputError as error:
        messages.print("playproof:", "\n".join(map(printable, str(error).split("\n"))))
        sys.exit(2)
