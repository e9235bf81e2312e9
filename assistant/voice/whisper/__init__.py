"""Whisper on ONNX Runtime, cut so that it can score many wordings of a short utterance at once."""
