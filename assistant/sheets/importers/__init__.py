"""Puzzles, routes and records, read from files as people write them."""
