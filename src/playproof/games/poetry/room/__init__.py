"""What the game registers for the classroom. Its own page has none of this."""
