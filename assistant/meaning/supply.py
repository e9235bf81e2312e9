"""The process's one sentence model. Importing this costs nothing until the model is needed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from assistant.meaning import model_files

if TYPE_CHECKING:
    from assistant.meaning.encoder import Encoder

_LAST_WAIT = 10.0  # seconds, so that a run of a few lines still ends with the model on disk


@dataclass
class Supply:
    _may_fetch: bool = False
    _download: Thread | None = None
    _loaded: "Encoder | model_files.Lack | None" = None

    @contextmanager
    def fetching(self) -> Iterator[None]:
        """Within this, a missing model is fetched while play goes on. The library never asks."""
        self._may_fetch = True
        try:
            yield
        finally:
            self._may_fetch = False
        if self._download:
            self._download.join(_LAST_WAIT)

    def encoder(self) -> "Encoder | model_files.Lack":
        if self._download and self._download.is_alive():
            return "coming"
        self._loaded = self._loaded or _load()
        if self._loaded == "missing" and self._may_fetch and not self._download:
            self._loaded, self._download = None, Thread(target=model_files.fetch, daemon=True)
            self._download.start()
            return "coming"
        return self._loaded

    def mend(self) -> "model_files.Lack | None":
        """Fetches the model unless a sound one is on disk, and gives what is then still wrong."""
        if (found := _load()) in ("missing", "damaged"):
            model_files.fetch(afresh=found == "damaged")
            found = _load()
        self._loaded = found
        return found if isinstance(found, str) else None


def _load() -> "Encoder | model_files.Lack":
    if not model_files.can_be_run():
        return "unsupported"
    log = logging.getLogger("assistant")
    try:
        for library in ("tokenizers", "assistant.models.runtime"):
            import_module(library)
    except (ImportError, OSError):  # such as a DLL that Windows lacks; no download would help
        log.exception("The sentence model's libraries could not be loaded.")
        return "unsupported"
    from assistant.meaning.encoder import Encoder

    try:
        files = model_files.on_disk()
        return Encoder(*files) if files else "missing"
    except Exception:  # its libraries have no common kind of error
        log.exception("The sentence model could not be loaded.")
        return "damaged"


SUPPLY = Supply()
