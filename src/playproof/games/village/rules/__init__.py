"""The story as a game: it knows the script and the maps as data, and nothing of screens."""
