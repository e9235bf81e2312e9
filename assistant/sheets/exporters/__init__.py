"""Pages, tables and text, made from a game."""
