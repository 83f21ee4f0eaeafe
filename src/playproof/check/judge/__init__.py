"""Turning the evidence into findings and a verdict. Nothing here plays the game."""
