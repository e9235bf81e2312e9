"""The ways in which editors and spreadsheets really save the same text."""

import codecs

import pytest

_FORMS = {
    "utf-8": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252", "replace"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "padded": lambda text: text.replace("\n", " \t\n  ").encode(),
    "no final line break": lambda text: text.rstrip().encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
}
in_every_form = pytest.mark.parametrize("saved", _FORMS.values(), ids=_FORMS)
