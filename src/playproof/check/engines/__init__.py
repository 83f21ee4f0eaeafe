"""Games in other processes: Gymnasium, crisp-game-lib, and any engine that speaks the protocol."""
