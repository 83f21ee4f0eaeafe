"""Looking at a game in a real browser."""
