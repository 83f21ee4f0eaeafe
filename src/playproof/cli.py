"""The `playproof` command."""

import io
import sys
from importlib import metadata
from typing import Annotated

import typer

from playproof.check.reports.wording import printable
from playproof.commands.build import build
from playproof.commands.check import check
from playproof.commands.class_ import class_
from playproof.commands.content import content
from playproof.commands.init import init
from playproof.commands.output import cause_of, flush_results, messages
from playproof.commands.pack import pack
from playproof.commands.play import LOOPBACK, Host, NoBrowser, Port, Reload, play
from playproof.commands.replay import replay
from playproof.commands.sim import sim
from playproof.core.errors import InputError

_app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (play, build, sim, init, check, replay, content, pack):
    _app.command()(_command)
_app.command("class")(class_)


@_app.callback(invoke_without_command=True)
def _play_by_default(
    context: typer.Context,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    reload: Reload = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Browser games whose rules also run headless. With no command, it plays."""
    if version:
        print(f"playproof {metadata.version('playproof')}")
        raise typer.Exit
    if not context.invoked_subcommand:
        play(port=port, host=host, no_browser=no_browser, reload=reload)
    elif port is not None or host != LOOPBACK or no_browser or reload:
        raise InputError(f"the options of {context.invoked_subcommand} go after its name")


def main(arguments: list[str] | None = None) -> None:
    """Exit status 1 is a verdict, so no error may end with it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows code page may lack Chinese.
            stream.reconfigure(errors="replace")
    try:
        try:
            _app(sys.argv[1:] if arguments is None else arguments, prog_name="playproof")
        finally:
            flush_results()
    except Exception as error:
        messages.print("playproof:", "\n".join(map(printable, cause_of(error).split("\n"))))
        sys.exit(2)
