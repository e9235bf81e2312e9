"""A download as the player meets it: in sentences, which a screen reader can follow."""

import threading
from collections.abc import Sequence
from pathlib import Path

from assistant.models.hub import NotFetched, download, on_disk
from assistant.voice.fault import Notify, VoiceFault

_REMINDER_SECONDS = 30.0


def fetched(repository: str, files: Sequence[str], what: str, notify: Notify) -> Path:
    """Gives the folder under which `files` lie."""
    if snapshot := on_disk(repository, files):
        return snapshot
    done = threading.Event()

    def remind() -> None:
        while not done.wait(_REMINDER_SECONDS):
            notify(f"Still fetching the {what}.")

    notify(f"Fetching the {what}, which is needed only once.")
    threading.Thread(target=remind, name="download", daemon=True).start()
    try:
        return download(repository, files)
    except NotFetched as error:
        raise VoiceFault(
            f"The {what} could not be fetched from huggingface.co; "
            "check its name, the connection and the free disk space, then start again."
        ) from error
    finally:
        done.set()
