"""Fetches and runs pretrained models, for the voice and for the reader of meanings."""

import os

# ONNX Runtime reads this once, as it loads. Without it, it stores a device id and calls its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# The Hub's client would tell of the programs around it, and its downloader would send reports.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
