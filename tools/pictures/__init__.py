"""Draws the match-3's pictures that emoji lack. docs/words.md says how to add one."""
