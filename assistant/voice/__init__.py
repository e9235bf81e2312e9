"""Listening and speaking. Only `listener.Listener` is public; the rest needs the voice extra."""

# It turns telemetry off, which must come before Piper imports the runtime for itself.
import assistant.models  # noqa: F401
