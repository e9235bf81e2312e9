"""The ricochet command: its arguments, the terminal, and piped and JSON lines."""
