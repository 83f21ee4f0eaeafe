"""Makes and checks the match-3's speech clips. See docs/words.md."""
