"""The village on screen and in the speakers."""
