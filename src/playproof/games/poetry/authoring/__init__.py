"""From a teacher's rows to questions. Only the grown-ups' page and `pack` use it."""
