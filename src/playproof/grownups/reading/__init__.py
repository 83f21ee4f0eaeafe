"""Understanding a list as a teacher wrote it, in the page and in `playproof pack`."""
