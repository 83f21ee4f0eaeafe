"""Who plays: the mindless policies, the developer's bots and the searches."""
