"""What the two learning games share: profiles, the journal and its schedule, and own lists."""
