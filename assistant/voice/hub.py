"""Files from the Hugging Face Hub, fetched once and found again with no network."""

import contextlib
import logging
import threading
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from huggingface_hub import constants

from assistant.voice.fault import Notify, VoiceFault

_REMINDER_SECONDS = 30.0


def on_disk(repository: str, files: Sequence[str]) -> Path | None:
    """The newest snapshot that has them all. A snapshot lists a file only once all of it has come.

    The Hub's own look-up knows only the latest revision, so a second voice would hide the first.
    """
    cached = Path(constants.HF_HUB_CACHE) / f"models--{repository.replace('/', '--')}"
    whole = [
        snapshot
        for snapshot in cached.glob("snapshots/*")
        if all((snapshot / file).is_file() for file in files)
    ]
    return max(whole, key=lambda snapshot: snapshot.stat().st_mtime, default=None)


def fetched(repository: str, files: Sequence[str], what: str, notify: Notify) -> Path:
    """Gives the folder under which `files` lie."""
    if snapshot := on_disk(repository, files):
        return snapshot
    from huggingface_hub import hf_hub_download  # slow to load

    notify(f"Fetching the {what}, which is needed only once.")
    try:
        with _in_sentences(f"Still fetching the {what}.", notify):
            first = Path(hf_hub_download(repository, files[0]))
            snapshot = first.parents[files[0].count("/")]
            for file in files[1:]:
                hf_hub_download(repository, file, revision=snapshot.name)
    except Exception as error:  # the kinds depend on which HTTP library this Hub client uses
        raise VoiceFault(
            f"The {what} could not be fetched from huggingface.co; "
            "check its name, the connection and the free disk space, then start again."
        ) from error
    return snapshot


@contextlib.contextmanager
def _in_sentences(reminder: str, notify: Notify) -> Iterator[None]:
    """A progress bar redraws its line, and a screen reader would read it out every time."""
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # a paragraph for each retry
    with warnings.catch_warnings(action="ignore"):  # a user who has asked for bars keeps them
        disable_progress_bars()
    done = threading.Event()

    def remind() -> None:
        while not done.wait(_REMINDER_SECONDS):
            notify(reminder)

    threading.Thread(target=remind, name="download", daemon=True).start()
    try:
        yield
    finally:
        done.set()
