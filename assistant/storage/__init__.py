"""What is kept on disk: puzzles, saves and settings."""
