"""Private: the built-in games. None imports another."""
