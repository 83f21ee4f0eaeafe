"""A teacher's classes: setting homework, and reading what is handed in."""
