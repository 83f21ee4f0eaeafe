"""The page that a homework link opens."""
