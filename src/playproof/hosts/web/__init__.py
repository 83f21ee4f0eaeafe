"""Runs an unmodified web page in Chromium. `page/` has the scripts that take its clock and dice."""
