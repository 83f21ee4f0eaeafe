"""Finding out by play how an unmodified game starts, is played, scores and ends."""
