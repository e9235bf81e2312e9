"""Reading a text file as people really save it. Each refusal is a ValueError of one sentence."""

import json
import os
import re
import stat
import sys
from pathlib import Path

LARGEST_MEGABYTES = 10

_LARGEST_BYTES = LARGEST_MEGABYTES * 1_000_000
_COLOUR_CODE = r"\x1b\[[0-9;]*+m"  # in what a solver wrote for a terminal
_CONTROL_CHARACTER = r"[\x00-\x08\x0e-\x1a\x1c-\x1f]"
# A rare sign, a capital or an opening quote after a small letter, or a mark inside a word.
_UNLIKELY = re.compile(
    r"[^\x00-\x7f\xa0À-ÿŠšŽžŒœ‘’“”„–—…•·½£€°«»©®™§]|(?<=[a-z])(?:[À-ÖØ-ÞŠŽŒ‘„]|[“”•™](?=[a-z]))"
)


def read_text(path: Path) -> str:
    """The text, with no byte-order mark or colour codes, and each line ending as one line feed."""
    name = str(path) if str(path).isprintable() else repr(str(path))
    data = _read_bytes(path, name)
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        raise ValueError(f"The file {name} is damaged or is not plain text.") from None
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl-Z
    if re.search(_CONTROL_CHARACTER, text) or text.startswith(("%PDF-", "{\\rtf")):
        raise ValueError(f"The file {name} is not plain text, so save it again as text or CSV.")
    return re.sub(_COLOUR_CODE, "", text).replace("\r\n", "\n").replace("\r", "\n")


def decode_unmarked(data: bytes, other: str) -> str:
    """UTF-8, or else Windows-1252, unless it reads more like words in the `other` encoding."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        readings = (data.decode(encoding, "replace") for encoding in ("cp1252", other))
        return min(readings, key=lambda text: len(_UNLIKELY.findall(text)))


def _read_bytes(path: Path, name: str) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise IsADirectoryError
        data = b""
        if status.st_size <= _LARGEST_BYTES:
            # Pipes and devices report no size, so the read itself is bounded too.
            with open(path, "rb", opener=_open_without_waiting) as file:
                data = file.read(_LARGEST_BYTES + 1)
    except IsADirectoryError:
        raise ValueError(f"The path {name} is a folder, not a file.") from None
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last: a null in the name
        raise ValueError(f"There is no file called {name}.") from None
    except OSError as error:
        cause = (error.strerror or "the system refused").lower()
        raise ValueError(f"The file {name} cannot be read: {cause}.") from None
    if max(status.st_size, len(data)) > _LARGEST_BYTES:
        raise ValueError(f"The file {name} is over the limit of {LARGEST_MEGABYTES} MB.")
    return data


def _open_without_waiting(path: str, flags: int) -> int:
    """Opening a named pipe in the usual way waits for ever if nothing is writing to it."""
    if sys.platform == "win32":
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)  # tells the forms of Unicode apart, in any text
    return decode_unmarked(data, "mac_roman") if encoding == "utf-8" else data.decode(encoding)
