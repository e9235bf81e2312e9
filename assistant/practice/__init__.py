"""Learning alone: the tutorial, the course, puzzles for today and for a level, and progress."""
