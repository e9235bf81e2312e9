"""What a line of English says, whatever the state of the game."""
