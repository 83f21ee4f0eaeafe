"""Private: one module a command."""
