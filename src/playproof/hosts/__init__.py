"""Programs that run other people's games and speak the engine protocol (docs/protocol.md).

Each is a process of its own, so that the checker outlives whatever the game does.
"""
