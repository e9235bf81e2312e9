"""The mutable part: one game, its seats, and the clock, files and threads around them."""
