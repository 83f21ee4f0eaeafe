"""What the child sees and touches, as plain Python that needs no browser."""
