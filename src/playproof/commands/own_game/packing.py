"""From a developer's file to all that its site is made from. None of its code runs here."""

from os.path import commonpath
from pathlib import Path

import playproof.check
from playproof.check.play.guard import Limits
from playproof.check.reports.wording import printable
from playproof.check.workers.pool import Workers
from playproof.commands.output import messages
from playproof.commands.own_game.request import Request
from playproof.commands.own_game.trial import try_out
from playproof.core.errors import InputError
from playproof.site.own_game.build import Launch, OwnGame


def _read(files: set[Path], root: Path) -> dict[str, bytes]:
    try:
        return {file.relative_to(root).as_posix(): file.read_bytes() for file in sorted(files)}
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None


def packed(request: Request) -> tuple[OwnGame, set[Path]]:
    """The game, and the files that it was made from."""
    with Workers(dict, Limits(), may_fork=False) as workers:
        needs = workers.run(try_out, request)
    for warning in needs.warnings:
        messages.print("Warning:", printable(warning))
    main = request.file.resolve()
    # The files keep their places, so that a path from one to another still leads there.
    root = Path(commonpath([*needs.import_folders, needs.working_folder, *needs.files]))
    launch = Launch(
        main.relative_to(root).as_posix(),
        [folder.relative_to(root).as_posix() for folder in needs.import_folders],
        needs.working_folder.relative_to(root).as_posix(),
        request.options,
        playproof.check.__all__,
    )
    files, assets = _read(needs.files, root), _read(needs.assets, main.parent)
    return OwnGame(needs.name, needs.buttons, launch, files, assets), needs.files | needs.assets
