"""Reading a text file as people really save it. Each refusal is a ValueError of one sentence."""

import codecs
import json
import os
import re
import stat
from itertools import accumulate
from pathlib import Path

LARGEST_MEGABYTES = 10
DEEPEST_NESTING = 50
LONGEST_NUMBER = 100

_LARGEST_BYTES = LARGEST_MEGABYTES * 1_000_000
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL_CHARACTER = r"[\x00-\x08\x0e-\x1a\x1c-\x1f]"
# A rare sign, a capital or an opening quote after a small letter, or a mark inside a word.
_UNLIKELY = re.compile(
    r"[^\x00-\x7f\xa0À-ÿŠšŽžŒœ‘’“”„–—…•·½£€°«»©®™§]|(?<=[a-z])(?:[À-ÖØ-ÞŠŽŒ‘„]|[“”•™](?=[a-z]))"
)
# An unclosed string runs to the end of its line, so that no stretch is scanned twice.
_JSON_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_BRACKET_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_JSON_CAUSES = {
    "Expecting value": "a value is missing or misspelt",
    "Expecting property name": "a name in double quotes is missing",
    "Expecting ':'": "a colon is missing",
    "Expecting ','": "a comma or a closing bracket is missing",
    "Illegal trailing comma": "a comma has nothing after it",
    "Unterminated string": "a quotation is never closed",
    "Invalid control character": "a quotation is not closed, or holds a control character",
    "Invalid \\": "a backslash inside quotes must be doubled",
    "Extra data": "there is more text after the end",
}


def read_text(path: Path) -> str:
    """The text, with no byte-order mark and with every line ending as one line feed."""
    name = str(path) if str(path).isprintable() else repr(str(path))
    data = _read_bytes(path, name)
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        raise ValueError(f"The file {name} is damaged or is not plain text.") from None
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS tools end a file with Ctrl-Z
    if re.search(_CONTROL_CHARACTER, text) or text.startswith(("%PDF-", "{\\rtf")):
        raise ValueError(f"The file {name} is not plain text, so save it again as text or CSV.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> object:
    """Curly quotes are straightened only if the text fails as it is, since a name may hold some."""
    try:
        return _load(text)
    except ValueError:
        straightened = re.sub("[“”„‟]", '"', text)
        if straightened == text:
            raise
    return _load(straightened)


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
    if not hasattr(os, "O_NONBLOCK"):
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    # Unmarked UTF-16 shows itself by the zero beside each Latin letter.
    first, second = data[0::2].count(0), data[1::2].count(0)
    if max(first, second) > len(data) / 4:
        return data.decode("utf-16-be" if first > second else "utf-16-le")
    return decode_unmarked(data, "mac_roman")


def _load(text: str) -> object:
    if not text.strip():
        raise ValueError("The JSON is empty.")
    _check_nesting(text)
    try:
        return json.loads(text, parse_int=lambda digits: _whole_number(digits, text))
    except json.JSONDecodeError as error:
        known = (cause for start, cause in _JSON_CAUSES.items() if error.msg.startswith(start))
        cause = next(known, error.msg.lower())
        if error.pos >= len(text.rstrip()):
            raise ValueError(
                f"The JSON ends too soon, on line {_line_at(text, len(text.rstrip()))}."
            ) from None
        raise ValueError(
            f"The JSON has a mistake on line {error.lineno}, column {error.colno}: {cause}."
        ) from None


def _check_nesting(text: str) -> None:
    """Done beforehand, because Python's own limit varies with its version and the call stack."""
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return
    skeleton = re.sub(_JSON_STRING + r'|[^"\[\]{}\n]++', "", text)
    depths = accumulate(_BRACKET_STEPS.get(character, 0) for character in skeleton)
    for index, depth in enumerate(depths):
        if depth > DEEPEST_NESTING:
            raise ValueError(
                f"The JSON is nested more than {DEEPEST_NESTING} deep"
                f" on line {_line_at(skeleton, index)}."
            )


def _whole_number(digits: str, text: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        line = _line_at(text, text.find(digits))
        raise ValueError(f"The JSON has a number of over {LONGEST_NUMBER} digits on line {line}.")
    return int(digits)


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
