"""A developer's own game, as a web worker runs it. No built-in game's page downloads this."""
