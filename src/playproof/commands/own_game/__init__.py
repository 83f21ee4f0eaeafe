"""What `play` and `build` need to put a developer's own game in a browser."""
