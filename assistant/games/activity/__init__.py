"""The stop route activity, and free play."""
