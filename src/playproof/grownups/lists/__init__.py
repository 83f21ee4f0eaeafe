"""Making, mending and sharing a list."""
