"""Looking at a game: on a page in a real browser, or in the frames that its driver draws."""
