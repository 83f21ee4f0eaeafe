"""The page for parents and teachers: reports, children, own lists and backups."""
