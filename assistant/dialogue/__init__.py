"""A Command, the game and what was said before give Actions, answers or one question."""
