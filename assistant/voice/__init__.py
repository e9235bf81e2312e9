"""Listening and speaking. Only `listener.Listener` is public; the rest needs the voice extra."""

import os

# ONNX Runtime reads this once, as it loads. Without it, it stores a device id and calls its maker.
# It is set here because Piper imports the runtime too, and this runs before any module that can.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# The Hub's client would tell of the programs around it, and its downloader would send reports.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
