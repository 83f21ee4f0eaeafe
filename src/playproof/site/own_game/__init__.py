"""The site of a developer's own game. Its words are English, since its users are developers."""
