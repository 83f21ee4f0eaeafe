"""The built-in invariants."""
