"""What a developer declares: plans, promises, invariants and selectors, in Python or TOML."""
