"""`playproof play`."""

import io
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer
from rich.console import Console
from rich.text import Text

from playproof.commands.output import messages, results
from playproof.commands.own_game.edits import Edits
from playproof.commands.own_game.request import Request, Seed, file_of
from playproof.commands.settings import Settings, options_of
from playproof.core.errors import InputError
from playproof.site import serve
from playproof.site.build import assemble
from playproof.site.reloading import development_site, follow_edits
from playproof.site.responses import Site

LOOPBACK = "127.0.0.1"
# Unlike "black" and "white", a terminal's theme does not change these two.
_BLACK, _WHITE = "color(16)", "color(231)"

Port = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=65535,
        help=f"Default: {serve.DEFAULT_PORT} ({serve.OWN_GAME_PORT} for your own game) "
        "or the next free one. 0 takes any.",
    ),
]
Host = Annotated[str, typer.Option(help="0.0.0.0 lets phones on the same network in.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
Reload = Annotated[
    bool, typer.Option("--reload", help="Rebuild, and reload open pages, at each edit.")
]


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[FILE.py]", help="Your own game. Default: the built-in ones."),
    ] = None,
    seed: Seed = None,
    settings: Settings = None,
    port: Port = None,
    host: Host = LOOPBACK,
    no_browser: NoBrowser = False,
    reload: Reload = False,
) -> None:
    """Serve the games, or a game of your own, on this machine and open it."""
    if game is not None:
        _play_own(Request(file_of(game), seed, options_of(settings)), port, host, no_browser)
        return
    if seed is not None or settings:
        raise InputError("--seed and --set are for a game of your own: playproof play FILE.py")
    if not reload and (address := serve.already_served(host, port)):
        print(f"Playproof is at {address}", flush=True)
        messages.print("It was running already, and your progress is stored for that address.")
        if not no_browser:
            webbrowser.open(address)
        return
    if not reload:
        show(Site(assemble()), "", port, host, no_browser)
        return
    site, stop = Site(development_site()), threading.Event()
    watcher = threading.Thread(target=follow_edits, args=[site.publish, messages.print, stop])
    watcher.start()
    try:
        show(site, "", port, host, no_browser)
    finally:
        stop.set()
        watcher.join()


def _play_own(request: Request, port: int | None, host: str, no_browser: bool) -> None:
    _stop_quietly_when_told()
    edits = Edits(request)
    listener = serve.listen(host, port, serve.OWN_GAME_PORT)
    announce = partial(_announce, listener, "", host, no_browser)
    # Edits are followed in the main thread, so that Ctrl-C also ends a trial that hangs.
    with suppress(KeyboardInterrupt):
        arguments = edits.site, listener, announce
        threading.Thread(target=serve.serve, args=arguments, daemon=True).start()
        edits.follow()


def _reaches_other_devices(address: str) -> bool:
    return not ip_address(urlsplit(address).hostname or LOOPBACK).is_loopback


def print_qr(address: str, console: Console) -> None:
    """In colour it is black on white on any background. Without, it suits a dark one."""
    code, drawing = segno.make_qr(address, error="l"), io.StringIO()
    try:
        "▀▄█".encode(console.encoding)
    except UnicodeEncodeError:
        # Segno's other terminal form uses reverse video, which a light theme turns inside out.
        code.save(drawing, kind="txt", dark="  ", light="##")
    else:
        code.terminal(drawing, compact=True)
    text = Text(drawing.getvalue(), f"{_WHITE} on {_BLACK}")
    text.highlight_regex("#+", f"on {_WHITE}")
    console.print(text, soft_wrap=True, end="")


def _announce(listener: socket.socket, path: str, host: str, no_browser: bool) -> None:
    here, *elsewhere = (address + path for address in serve.addresses(listener))
    print(f"Playproof is at {here}", flush=True)
    for address in filter(_reaches_other_devices, (here, *elsewhere)):
        print(f"On a phone or tablet on the same network: {address}", flush=True)
        print_qr(address, results)
    if host == LOOPBACK:
        messages.print("To play on a phone or tablet, add --host 0.0.0.0.")
    messages.print("Press Ctrl-C to stop.")
    if not no_browser:
        # Some browsers do not return until they have the page, which needs the server running.
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _stop_quietly_when_told() -> None:
    """A server then stops as for Ctrl-C, with status 0."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def show(site: Site, path: str, port: int | None, host: str, no_browser: bool) -> None:
    listener = serve.listen(host, port)
    if port is None and listener.getsockname()[1] != serve.DEFAULT_PORT:
        messages.print(
            f"Port {serve.DEFAULT_PORT} is in use, so this is another one. "
            "A browser keeps separate progress for each address."
        )
    _stop_quietly_when_told()
    serve.serve(site, listener, partial(_announce, listener, path, host, no_browser))
