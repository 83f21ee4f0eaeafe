"""A teacher's lists, on the device and in links."""
