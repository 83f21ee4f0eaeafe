"""Homework: its link, its receipt, and the page that a pupil does it on. It imports no game."""
