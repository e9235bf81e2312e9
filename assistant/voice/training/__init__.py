"""Makes the head and the confidence that `listening/` ships with. A game never imports this."""
