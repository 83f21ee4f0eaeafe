"""Playing one run of a game: the `Driver` protocol, the driver of Python games, and steps."""
