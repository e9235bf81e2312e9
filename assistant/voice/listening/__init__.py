"""From the microphone to a line."""
