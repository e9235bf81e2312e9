"""Who has joined, and what they may do and hear."""
