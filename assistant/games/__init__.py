"""The games: an Action and a game give a new game and the Events that happened."""
