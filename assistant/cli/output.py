"""Writing text that is safe for any terminal and any encoding."""

import codecs
import contextlib
import io
import os
import re
import sys
import unicodedata

# Control characters but the newline, the marks that reverse a line, and undecodable bytes.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_NEAREST = "ricochet-nearest"
_PLAIN_QUOTES = str.maketrans("‘’“”–—", "''\"\"--")


def prepare_streams() -> None:
    """After this, no character and no closed stream makes reading or writing raise."""
    codecs.register_error(_NEAREST, _nearest_ascii)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else _NEAREST)


def printable(text: str) -> str:
    return _UNSAFE.sub(" ", text)


def write(text: str, end: str = "\n") -> None:
    sys.stdout.write(printable(text) + end)
    sys.stdout.flush()


def warn(sentence: str) -> None:
    with contextlib.suppress(OSError):
        print(printable(sentence).replace("\n", " "), file=sys.stderr, flush=True)


def can_write(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeError:
        return False
    return True


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Writes Zoë as Zoe, which a screen reader says better than an escape or a question mark."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.translate(_PLAIN_QUOTES).encode("ascii", "replace").decode(), error.end
