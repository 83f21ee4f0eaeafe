"""The stages of a check. Each one adds to the evidence, and none decides anything."""
