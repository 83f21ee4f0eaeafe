"""Serving a site from this machine."""

import errno
import ipaddress
import logging
import os
import socket
import threading
from collections.abc import Callable, Sequence
from http.client import HTTPConnection, HTTPException

import ifaddr
from waitress.server import create_server

from playproof.core.errors import InputError, quote
from playproof.site.responses import Site

# Browsers keep saves by address, so the port should be the same from day to day.
DEFAULT_PORT = 8642
_SPARE_PORTS = 20
# At the games' usual address, their service worker would answer in place of a developer's game.
OWN_GAME_PORT = 8700
_PATIENCE_S = 2
# A browser opens six connections, and a class may have forty browsers.
_CONNECTIONS = 400


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family)
    try:
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener


def _candidates(port: int | None, usual: int) -> Sequence[int]:
    return range(usual, usual + _SPARE_PORTS) if port is None else [port]


def listen(host: str, port: int | None, usual: int | None = None) -> socket.socket:
    """Listen on `port`, or with none given, on the usual one or the next that is free."""
    ports = _candidates(port, usual or DEFAULT_PORT)
    for candidate in ports:
        try:
            return _bind(host, candidate)
        except (socket.gaierror, TypeError, UnicodeError) as error:
            raise InputError(f"cannot find the host {quote(host)}") from error
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise InputError(f"{host} is not an address of this machine") from error
            is_reserved = error.errno == errno.EACCES and port is None  # Windows reserves ranges.
            if error.errno != errno.EADDRINUSE and not is_reserved:
                raise InputError(f"cannot listen on port {candidate}: {error.strerror}") from error
    busy = f"ports {ports[0]} to {ports[-1]} are" if port is None else f"port {port} is"
    raise InputError(f"{busy} in use by another program; choose another with --port")


def _serves_the_games(host: str, port: int) -> bool:
    connection = HTTPConnection(host, port, timeout=_PATIENCE_S)
    try:
        connection.request("GET", "/manifest.json")
        return b"Playproof" in connection.getresponse().read(4_096)
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def already_served(host: str, port: int | None) -> str | None:
    """The address of another Playproof that has the port which `listen` would have taken."""
    for candidate in _candidates(port, DEFAULT_PORT):
        try:
            _bind(host, candidate).close()
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                return None
        else:
            return None
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        if not _serves_the_games(here, candidate):
            continue
        if here != host:
            raise InputError(
                f"Playproof is running already on port {candidate}; stop it to change its --host"
            )
        return f"http://{f'[{host}]' if ':' in host else host}:{candidate}/"
    return None


def addresses(listener: socket.socket) -> list[str]:
    """Where the site can be opened: first on this machine, then from others on the network."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if not bound.is_unspecified:
        hosts = [host]
    elif bound.version == 6:
        hosts = ["::1"]
    else:
        own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        hosts = ["127.0.0.1"]
        hosts += [
            ip for ip in own if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))
        ]
    return [f"http://{f'[{each}]' if ':' in each else each}:{port}/" for each in hosts]


def serve(site: Site, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Until interrupted."""
    threading.Thread(target=site.compress_large_files, daemon=True).start()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # Every page load queues a few.
    server = create_server(site, sockets=[listener], connection_limit=_CONNECTIONS)
    on_ready()
    server.run()
