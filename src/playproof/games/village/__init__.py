"""崩坏童话：蜜糖村, a story about a village that is too happy."""
