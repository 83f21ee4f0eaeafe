"""The screens that every learning game shows."""
