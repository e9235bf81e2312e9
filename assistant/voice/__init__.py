"""Listening and speaking. Only `listener.Listener` is public; the rest needs the voice extra."""
