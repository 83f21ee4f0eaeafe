"""The rules, which know nothing of screens or of the bank."""
