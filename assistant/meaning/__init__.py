"""What kind of thing a line asks for, judged by its meaning. It knows nothing of the game."""

import os

# ONNX Runtime reads this once, as it loads. Without it, it stores a device id and calls its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
