"""A teacher's file goes one way: `formats`, then `roles`, then `entries`, then its game."""
