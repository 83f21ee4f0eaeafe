"""What is remembered of each child: who they are, what they answered, and what is due."""
