"""古诗词填空: fill the blanks in couplets of classical verse."""
