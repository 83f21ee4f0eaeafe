"""Draws Honey Village and lays out its maps. `python -m tools.village` rebuilds everything."""
