"""The report on one child in one subject."""
