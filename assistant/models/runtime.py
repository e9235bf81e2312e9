"""ONNX Runtime, which runs every model, set up to stay quiet and to share the processor."""

import os
from pathlib import Path
from typing import Any

import onnxruntime

# The switch in `__init__` stops the uploader. This stops the event log of some Windows builds.
onnxruntime.disable_telemetry_events()


def threads_to_use() -> int:
    """Half the cores, since a model waits for its slowest thread and the voice needs some too."""
    return min(max((os.cpu_count() or 1) // 2, 1), 4)


def set_seed(seed: int) -> None:
    """For the randomness inside the models that are opened after this."""
    onnxruntime.set_seed(seed)


def open_model(file: Path, threads: int, *, keeps_memory: bool = True) -> Any:
    """A model that `keeps_memory` is faster, and holds on to the most that it ever needed."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Idle threads would spin against the other models.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = keeps_memory
    options.enable_mem_pattern = False  # it plans anew for each length of input
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"])
