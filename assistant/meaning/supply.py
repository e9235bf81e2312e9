"""The process's one sentence model. Importing this costs nothing until the model is needed."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Thread
from typing import TYPE_CHECKING

from assistant.meaning import model_files

if TYPE_CHECKING:
    from assistant.meaning.encoder import Encoder

NOTICE = "Fetching a language model of 23 MB from huggingface.co, which is needed only once."


@dataclass
class Supply:
    notify: Callable[[str], None] | None = None  # only a command sets it; a library never fetches
    patience: float = 15.0  # seconds that a line waits for the download, which then goes on alone
    _download: Thread | None = None
    _loaded: "Encoder | model_files.Lack | None" = None

    def encoder(self) -> "Encoder | model_files.Lack | None":
        """None while it is on its way."""
        if self._loaded is None and not (self._download and self._download.is_alive()):
            self._loaded = _load()
        if self._loaded == "missing" and self.notify and not self._download:
            self.notify(NOTICE)
            self._loaded, self._download = None, Thread(target=model_files.fetch, daemon=True)
            self._download.start()
            self._download.join(self.patience)
            return self.encoder()
        return self._loaded


def _load() -> "Encoder | model_files.Lack":
    if not model_files.can_be_run():
        return "unsupported"
    try:
        from assistant.meaning.encoder import Encoder

        files = model_files.on_disk()
        return Encoder(*files) if files else "missing"
    except ImportError:  # such as a DLL that Windows cannot load
        return "unsupported"
    except Exception:  # its libraries have no common kind of error
        return "damaged"


SUPPLY = Supply()
