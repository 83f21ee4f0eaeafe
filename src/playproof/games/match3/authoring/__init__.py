"""From a teacher's rows to boards of words. Only the grown-ups' page and `pack` use it."""
