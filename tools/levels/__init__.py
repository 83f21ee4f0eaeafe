"""Deals the levels of the textbooks: `python -m tools.levels`."""
