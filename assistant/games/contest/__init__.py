"""Ricochet Robots, the boxed game."""
