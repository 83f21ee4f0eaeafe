"""Letting a bot play."""

from collections.abc import Iterator

from playproof.core.game import Bot, Game, Outcome, View
from playproof.core.messages import Action, Ended, Wait

MAX_STEPS = 100_000


def choices(game: Game[View], bot: Bot[View], max_steps: int = MAX_STEPS) -> Iterator[Action]:
    """The bot's next action, for the caller to apply, until neither side has anything to do."""
    for _ in range(max_steps):
        action = bot(game.view())
        if action is None:
            due = game.due_in()
            if due is None:
                return
            action = Wait(due)
        yield action


def play_out(game: Game[View], bot: Bot[View]) -> Outcome:
    for action in choices(game, bot):
        events = game.act(action)
        if events and isinstance(events[-1], Ended):
            break
    return game.outcome()
