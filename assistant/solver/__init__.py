"""Shortest routes and new puzzles. Only `kernel` imports numba, and only when it is needed."""
