"""The children on this device."""
