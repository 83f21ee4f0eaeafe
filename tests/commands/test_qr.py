import io

import pytest
import segno
from rich.console import Console
from rich.text import Text

from playproof.commands import play

ADDRESS = "http://192.0.2.7:8642/"


def light_modules(printed):
    """What a camera would see of it on a dark terminal."""
    rows = []
    for line in map(Text.from_ansi, printed.splitlines()):
        if "█" in printed:
            rows += [[c in halves for c in line.plain] for halves in ("▀█", "▄█")]
        else:
            grounds = (line.get_style_at_offset(Console(), n).bgcolor for n in range(len(line)))
            lit = [bool(ground and ground.number == 231) for ground in grounds]
            rows.append(
                [is_lit or c == "#" for is_lit, c in zip(lit, line.plain, strict=True)][::2]
            )
    return rows[: len(rows[0])]


def expected():
    code = segno.make_qr(ADDRESS, error="l")
    return [[not module for module in row] for row in code.matrix_iter(border=4)]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "gbk", "ascii"])
@pytest.mark.parametrize("colours", ["256", None])
def test_the_code_is_whole_in_any_terminal(encoding, colours):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    play.print_qr(ADDRESS, Console(file=file, color_system=colours, no_color=False, width=40))
    printed = file.buffer.getvalue().decode(encoding)
    assert light_modules(printed) == expected()
    assert ("48;5;16" in printed) == bool(colours)  # Black even where the terminal is white.


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_in_colour_no_part_of_the_code_is_left_to_the_terminals_theme(encoding):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    console = Console(file=file, color_system="256", no_color=False, width=40)
    play.print_qr(ADDRESS, console)
    seen = set()
    for line in map(Text.from_ansi, file.buffer.getvalue().decode(encoding).splitlines()):
        for offset, character in enumerate(line.plain):
            style = line.get_style_at_offset(console, offset)
            seen.add((character, style.color.number, style.bgcolor.number))
    blocks = {(character, 231, 16) for character in " ▀▄█"}
    assert seen == (blocks if encoding == "utf-8" else {(" ", 231, 16), ("#", 231, 231)})


@pytest.mark.parametrize("lan", [[], [ADDRESS]])
def test_play_prints_a_code_only_for_an_address_that_a_phone_can_reach(cli, monkeypatch, lan):
    monkeypatch.setattr(play, "assemble", dict)
    monkeypatch.setattr(play.signal, "signal", lambda *_: None)
    monkeypatch.setattr(play.serve, "addresses", lambda _: ["http://127.0.0.1:8642/", *lan])
    monkeypatch.setattr(play.serve, "serve", lambda _, socket, ready: (ready(), socket.close()))
    _, *rest = cli("play", "--port", 0, "--no-browser")[1].splitlines()
    assert light_modules("\n".join(rest[1:])) == expected() if lan else not rest
