"""Private: 听音选图三消, a match-3 whose orders are only ever spoken."""
