"""What the game registers for homework. Its own page has none of this."""
