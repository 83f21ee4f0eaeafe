"""The options that several commands share, `--set` above all."""

import json
from typing import Annotated

import typer

from playproof.core.errors import InputError, quote

Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A game option.")
]
MaxSteps = Annotated[
    int | None, typer.Option(min=1, max=100_000, help="The step limit. Default: the plan's.")
]
StepTimeout = Annotated[
    float, typer.Option(min=0.01, max=86_400, metavar="SECONDS", help="When a step counts as hung.")
]
MemoryLimit = Annotated[
    int, typer.Option(min=16, metavar="MB", help="The most that a game may use.")
]


def _option(setting: str) -> tuple[str, object]:
    key, equals, text = (part.strip() for part in setting.partition("="))
    if not key or not equals:
        raise InputError(f"--set takes KEY=VALUE, not {quote(setting)}")
    try:
        return key, json.loads(text.lower() if text.lower() in ("true", "false") else text)
    except (ValueError, RecursionError):
        return key, [item.strip() for item in text.split(",")] if "," in text else text


def options_of(settings: list[str] | None) -> dict[str, object]:
    return dict(map(_option, settings or ()))
