"""Counts a fuzz run's inputs, and notes the slow ones."""

import time
from contextlib import contextmanager
from dataclasses import dataclass, field

SLOW_SECONDS = 1.0


@dataclass
class Watcher:
    inputs: int = 0
    accepted: int = 0  # inputs that were not refused, which shows that spoiling is not too crude
    latest: object = None
    slow: list[tuple[float, object]] = field(default_factory=list)

    @contextmanager
    def on(self, given: object):
        self.inputs, self.latest = self.inputs + 1, given
        started = time.process_time()  # other programs' load must not count
        yield
        if (seconds := time.process_time() - started) > SLOW_SECONDS:
            self.slow.append((seconds, given))

    @contextmanager
    def allowing_refusal(self):
        """A ValueError is a refusal only if we wrote it, as a sentence that names its subject."""
        try:
            yield
        except ValueError as error:
            message = str(error)
            ours = message.startswith(("In the file ", "The ", "There is no file", "That game ID"))
            if not (ours and message.isprintable() and message.endswith(".")):
                raise
