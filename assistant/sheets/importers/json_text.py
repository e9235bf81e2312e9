"""JSON as people write it. Each refusal is a ValueError of one sentence."""

import json
import re
from itertools import accumulate

DEEPEST_NESTING = 50
LONGEST_NUMBER = 100

# An unclosed string runs to the end of its line, so that no stretch is scanned twice.
_JSON_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_TRAILING_COMMA = re.compile(r",\s*+[\]}]")
_BRACKET_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_JSON_CAUSES = {
    "Expecting value": "a value is missing or misspelt",
    "Expecting property name": "a name in double quotes is missing",
    "Expecting ':'": "a colon is missing",
    "Expecting ','": "a comma or a closing bracket is missing",
    "Unterminated string": "a quotation is never closed",
    "Invalid control character": "a quotation is not closed, or holds a control character",
    "Invalid \\": "a backslash inside quotes must be doubled",
    "Extra data": "there is more text after the end",
}


def parse_json(text: str) -> object:
    """Curly quotes are straightened only if the text fails as it is, since a name may hold some."""
    try:
        return _load(text)
    except ValueError:
        straightened = re.sub("[“”„‟]", '"', text)
        if straightened == text:
            raise
    return _load(straightened)


def _load(text: str) -> object:
    if not text.strip():
        raise ValueError("The JSON is empty.")
    _check_nesting(text)
    try:
        return json.loads(
            text, parse_int=lambda digits: _whole_number(digits, text), object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()):
            raise ValueError(
                f"The JSON ends too soon, on line {_line_at(text, len(text.rstrip()))}."
            ) from None
        raise ValueError(
            f"The JSON has a mistake on line {error.lineno}, column {error.colno}: {_cause(error)}."
        ) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key is kept, with a space after it, so that its reader can refuse it."""
    members: dict[str, object] = {}
    for key, value in pairs:
        members[f"{key} " if key in members else key] = value
    return members


def _cause(error: json.JSONDecodeError) -> str:
    # Python names this mistake only from 3.13, where it points at the comma and not past it.
    comma = _TRAILING_COMMA.match(error.doc, max(error.doc.rfind(",", 0, error.pos + 1), 0))
    if comma and comma.start() <= error.pos < comma.end():
        return "a comma has nothing after it"
    known = (cause for start, cause in _JSON_CAUSES.items() if error.msg.startswith(start))
    return next(known, error.msg.lower())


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
