"""Files from the Hugging Face Hub, fetched once and found again with no network.

The Hub's client is slow to load and may be absent, so it is imported only where it is used.
"""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path


class NotFetched(Exception):
    """The name is wrong, the network is down or the disk is full."""


def on_disk(repository: str, files: Sequence[str]) -> Path | None:
    """The newest snapshot that has them all. A snapshot lists a file only once all of it has come.

    The Hub's own look-up knows only the latest revision, so a second voice would hide the first.
    """
    from huggingface_hub import constants

    cached = Path(constants.HF_HUB_CACHE) / f"models--{repository.replace('/', '--')}"
    whole = [
        snapshot
        for snapshot in cached.glob("snapshots/*")
        if all((snapshot / file).is_file() for file in files)
    ]
    return max(whole, key=lambda snapshot: snapshot.stat().st_mtime, default=None)


def download(repository: str, files: Sequence[str], *, afresh: bool = False) -> Path:
    """Gives the folder under which `files` lie, all of one revision."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)  # a paragraph for each retry
    # It also warns at length where there are no symbolic links, as on most Windows computers.
    warnings.filterwarnings("ignore", module="huggingface_hub")
    disable_progress_bars()  # they redraw, which a screen reader reads out each time
    try:
        first = Path(hf_hub_download(repository, files[0], force_download=afresh))
        snapshot = first.parents[files[0].count("/")]
        for file in files[1:]:
            hf_hub_download(repository, file, revision=snapshot.name, force_download=afresh)
    except Exception as error:  # the kinds depend on which HTTP library this Hub client uses
        raise NotFetched(repository) from error
    return snapshot
