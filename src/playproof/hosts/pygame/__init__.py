"""Runs an unmodified pygame script, in whichever Python has its packages."""
