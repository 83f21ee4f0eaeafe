"""The page for the classroom: a team game on the projector, and sheets to print.

It imports no game, and it stores nothing.
"""
