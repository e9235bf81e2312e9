"""What kind of thing a line asks for, judged by its meaning. It knows nothing of the game."""
