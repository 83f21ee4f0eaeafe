"""The library's screens. The page imports them only when one is opened."""
